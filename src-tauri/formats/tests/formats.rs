//! Files as they should be, as people save them, and broken.

mod support;

use std::fs::{self, File};
use std::sync::Arc;

use bfs_maze_engine::{Cell, Diagonal};
use bfs_maze_formats::{
    Error, Format, Imported, Marks, Maze, Origin, ReadOptions, Result, moving_ai, native, scen,
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use strum::VariantArray;

const MAZE: &str = "bfs-maze 1\nsize 3 5\nstart 0 0\nend 2 4\ndiagonal never\n\n..#..\n.3#9.\n.....\n";
const MAP: &str = "type octile\nheight 2\nwidth 5\nmap\n@O.GT\nW.S.@\n";
const SCEN: &str = "version 1\n0\tmaps/my room.map\t5\t2\t2\t0\t3\t1\t1.41421\n";

fn read(text: impl AsRef<[u8]>) -> Result<Imported> {
    bfs_maze_formats::read(text.as_ref(), &ReadOptions::default())
}

fn written(maze: &Maze) -> String {
    let mut bytes = Vec::new();
    native::write(maze, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The same file from other editors and other hands.
fn as_people_save(text: &str) -> Vec<Vec<u8>> {
    let texts = [
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n  "),
        text.replace('\n', ",,\n"),
        text.trim_end().into(),
        format!("\u{feff}{text}"),
        format!("BFS-Maze homework\n\n{text}"),
    ];
    let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    texts.map(String::into_bytes).into_iter().chain([utf16]).collect()
}

#[test]
fn a_maze_file_is_read_and_written_as_documented() {
    let expected = support::maze(&["..#..", ".3#9.", "....."]);
    assert_eq!(native::read(MAZE).unwrap(), expected);
    assert_eq!(written(&expected), MAZE);
}

#[test]
fn any_maze_survives_writing_and_reading() {
    for seed in 0..200 {
        let mut maze = support::random_maze(seed);
        maze.query.rules.diagonal = Diagonal::VARIANTS[seed as usize % 4];
        Arc::make_mut(&mut maze.map.grid).set(maze.query.goals[0], 1 + (seed % 9) as u8).unwrap();
        assert_eq!(native::read(&written(&maze)).unwrap(), maze, "seed {seed}");
    }
}

#[test]
fn a_map_gets_the_floor_nearest_its_corners() {
    let imported = read(MAP).unwrap();
    assert_eq!(imported.maze, support::maze(&["##S.#", "#..E#"]));
    assert_eq!(imported.format(), Format::Map);
    assert_eq!((imported.start_origin, imported.end_origin), (Origin::Corner, Origin::Corner));
}

#[test]
fn corner_ends_agree_with_a_look_at_every_cell() {
    for seed in 0..100 {
        let grid = support::random_maze(seed).map.grid;
        let rows = (0..grid.rows()).flat_map(|row| grid.row(row).into_iter().chain([2]));
        let rows: String = rows.map(|value| ['@', '.', '\n'][usize::from(value)]).collect();
        let maze = read(format!("height {}\nwidth {}\nmap\n{rows}", grid.rows(), grid.cols())).unwrap().maze;
        let floor = || support::cells(&grid).filter(|&cell| grid.is_open(cell));
        assert_eq!(Some(maze.start()), floor().min_by_key(|cell| cell.row() + cell.col()));
        assert_eq!(Some(maze.end()), floor().max_by_key(|cell| cell.row() + cell.col()));
    }
}

#[test]
fn choices_override_the_file() {
    let options =
        ReadOptions { to: Some(Cell::new(1, 3)), diagonal: Some(Diagonal::Always), ..ReadOptions::default() };
    let Imported { maze, start_origin, end_origin, .. } =
        bfs_maze_formats::read(MAZE.as_bytes(), &options).unwrap();
    assert_eq!(
        (maze.start(), maze.end(), maze.diagonal()),
        (Cell::new(0, 0), Cell::new(1, 3), Diagonal::Always)
    );
    assert_eq!((start_origin, end_origin), (Origin::File, Origin::Given));
}

#[test]
fn a_map_keeps_every_mark_whichever_are_used() {
    let cells = |cells: &[(usize, usize)]| cells.iter().map(|&cell| Cell::from(cell)).collect::<Vec<_>>();
    let options = ReadOptions { from: Some(Cell::new(0, 3)), ..ReadOptions::default() };
    let maze = bfs_maze_formats::read(b"ES..E\n.###S\n", &options).unwrap().maze;
    assert_eq!(
        maze.map.marks,
        Marks { starts: cells(&[(0, 1), (1, 4)]), goals: cells(&[(0, 0), (0, 4)]), named: Vec::new() }
    );
    assert_eq!(maze.query.goals, cells(&[(0, 4)]));

    let maze = bfs_maze_formats::read(MAZE.as_bytes(), &options).unwrap().maze;
    assert_eq!(
        maze.map.marks,
        Marks { starts: cells(&[(0, 0)]), goals: cells(&[(2, 4)]), named: Vec::new() }
    );
    assert_eq!(read(MAP).unwrap().maze.map.marks, Marks::default());
}

#[test]
fn an_engine_error_keeps_its_own_code() {
    let error = read(MAZE.replace("start 0 0", "start 0 2")).unwrap_err();
    let expected = r#"{"code":"atLine","line":3,"error":{"code":"onWall","cell":[0,2]}}"#;
    assert_eq!(serde_json::to_string(&error).unwrap(), expected);
}

#[test]
fn a_scenario_gives_x_before_y() {
    for separator in ["\t", " ", ";", ","] {
        let [problem] = &scen::read(&SCEN.replace('\t', separator)).unwrap()[..] else {
            panic!("one problem")
        };
        assert_eq!((problem.start, problem.end), (Cell::new(0, 2), Cell::new(1, 3)));
        assert_eq!((problem.rows, problem.cols, problem.map_name()), (2, 5, "my room.map"));
        assert_eq!(problem.length.to_string(), "1.41421");
    }
}

#[test]
fn files_read_the_same_however_they_were_saved() {
    for text in [MAZE, MAP] {
        let retyped = [text.to_uppercase(), text.to_lowercase(), text.replace(' ', ":\t")];
        for bytes in as_people_save(text).into_iter().chain(retyped.map(String::into_bytes)) {
            assert_eq!(read(&bytes).unwrap(), read(text).unwrap(), "{}", bfs_maze_formats::decode(&bytes));
        }
    }
    for bytes in as_people_save(SCEN) {
        let problem = scen::read(&bfs_maze_formats::decode(&bytes)).unwrap().remove(0);
        assert_eq!(vec![scen::Problem { line: 2, ..problem }], scen::read(SCEN).unwrap());
    }
    let reordered = MAZE.replace("size 3 5\n", "").replace("diagonal never", "size 3,5");
    assert_eq!(read(reordered).unwrap(), read(MAZE).unwrap());
}

#[test]
fn a_bad_file_gets_its_line_and_cause() {
    let cases = [
        (MAZE, "maze 1\nsize", "maze 3\nlayers", "line 1: this is a version 3 file"),
        (MAZE, "size 3 5", "size 3", r#"line 2: expected "size ROWS COLS", found "size 3""#),
        (MAZE, "size 3 5", "size 0 5", "line 2: rows and columns must be"),
        (MAZE, "size 3 5", "size 4000000000 5", "line 2: rows and columns must be"),
        (MAZE, "start 0 0", "strat 0 0", r#"line 3: expected "start ROW COL""#),
        (MAZE, "start 0 0", "start -1 0", r#"line 3: expected "start ROW COL""#),
        (MAZE, "start 0 0", "start 0 2", "line 3: 0,2 is a wall"),
        (MAZE, "end 2 4", "end 4 2", "line 4: 4,2 is outside the grid"),
        (MAZE, "end 2 4", "end 65536 0", r#"line 4: expected "end ROW COL""#),
        (MAZE, "end 2 4", "start 2 4", "line 4: this was already given on line 3"),
        (MAZE, "never", "often", r#"line 5: expected "diagonal never|"#),
        (MAZE, ".3#9.", ".3墙9.", "line 8: '墙' in column 2 is not a cell"),
        (MAZE, ".3#9.", ".3#9", "line 8: the header promises 5 columns, but this row has 4"),
        (MAZE, ".3#9.", ".3#9..", "line 8: the header promises 5 columns, but this row has 6"),
        (MAZE, "size 3", "size 4", "line 9: the header promises 4 rows, but the file ends after 3"),
        (MAZE, "size 3", "size 2", "line 9: the header promises 2 rows, but there are more"),
        (MAZE, MAZE, "bfs-maze 1\n", r#"line 1: the file ends before "size ROWS COLS""#),
        (MAP, "width 5", "width 16385", "line 3: rows and columns must be"),
        (MAP, "map\n", "", r#"line 4: expected "map""#),
        (MAP, "W.S", "W?S", "line 6: '?' in column 1 is not a cell"),
        (MAP, "@O.GT\nW.S.@", "@@@@@\n@@@@@", "every cell is a wall"),
        (MAP, MAP, " \n", "the file is empty"),
        (MAP, MAP, SCEN, "this is a list of problems"),
    ];
    for (text, good, bad, expected) in cases {
        let message = read(text.replace(good, bad)).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{bad:?} gave: {message}");
    }
}

#[test]
fn a_bad_scenario_gets_its_line() {
    for (good, bad) in [("1.41421", "1,41421"), ("1.41421", "NaN"), ("\t1.41421", ""), ("\t3", "\t-3")] {
        let message = scen::read(&SCEN.replace(good, bad)).unwrap_err().to_string();
        assert!(message.starts_with(r#"line 2: expected "BUCKET MAP"#), "{bad:?} gave: {message}");
    }
    assert!(scen::read(MAP).unwrap_err().to_string().starts_with(r#"line 1: expected "version 1""#));

    let other_map = native::read(MAZE).unwrap().map.grid;
    let error = scen::read(SCEN).unwrap()[0].maze(&other_map, Diagonal::Never).unwrap_err();
    assert_eq!(error, Error::OtherMap { expected: [2, 5], found: [3, 5] }.at_line(2));
}

#[test]
fn a_damaged_file_is_refused_or_gives_a_sound_maze() {
    let mut rng = Pcg64::seed_from_u64(1);
    for text in [MAZE, MAP, SCEN].repeat(2000) {
        let mut bytes = text.as_bytes().to_vec();
        let at = rng.random_range(0..bytes.len());
        if rng.random_bool(0.2) {
            bytes.truncate(at);
        } else {
            bytes[at] = rng.random();
        }
        let grid = Arc::new(moving_ai::read(MAP).unwrap());
        let problems = scen::read(&bfs_maze_formats::decode(&bytes)).unwrap_or_default();
        let mazes = problems.iter().flat_map(|problem| problem.maze(&grid, Diagonal::Never));
        for maze in mazes.chain(read(&bytes).map(|imported| imported.maze)) {
            assert_eq!(native::read(&written(&maze)).unwrap(), maze);
        }
    }
}

#[test]
fn an_oversized_file_is_refused_by_its_length() {
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("oversized.maze");
    File::create(&path).unwrap().set_len(bfs_maze_formats::MAX_MEGABYTES * 1_000_000 + 1).unwrap();
    let result = bfs_maze_formats::read_path(&path, &ReadOptions::default());
    fs::remove_file(path).unwrap();
    assert_eq!(result, Err(Error::TooLarge { megabytes: bfs_maze_formats::MAX_MEGABYTES }));
}
