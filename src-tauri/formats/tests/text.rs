//! Mazes as people type them, export them from spreadsheets, and paste them from programs.

mod support;

use std::fs;
use std::sync::Arc;

use bfs_maze_engine::{Cell, FLOOR};
use bfs_maze_formats::{Doubt, Error, Imported, Maze, Origin, Question, ReadOptions, Result, TextOptions};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

const MARKED: [&str; 7] =
    ["#########", "#S..#...#", "###.#.#.#", "#...#.#.#", "#.###.#.#", "#.....#E#", "#########"];
const GAPPED: [&str; 7] =
    ["#.#######", "#...#...#", "###.#.#.#", "#...#.#.#", "#.###.#.#", "#.....#..", "#########"];

fn read(text: impl AsRef<[u8]>) -> Result<Imported> {
    bfs_maze_formats::read(text.as_ref(), &ReadOptions::default())
}

fn wall(value: &str) -> ReadOptions {
    let text = TextOptions { wall: vec![value.into()], ..TextOptions::default() };
    ReadOptions { text, ..ReadOptions::default() }
}

fn question(text: impl AsRef<[u8]>) -> Question {
    match read(&text) {
        Err(Error::Question { question }) => *question,
        other => {
            panic!("{}\n=> {:?}", String::from_utf8_lossy(text.as_ref()), other.map(|it| drawn(&it.maze)))
        }
    }
}

fn gapped() -> Maze {
    let mut rows = GAPPED;
    (rows[0], rows[5]) = ("#S#######", "#.....#.E");
    support::maze(&rows)
}

/// `row` has `{}` where the cells go.
fn typed(rows: &[impl AsRef<str>], [wall, floor]: [&str; 2], between: &str, row: &str) -> String {
    let cell = |symbol| match symbol {
        '#' => wall.to_owned(),
        '.' => floor.to_owned(),
        other => other.to_string(),
    };
    let cells = |line: &str| line.chars().map(cell).collect::<Vec<_>>().join(between);
    rows.iter().map(|line| row.replace("{}", &cells(line.as_ref())) + "\n").collect()
}

/// Reports every text that is misread, not only the first.
fn assert_all_read_as(texts: impl IntoIterator<Item = String>, expected: &Maze) {
    let wrong = |text: String| match read(&text) {
        Ok(imported) if imported.maze == *expected => None,
        Ok(imported) => {
            Some(format!("{text}\n=> {:?}\n{}", imported.reading, drawn(&imported.maze).join("\n")))
        }
        Err(error) => Some(format!("{text}\n=> {error}")),
    };
    let wrong: Vec<String> = texts.into_iter().filter_map(wrong).collect();
    assert!(wrong.is_empty(), "{} misread:\n{}", wrong.len(), wrong[..wrong.len().min(8)].join("\n\n"));
}

fn drawn(maze: &Maze) -> Vec<String> {
    let symbol = |cell| match cell {
        _ if cell == maze.start() => 'S',
        _ if cell == maze.end() => 'E',
        _ => char::from(bfs_maze_formats::native::symbol(maze.grid().get(cell).unwrap())),
    };
    (0..maze.grid().rows())
        .map(|row| (0..maze.grid().cols()).map(|col| symbol(Cell::new(row, col))).collect())
        .collect()
}

fn plain_texts(rows: &[&str]) -> Vec<String> {
    let characters = "#.,# ,X ,xo,* ,@.,% ,█ ,■□,W_,#-,#0,10,01,1 ,wc,⬛⬜,＃　,墙路,+ ,o ".split(',');
    let mut texts = Vec::new();
    for pair in characters.map(|pair| pair.matches(|_| true).collect::<Vec<_>>()) {
        for between in ["", " ", ",", ", ", ";", "\t"] {
            // Full-width cells are not spaced out.
            if pair[1] != "　" || between != " " {
                texts.push(typed(rows, [pair[0], pair[1]], between, "{}"));
            }
        }
    }
    let words = [
        ["1.0", "0.0"],
        ["TRUE", "FALSE"],
        ["-1", "0"],
        ["0", "255"],
        ["1.0e+00", "0.0e+00"],
        ["wall", "path"],
    ];
    for pair in words {
        texts.extend([" ", ",", "\t"].map(|between| typed(rows, pair, between, "{}")));
    }
    texts.push(typed(rows, ["1,0", "0,0"], ";", "{}"));
    texts.push(typed(rows, ["1", "0"], "\",\"", "\"{}\""));
    texts.push(typed(rows, ["x", ""], ",", ",,{},,"));
    texts.push(typed(rows, ["⬛\u{fe0f}", "⬜\u{fe0f}"], "", "{}"));
    texts.push(typed(rows, ["██", "  "], "", "{}").replace('S', "S ").replace('E', " E"));
    texts.extend(["    {}", "\t{}", "{},,", "\"{}\""].map(|row| typed(rows, ["#", " "], "", row)));
    texts
}

fn program_texts(rows: &[&str]) -> Vec<String> {
    let numbers = |between, row| typed(rows, ["1", "0"], between, row);
    let strings = |row| typed(rows, ["#", " "], "", row);
    vec![
        format!(
            "# 1 = wall (it's solid)\nmaze = [\n{}]\nstart = (0, 1)\n",
            numbers(", ", "  [{}],  # a row [1]")
        ),
        format!(
            "#include <stdio.h>\nint maze[7][9] = {{\n{}}};\nint main() {{ f(1, 0); }}",
            numbers(",", "{{}}, /* row */")
        ),
        format!("int[][] maze = new int[][] {{\n{}}};", numbers(", ", "new int[] { {} }, // row")),
        format!("int[,] maze = new int[7, 9] {{\n{}}};", numbers(", ", "{ {} },")),
        format!("char[][] maze = {{\n{}}};", strings("  \"{}\".toCharArray(),")),
        format!("const maze = [\n{}];", strings("  '{}'.split(''),")),
        format!("{{\"maze\": {:?}}}", strings("{}")),
        format!(
            "% M = [{}% ];\nM = [ ...\n{}];",
            "% 1 1 1 1 1 1 1 1 1 1;\n".repeat(9),
            numbers(" ", "{}; % a row")
        ),
        format!("M = [{}];", numbers(" ", "{}; ...")),
        typed(rows, ["%", "."], ", ", "[{}]"),
        format!("int maze[63] = {{\n{}}};", numbers(", ", "{},")),
        format!("[{}]", typed(rows, ["1.", "0."], " ", " [{}]").trim()),
        format!("array([{}], dtype=int8)", typed(rows, [" True", "False"], ", ", "[{}],")),
        format!("M = [{}];", numbers(" ", "{};").replace('\n', " ")),
        format!("({})", numbers(", ", "({}),")),
        numbers(", ", "[{}]"),
        numbers(", ", "maze.append([{}])"),
        typed(rows, ["#", "."], ", ", "[{}]"),
        format!(
            "{{\"size\": [7, 9], \"grid\": [\n{}], \"name\": \"a\"}}",
            numbers(",\n    ", "  [\n    {}\n  ],")
        ),
        format!("char m[][9] = {{{}}};", typed(rows, ["#", " "], "', '", "{'{}'},")),
        format!("const maze = [\n{}];", strings("  \"{}\", // row")),
        format!("maze = [\n{}]", strings("  list('{}'),")),
        format!("maze = \"\"\"{}\"\"\"\nprint(maze)", strings("{}").trim_end()),
        format!("String maze =\n{}", strings("  \"{}\\n\" +")),
    ]
}

#[test]
fn symbols_separators_and_program_syntax_change_nothing() {
    for (rows, expected) in [(MARKED, support::maze(&MARKED)), (GAPPED, gapped())] {
        assert_all_read_as([plain_texts(&rows), program_texts(&rows)].concat(), &expected);
    }
}

#[test]
fn titles_size_lines_notes_and_line_ends_change_nothing() {
    let around = [
        "Maze 1\n======\n{}",
        "# Level 2 (easy)\n\n```text\n{}```\n",
        "7 9\n{}",
        "9\n7\n{}",
        "sep=;\n{}",
        "迷宫\n{}\nS = start, E = end\n# = wall\n1 = wall\nIt's due on Friday (see [1]).\n",
        "\n\n{},,,\n\n",
    ];
    for (rows, expected) in [(MARKED, support::maze(&MARKED)), (GAPPED, gapped())] {
        let retyped = |text: String| {
            let trimmed = text.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
            let line_ends = ["\r\n", "\r", "\n\n", " \n"].map(|end| text.replace('\n', end));
            around.map(|around| around.replace("{}", &text)).into_iter().chain(line_ends).chain([trimmed])
        };
        assert_all_read_as(plain_texts(&rows).into_iter().flat_map(retyped), &expected);
    }
}

#[test]
fn column_headings_and_row_numbers_are_no_cells() {
    let rows = typed(&GAPPED, ["1", "0"], ",", "{}");
    let numbered: String =
        rows.lines().enumerate().flat_map(|(row, line)| [format!("{row},"), format!("{line}\n")]).collect();
    let texts = [
        format!("0,1,2,3,4,5,6,7,8\n{rows}"),
        format!("A,B,C,D,E,F,G,H,I\n{rows}"),
        format!("V1,V2,V3,V4,V5,V6,V7,V8,V9\n{rows}"),
        format!("7,9,,,,,,,\n{rows}"),
        format!(",0,1,2,3,4,5,6,7,8\n{numbered}"),
        format!("y\\x,0,1,2,3,4,5,6,7,8\n{numbered}"),
        format!("Row,A,B,C,D,E,F,G,H,I\n{numbered}").trim_end().replace('\n', "\nRow "),
        format!(",0,1,2,3,4,5,6,7,8\n{numbered}").replace(',', "  "),
    ];
    assert_all_read_as(texts, &gapped());
}

#[test]
fn bars_between_cells_are_no_walls() {
    for (rows, expected) in [(MARKED, support::maze(&MARKED)), (GAPPED, gapped())] {
        for pair in [["#", "."], ["#", " "], ["1", "0"], ["X", "-"], ["`#`", "`.`"]] {
            let table = typed(&rows, pair, " | ", "| {} |");
            let rule = |dashes: &str| format!("|{}\n", format!("{dashes}|").repeat(9));
            let line = format!("+{}\n", "---+".repeat(9));
            let texts = [
                table.replacen('\n', &format!("\n{}", rule(" --- ")), 1),
                format!("## My maze\n\n{}{}{table}", rule("   "), rule(":-:")),
                format!("| A | B | C | D | E | F | G | H | I |\n{}{table}", rule("---")),
                line.clone() + &table.replace('\n', &format!("\n{line}")),
                typed(&rows, pair, "|", "|{}|"),
            ];
            assert_all_read_as(texts, &expected);
        }
        assert_all_read_as([typed(&rows, ["1", "0"], "|", "{}")], &expected);
    }
}

#[test]
fn line_art_of_any_style_gives_the_same_cells() {
    let expected = support::maze(&["#S#####", "#...#.#", "###.#.#", "#.....#", "#####E#"]);
    let art = "+  +--+--+\n|     |  |\n+--+  +  +\n|        |\n+--+--+  +\n";
    let texts = [
        art,
        &art.replace('+', "o"),
        &art.replace('+', "."),
        &format!("My maze\n\n  {}\nGood luck!", art.replace('\n', "\n  ")),
        &art.replace("|     |  |\n", &"|     |  |\n".repeat(2)),
        "+ +-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+ +\n",
        "+   +---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+   +\n",
        "╷  ╶──┬──┐\n│     │  │\n├──╴  ╵  │\n│        │\n└─────╴  ╵\n",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵\n",
        "   _ _\n|_  | |\n|_ _  |\n",
        ".  .__.__.\n|__   |  |\n|__ __   |\n",
        "+-S-+---+---+\n|       |   |\n+---+   +   +\n|           |\n+---+---+-E-+\n",
    ];
    assert_all_read_as(texts.map(String::from), &expected);
}

#[test]
fn any_maze_survives_being_typed() {
    for seed in 0..400 {
        let maze = support::random_maze(seed);
        let mut maze = if seed % 2 == 0 { support::with_terrain(maze, seed) } else { maze };
        for end in [maze.start(), maze.end()] {
            Arc::make_mut(&mut maze.map.grid).set(end, FLOOR).unwrap();
        }
        if maze.start() != maze.end() {
            assert_all_read_as(
                ["", ",", "\t"].map(|between| typed(&drawn(&maze), ["#", "."], between, "{}")),
                &maze,
            );
        }
    }
}

#[test]
fn ends_are_marks_then_gaps_then_corners() {
    let (gap, mark, corner) = (Origin::Gap, Origin::Mark, Origin::Corner);
    let cases = [
        ("##...#####\n#........#\n#........#\n######..##", (0, 3, gap), (3, 7, gap)),
        ("#S###\n#...#\n###.#", (0, 1, mark), (2, 3, gap)),
        ("#E###\n#...#\n###.#", (2, 3, gap), (0, 1, mark)),
        ("#####\n#...#\n#####", (1, 1, corner), (1, 3, corner)),
        ("S#E.\n.#..\n...E", (0, 0, mark), (2, 3, Origin::NearestMark { of: 2 })),
        ("E9S..E", (0, 2, mark), (0, 5, Origin::NearestMark { of: 2 })),
        ("%%%%%\n%  P%\n%.% %\n%%%%%", (1, 3, mark), (2, 1, mark)),
    ];
    for (text, start, end) in cases {
        let Imported { maze, start_origin, end_origin, .. } = read(text).unwrap();
        assert_eq!((maze.start().row(), maze.start().col(), start_origin), start, "{text}");
        assert_eq!((maze.end().row(), maze.end().col(), end_origin), end, "{text}");
    }
}

#[test]
fn ends_may_be_numbers_beside_the_grid() {
    let rows = ["#########", "#..S#...#", "###.#.#.#", "#...#.#E#", "#.###.#.#", "#.......#", "#########"];
    let plain = rows.map(|row| row.replace(['S', 'E'], "."));
    let array = [
        r#"{"grid": [@], "start": [1, 3], "end": [3, 7]}"#,
        r#"{"start": [1.0, 3.0], "goal": [3.0, 7.0], "grid": [@]}"#,
        r#"{"start": {"x": 3, "y": 1}, "exit": {"row": 3, "col": 7}, "grid": [@]}"#,
        "maze = [@]\nstart, goal = (1, 3), (3, 7)\nsolve(maze, start, (5, 5))",
        "maze = [@]\nself.start_x, self.start_y = 3, 1\nendRow = 3; endCol = 7;",
    ];
    let spaced = ["9 7\n3 1\n7 3\n@", "7 9\n@1 3\n3 7\n", "@Start: (1, 3)\nEnd: (3, 7)\n"];
    let texts = [
        array.map(|text| text.replace('@', &typed(&plain, ["1", "0"], ", ", "[{}],"))).to_vec(),
        spaced.map(|text| text.replace('@', &typed(&plain, ["1", "0"], " ", "{}"))).to_vec(),
        vec![format!("M = [{}];\nstart = [2 4]; goal = [4 8];", typed(&plain, ["1", "0"], " ", "{};"))],
    ];
    assert_all_read_as(texts.concat(), &support::maze(&rows));

    // The ends show which value is floor, whatever the corners hold.
    let text = r#"{"grid": [[1, 0, 0, 0], [0, 0, 1, 0], [0, 1, 1, 1]], "start": [0, 3], "end": [2, 0]}"#;
    let strings = r##"{"grid": ["#...", "..#.", ".###"], "start": [0, 3], "end": [2, 0]}"##;
    assert_all_read_as([text.into(), strings.into()], &support::maze(&["#..S", "..#.", "E###"]));

    let field = [".#...", ".#.#.", ".#.#.", "...#.", "....."];
    let grid = typed(&field, ["1", "0"], ", ", "[{}],");
    let texts =
        ["(4, 4)", "(n - 1, n - 1)"].map(|goal| format!("m = [{grid}]\nstart = (0, 0)\ngoal = {goal}"));
    assert_all_read_as(texts, &support::maze(&field));
}

#[test]
fn doubtful_numbers_are_a_question() {
    let grid = typed(&GAPPED, ["1", "0"], " ", "{}");
    let texts = [
        format!("start = (100, 250)\nend = (300, 40)\n{grid}"),
        format!("start = (1, 1)\nstart = (1, 2)\nend = (5, 1)\n{grid}"),
        // Both orders are floor.
        format!("7 9\n1 3\n5 1\n{grid}"),
        // Only with its axes swapped is the end inside.
        format!("start = (1, 1)\nend = (7, 3)\n{grid}"),
    ];
    for text in texts {
        assert_eq!(question(text).doubt, Doubt::Ends { gaps: 2, marks: 0 });
    }
    let marked = format!("start = (1, 2)\nend = (5, 1)\n{}", MARKED.join("\n"));
    assert_all_read_as([marked], &support::maze(&MARKED));
}

#[test]
fn one_green_and_one_red_emoji_are_the_ends() {
    let squares = typed(&MARKED, ["⬛", "⬜"], "", "{}");
    let texts =
        [["🟩", "🟥"], ["🟢", "🔴"]].map(|[start, end]| squares.replace('S', start).replace('E', end));
    assert_all_read_as(texts, &support::maze(&MARKED));
}

#[test]
fn a_full_row_of_spaces_is_floor() {
    let rows = ["#S###", "# # #", "     ", "### #", "###E#"];
    let expected = support::maze(&["#S###", "#.#.#", ".....", "###.#", "###E#"]);
    assert_all_read_as([rows.join("\n")], &expected);
    assert_all_read_as([MARKED.join("\n         \n")], &support::maze(&MARKED));
}

#[test]
fn no_path_goes_round_a_margin() {
    let text = ".......\n.#.###.\n.#...#.\n.###.#.\n.......";
    assert_all_read_as(
        [text.into()],
        &support::maze(&["#######", "##S####", "##...##", "####E##", "#######"]),
    );
    let map = format!("height 5\nwidth 7\nmap\n{}", text.replace('#', "@"));
    assert_eq!(read(map).unwrap().maze, support::maze(&text.lines().collect::<Vec<_>>()));
}

#[test]
fn open_ground_at_the_edge_is_no_border() {
    let mazes = [
        &[".#...", ".#.#.", "...#.", ".###.", "....."][..],
        &[".#...", ".#.#.", ".#.#.", "...#."],
        &[".###", "..#.", "#.##", "...."],
        &["....#.....", "....#.....", "..........", "....#.....", "....#....."],
    ];
    for rows in mazes {
        assert_all_read_as(
            [["1", "0"], ["0", "1"]].map(|pair| typed(rows, pair, " ", "{}")),
            &support::maze(rows),
        );
    }
    assert_all_read_as(["S000\n0110\n0110\n000E".into()], &support::maze(&["S...", ".##.", ".##.", "...E"]));
}

#[test]
fn numbers_are_terrain_where_the_file_shows_it() {
    let costs = ["1,2,5\n9,1,1\n3,3,1".into(), "125\n911\n331".into()];
    assert_all_read_as(["1234\n9119\n3311".into()], &support::maze(&[".234", "9..9", "33.."]));
    assert_all_read_as(costs, &support::maze(&[".25", "9..", "33."]));
    let options = wall("0");
    assert_eq!(
        bfs_maze_formats::read(b"1 0 2\n1 3 1", &options).unwrap().maze,
        support::maze(&[".#2", ".3."])
    );
}

#[test]
fn what_is_not_understood_is_named() {
    let marked = MARKED.join("\n");
    let digits = typed(&MARKED, ["1", "0"], ",", "{}");
    let cases = [
        (digits.replace('E', ""), r#"the file does not show the meaning of " ""#),
        (marked.replacen("...", ".?.", 2), r#"the file does not show the meaning of "?""#),
        (marked.replace('E', "s"), "the file shows no gap and 2 marks"),
        (marked.replace('E', "."), "the file shows no gap and one mark"),
        ("#.###\n#...#\n#####".into(), "the file shows one gap and no mark"),
        (marked.replace("E#", "E"), "line 6: this row has a length of 8, but the others have 9 cells"),
        (marked[..marked.len() - 3].into(), "line 7: this row has a length of 6"),
        (format!("8 9\n{marked}"), "the header promises 8 rows, but the file ends after 7"),
        ("[[1,1,1],[1,0,1],[1,".into(), "the file ends in the middle"),
        ("+--+--+\n|     |\n+--+  +\n|     |\n".into(), "the file ends in the middle"),
        ("0 1 1 0\n0 0 1 1\n1 0 0 1".into(), r#"nothing shows which of "0", "1" is the wall"#),
        ("#.".repeat(10_000), "rows and columns must be"),
        ("#.\n".repeat(100_000), "rows and columns must be"),
        (include_str!("../../../LICENSE").into(), "not a maze"),
        ("Call f(0, 1) and then g(1, 0), and hand in what they print by Friday.\n".repeat(2), "not a maze"),
        ("{\"width\": 3, \"cells\": [0, 1, 0, 0, 1, 0, 0, 0, 0]}".into(), "not a maze"),
        ("name,age\nAda,36\nAlan,41".into(), "not a maze"),
        ("fn main() {\n    println!(\"hello\");\n}\n".into(), "not a maze"),
        ("{\"name\": \"maze\", \"files\": [\"main.js\", \"grid.js\"]}".into(), "not a maze"),
    ];
    let wrong = cases.iter().filter_map(|(text, expected)| {
        let message =
            read(text).map_or_else(|error| error.to_string(), |imported| drawn(&imported.maze).join("\n"));
        (!message.starts_with(expected)).then(|| format!("{text:.200}\n=> {message}\n"))
    });
    assert_eq!(wrong.collect::<String>(), "");
}

#[test]
fn symbols_that_occur_once_are_the_missing_ends() {
    let mut texts = Vec::new();
    for pair in [["1", "0"], ["0", "1"], ["#", "."]] {
        let text = typed(&MARKED, pair, ",", "{}");
        texts.extend([["M", "C"], ["S", "*"]].map(|[start, end]| text.replace('S', start).replace('E', end)));
    }
    texts.push(typed(&MARKED, ["1", "0"], " ", "{}").replace('S', "2").replace('E', "3"));
    texts.push(
        "7x9* o12\n".to_owned() + &typed(&MARKED, ["*", " "], "", "{}").replace('S', "1").replace('E', "2"),
    );
    assert_all_read_as(texts, &support::maze(&MARKED));
}

#[test]
fn a_symbol_that_occurs_twice_is_offered_as_both_ends() {
    let Question { choices, places, .. } = question(MARKED.join("\n").replace(['S', 'E'], "?"));
    assert_eq!(places, [Cell::new(1, 1), Cell::new(5, 7)]);
    assert!(choices.iter().any(|choice| [choice.from, choice.to] == [Some(places[0]), Some(places[1])]));
}

#[test]
fn a_table_of_many_tile_numbers_is_a_question() {
    let row =
        |row: usize| (0..8).map(|col| (20 + (row * 5 + col) % 12).to_string()).collect::<Vec<_>>().join(",");
    assert_eq!(question((0..8).map(row).collect::<Vec<_>>().join("\n")).symbols.len(), 12);
}

#[test]
fn row_numbers_beside_characters_are_no_cells() {
    let numbered = |form: &str, rows: String| -> String {
        let line = |(row, line): (usize, &str)| form.replace('N', &(row + 1).to_string()).replace("{}", line);
        rows.lines().enumerate().map(line).collect()
    };
    let mut texts = ["{}  N\n", "N {}\n", "N: {} N\n"].map(|form| numbered(form, GAPPED.join("\n"))).to_vec();
    let heading = "     [,1] [,2] [,3] [,4] [,5] [,6] [,7] [,8] [,9]\n".to_owned();
    texts.push(heading + &numbered("[N,]    {}\n", typed(&GAPPED, ["1", "0"], "    ", "{}")));
    assert_all_read_as(texts, &gapped());
}

#[test]
fn less_usual_drawings_are_read_as_drawn() {
    let cases: [(&str, &[&str]); 7] = [
        ("S x  \n  xE \nxx   ", &["S.#..", "..#E.", "##..."]),
        ("x,,E,\nS,x,,\n,,,,", &["#.E.", "S#..", "...."]),
        (".......\n.S . E.\n.     .\n.......", &["#######", "#S.#.E#", "#.....#", "#######"]),
        ("#####\n#####\n     \n#####", &["#####", "#####", "S...E", "#####"]),
        (
            "0******\n000*00*\n*0000*0\n*0*0000\n******0",
            &["S######", "...#..#", "#....#.", "#.#....", "######E"],
        ),
        (
            "        #####\nEND -->   # #\n        #     <--START\n        #####",
            &["#####", "E.#.#", "#...S", "#####"],
        ),
        (r#"[{"row": "S\u2588E"}, {"row": "..."}]"#, &["S#E", "..."]),
    ];
    for (text, rows) in cases {
        assert_all_read_as([text.into()], &support::maze(rows));
    }
}

#[test]
fn marks_may_stand_outside_line_art() {
    let art = "        S\n+--+--+  +\n|  |     |\n+  +  +--+\n|        |\n+  +--+--+\n E\n";
    assert_all_read_as(
        [art.into()],
        &support::maze(&["#####S#", "#.#...#", "#.#.###", "#.....#", "#E#####"]),
    );
}

#[test]
fn wall_masks_may_have_their_bits_in_any_order() {
    let rows = ["#######", "#S..#.#", "###.#.#", "#.....#", "#.#####", "#....E#", "#######"];
    let mask = |row: usize, col: usize, bits: [u8; 4]| -> u8 {
        let sides = [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)];
        sides
            .iter()
            .zip(bits)
            .filter(|((row, col), _)| rows[*row].as_bytes()[*col] == b'#')
            .map(|it| it.1)
            .sum()
    };
    let room = |mask: u8| {
        let [top, right, bottom, left] = [1, 2, 4, 8].map(|bit| mask & bit > 0);
        format!(r#"{{"top": {top}, "right": {right}, "bottom": {bottom}, "left": {left}}}"#)
    };
    let text = |bits, cell: fn(u8) -> String| {
        [1, 3, 5].map(|row| [1, 3, 5].map(|col| cell(mask(row, col, bits))).concat()).join("\n")
    };
    let texts = [
        text([1, 2, 4, 8], |mask| format!("{mask:X}")) + "\n\n0,0\n2,2\n",
        text([2, 4, 8, 1], |mask| format!("{mask} ")),
        text([1, 4, 2, 8], |mask| format!("{},", 15 - mask)),
        format!("[[{}]]", text([1, 2, 4, 8], room).replace('\n', "],[").replace("}{", "},{")),
    ];
    assert_all_read_as(texts, &support::maze(&rows));
}

#[test]
fn of_several_grids_a_line_names_one() {
    let (one, other) = (GAPPED.join("\n"), ["#########", "#.......#", "#########"].join("\n"));
    let list = |rows: &str| format!("{:?}", rows.lines().collect::<Vec<_>>());
    let texts = [
        format!("{one}\n\n{other}"),
        format!("First\n{one}\nSecond\n{other}"),
        format!("7 9\n{one}\n3 9\n{other}"),
        format!("a = {}\nb = {}", list(&one), list(&other)),
        format!("[{}, {}]", list(&one), list(&other)),
    ];
    for text in texts {
        let Question { doubt, choices, .. } = question(&text);
        let read = |choice| bfs_maze_formats::read(text.as_bytes(), choice).unwrap().maze;
        let expected = [gapped(), support::maze(&["#########", "#S.....E#", "#########"])];
        assert_eq!(
            (doubt, choices.iter().map(read).collect()),
            (Doubt::WhichGrid, expected.to_vec()),
            "{text}"
        );
    }
    assert_all_read_as([one.replacen("\n#...#.#.#", "\n\n#...#.#.#", 1)], &gapped());
}

#[test]
fn ends_that_are_walled_apart_are_an_answer_unless_guessed() {
    let rows = ["#######", "#S.#..#", "#..#.E#", "#######"];
    let texts = [["#", "."], ["x", " "], ["1", "0"], ["0", "1"]].map(|pair| typed(&rows, pair, "", "{}"));
    assert_all_read_as(texts, &support::maze(&rows));
    assert_eq!(question(rows.join("\n").replace('S', "M").replace('E', "C")).doubt, Doubt::NoPath);
}

#[test]
fn a_meaning_for_every_symbol_is_honoured() {
    let text = "S#S?\n.S~#\nEE~1";
    let Question { symbols, draft, .. } = question(text);
    assert_eq!(symbols.iter().map(|symbol| symbol.count).sum::<usize>(), 12);
    assert_eq!(draft.map(|map| map.grid.cols()), Some(4));
    let values = |values: &str| values.chars().map(String::from).collect();
    let text_options = TextOptions {
        wall: values(".e"),
        floor: values("#s"),
        start_mark: Some("?".into()),
        end_mark: Some("1".into()),
        costs: vec![("~".into(), 4)],
        ..TextOptions::default()
    };
    let options = ReadOptions { text: text_options, ..ReadOptions::default() };
    let maze = bfs_maze_formats::read(text.as_bytes(), &options).unwrap().maze;
    assert_eq!(maze, support::maze(&["...S", "#.4.", "##4E"]));
}

#[test]
fn an_end_given_on_the_wall_does_not_turn_the_maze_inside_out() {
    let options =
        ReadOptions { from: Some(Cell::new(0, 0)), to: Some(Cell::new(0, 0)), ..ReadOptions::default() };
    let error =
        bfs_maze_formats::read(typed(&GAPPED, ["1", "0"], "", "{}").as_bytes(), &options).unwrap_err();
    assert!(error.to_string().starts_with("0,0 is a wall"), "{error}");
}

#[test]
fn every_choice_of_a_question_settles_it() {
    let mut rng = Pcg64::seed_from_u64(2);
    let mut choices_tried = 0;
    for _ in 0..1500 {
        let common = *["01", "#.", "x.", "15", "#.5", "012", "xo", "b."].choose(&mut rng).unwrap();
        let mut bytes: Vec<u8> = (0..30).map(|_| *common.as_bytes().choose(&mut rng).unwrap()).collect();
        for _ in 0..rng.random_range(0..4) {
            bytes[rng.random_range(0..30)] = *b"SSEEGT23?M".choose(&mut rng).unwrap();
        }
        let text = bytes.chunks(6).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
        let Err(Error::Question { question }) = read(&text) else { continue };
        assert!(!question.choices.is_empty(), "{text}");
        for choice in &question.choices {
            let result = bfs_maze_formats::read(text.as_bytes(), choice);
            assert!(result.is_ok(), "{text}\n{choice:?}\n=> {}", result.unwrap_err());
            choices_tried += 1;
        }
    }
    assert!(choices_tried > 1000);
}

/// Set `MUTATIONS` for a longer run.
#[test]
fn a_damaged_text_is_refused_or_gives_a_sound_maze() {
    let samples = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/text")).unwrap();
    let mut samples: Vec<Vec<u8>> = samples.map(|entry| fs::read(entry.unwrap().path()).unwrap()).collect();
    let others = [
        "bfs-maze 1\nsize 2 3\nstart 0 0\nend 1 2\n.#.\n.3.\n",
        "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
        "version 1\n0\ta.map\t3\t2\t0\t0\t2\t1\t3\n",
        "╷ ╶─┬─┐\n├─╴ ╵ │\n└───╴ ╵\n",
        "   _ _\n|_  | |\n|_ _  |\n",
    ];
    samples
        .extend([plain_texts(&MARKED), program_texts(&GAPPED)].concat().into_iter().map(String::into_bytes));
    samples.extend(others.repeat(8).into_iter().map(Vec::from));
    samples.sort();

    let mut rng = Pcg64::seed_from_u64(1);
    for _ in 0..std::env::var("MUTATIONS").map_or(10_000, |count| count.parse().unwrap()) {
        let mut bytes = samples.choose(&mut rng).unwrap().clone();
        for _ in 0..rng.random_range(1..5) {
            let other = samples.choose(&mut rng).unwrap();
            let at = rng.random_range(0..=bytes.len());
            let span = at..bytes.len().min(at + rng.random_range(0..12));
            match rng.random_range(0..5) {
                0 => bytes.truncate(at),
                1 => bytes.insert(at, rng.random()),
                2 => _ = bytes.drain(span),
                3 => _ = bytes.splice(span, *b"99999"),
                _ => {
                    _ = bytes
                        .splice(span, other.iter().copied().skip(rng.random_range(0..other.len())).take(9));
                }
            }
        }
        bfs_maze_formats::scen::read(&bfs_maze_formats::decode(&bytes)).ok();
        if let Ok(Imported { maze, .. }) = read(&bytes) {
            assert!(maze.grid().is_open(maze.start()) && maze.grid().is_open(maze.end()));
            assert!(maze.grid().rows().max(maze.grid().cols()) <= 2 * bytes.len());
        }
    }
}

#[test]
fn a_line_of_wall_from_mark_to_mark_may_be_the_way() {
    let text = "ooooooo\nS##oooo\noo#o##E\noo###oo\nooooooo\n";
    let question = question(text);
    assert_eq!(question.doubt, Doubt::WhichWall { values: vec!["#".into(), "o".into()] });
    let second_row = |choice| drawn(&bfs_maze_formats::read(text.as_bytes(), choice).unwrap().maze).remove(1);
    assert_eq!(question.choices.iter().map(second_row).collect::<Vec<_>>(), ["S..####", "S##...."]);
}

#[test]
fn one_symbol_in_both_gaps_marks_them() {
    let mut rows = GAPPED;
    (rows[0], rows[5]) = ("#2#######", "#.....#.2");
    assert_all_read_as([["1", "0"], ["0", "1"]].map(|values| typed(&rows, values, "", "{}")), &gapped());
}

#[test]
fn an_e_where_the_numbers_put_the_start_is_the_entrance() {
    let mut rows = GAPPED;
    rows[0] = "#E#######";
    assert_all_read_as([format!("7 9\n0 1\n{}", typed(&rows, ["1", "0"], " ", "{}"))], &gapped());
}

#[test]
fn a_size_line_that_promises_more_rows_is_a_question() {
    let text = format!("8 9\n{}\n", MARKED.join("\n"));
    let question = question(&text);
    assert_eq!(question.doubt, Doubt::MissingRows { expected: 8, found: 7 });
    let answer = bfs_maze_formats::read(text.as_bytes(), &question.choices[0]).unwrap();
    assert_eq!(answer.maze, support::maze(&MARKED));
}

#[test]
fn a_column_of_notes_is_skipped() {
    let sheet = |separator: &str, notes: [&str; 3]| -> String {
        let rows = typed(&MARKED, ["1", "0"], separator, "{}");
        let noted = |(row, note): (&str, &&str)| [row, &note.replace('|', separator), "\n"].concat();
        rows.lines().zip(notes.iter().cycle()).map(noted).collect()
    };
    let notes =
        [["|checked", "|", "|ok"], ["", "||dead end", ""], ["|\"left, then down\"", "|note", "|note"]];
    let texts = notes.into_iter().flat_map(|notes| [",", ";", "\t"].map(|separator| sheet(separator, notes)));
    assert_all_read_as(texts, &support::maze(&MARKED));
}

#[test]
fn a_sheet_may_have_a_line_for_each_room() {
    let rows = ["#######", "#S..#.#", "###.#.#", "#...#.#", "#.###.#", "#....E#", "#######"];
    let open = |row: usize, col: usize| u8::from(rows[row].as_bytes()[col] != b'#');
    let room = |at: usize| {
        let (row, col) = (at % 3 + 1, at / 3 + 1);
        let (y, x) = (2 * row - 1, 2 * col - 1);
        format!(
            "\"({row}, {col})\",{},{},{},{}",
            open(y, x + 1),
            open(y, x - 1),
            open(y - 1, x),
            open(y + 1, x)
        )
    };
    let rooms: Vec<String> = (0..9).map(room).collect();
    assert_all_read_as([format!("  cell  ,E,W,N,S\n{}\n", rooms.join("\n"))], &support::maze(&rows));
}
