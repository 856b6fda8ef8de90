//! Every search, from one table, against an independent oracle.

mod support;

use std::sync::Arc;

use bfs_maze_engine::search::{Algorithm, Heuristic, Options, Searcher, compare, solve};
use bfs_maze_engine::{Cell, Diagonal, Error, FLOOR, Grid, Maze, Progress, WALL};
use strum::VariantArray;
use support::{maze, mostly_walls, oracle, random_maze, with_terrain};

/// Each algorithm, and A* with each heuristic and some weights.
fn every_search() -> impl Iterator<Item = Options> {
    let astar = |heuristic, weight| Options { algorithm: Algorithm::Astar, heuristic, weight };
    let heuristics = Heuristic::VARIANTS.iter().map(move |&heuristic| astar(heuristic, 1.0));
    let weights = [0.0, 0.5, 1.5, 100.0].map(|weight| astar(Heuristic::Auto, weight));
    Algorithm::VARIANTS.iter().map(|&algorithm| algorithm.into()).chain(heuristics).chain(weights)
}

fn under_every_rule(maze: Maze) -> impl Iterator<Item = Maze> {
    Diagonal::VARIANTS.iter().map(move |&diagonal| Maze { diagonal, ..maze.clone() })
}

fn assert_close(left: f64, right: f64, case: &str) {
    assert!((left - right).abs() < 1e-6, "{left} is not {right}: {case}");
}

/// `searcher` has served other mazes before, and must give what a new one gives.
fn check_every_search(maze: &Maze, searcher: &mut Searcher, name: &str) {
    let (least_cost, fewest_steps) = (oracle::least_cost(maze), oracle::fewest_steps(maze));
    for options in every_search().filter(|options| options.check(maze).is_ok()) {
        let case = format!("{name}, {}, {options:?}", maze.diagonal);
        let solution = solve(maze, &options, &Progress::default()).unwrap();
        let again = searcher.search(maze, &options, &Progress::default()).unwrap();
        assert_eq!(again.path.unwrap_or_default(), solution.path, "{case}");

        let report = solution.report;
        assert_eq!(report.cost.is_some(), least_cost.is_some(), "{case}");
        let Some(least_cost) = least_cost else { continue };
        let cost = oracle::checked_cost(maze, &solution.path);
        assert_close(report.cost.unwrap(), cost, &case);
        assert_close(report.excess, cost - least_cost, &case);
        assert_eq!(report.shortest, cost - least_cost < 1e-6, "{case}");
        assert_eq!(report.steps, Some(solution.path.len() - 1), "{case}");
        match options.algorithm {
            Algorithm::Bfs | Algorithm::Wavefront | Algorithm::BidirectionalBfs => {
                assert_eq!(report.steps, fewest_steps, "{case}");
            }
            Algorithm::Dfs | Algorithm::Greedy => {}
            Algorithm::Astar if options != Algorithm::Astar.into() => {}
            _ => assert!(report.shortest, "{case}"),
        }
    }
}

#[test]
fn mazes_on_which_other_programs_go_wrong() {
    let table: [(&str, &[&str]); 8] = [
        ("start equal to end", &["."]),
        ("one row", &["....S.......E.."]),
        ("rows and columns differ", &["S.#....", "..#.#..", "....#.E"]),
        ("the first contact is the dearer way", &["S.9.E", ".###.", "....."]),
        ("costs differ by direction", &["S9.", "2#.", "22E"]),
        ("a gap between two corners", &["S#.", "#..", "..E"]),
        ("a jump past a corner", &["S.......", "#####.##", "E......."]),
        ("the end in the middle of a sweep", &["S....", ".....", "..E..", ".....", "....."]),
    ];
    let mut searcher = Searcher::default();
    for (name, rows) in table {
        for maze in under_every_rule(maze(rows)) {
            check_every_search(&maze, &mut searcher, name);
            check_every_search(&Maze { start: maze.end, end: maze.start, ..maze }, &mut searcher, name);
        }
    }
}

#[test]
fn random_mazes_with_and_without_terrain() {
    let mut searcher = Searcher::default();
    for seed in 0..150 {
        for maze in
            [random_maze(seed), with_terrain(random_maze(seed), seed)].into_iter().flat_map(under_every_rule)
        {
            check_every_search(&maze, &mut searcher, &format!("seed {seed}"));
        }
    }
}

#[test]
fn the_fast_searches_agree_with_the_plain_ones_on_many_more() {
    let mut searcher = Searcher::default();
    let mut path = |maze: &Maze, algorithm: Algorithm| {
        searcher.search(maze, &algorithm.into(), &Progress::default()).unwrap().path
    };
    for seed in 0..3000 {
        let maze = random_maze(seed);
        assert_eq!(path(&maze, Algorithm::Wavefront), path(&maze, Algorithm::Bfs), "seed {seed}");
        for maze in under_every_rule(maze).take(2) {
            let [jps, dijkstra] = [Algorithm::Jps, Algorithm::Dijkstra].map(|algorithm| {
                path(&maze, algorithm).map_or(-1.0, |path| oracle::checked_cost(&maze, &path))
            });
            assert_close(jps, dijkstra, &format!("seed {seed}, {}", maze.diagonal));
        }
    }
}

#[test]
fn two_way_astar_stays_exact_once_the_end_rests() {
    let (rows, cols) = (3000, 16_384);
    let mut grid = Grid::from_rows(rows, cols, |_, _| Ok(())).unwrap();
    for (row, col) in (0..rows).flat_map(|row| (0..9).map(move |col| (row, col))) {
        if col == 8 || (row * row + 3 * col) % 7 != 1 {
            grid.set(Cell::new(row, col), FLOOR);
        }
    }
    let maze = Maze::new(grid, Cell::new(0, 0), Cell::new(rows - 1, 8), Diagonal::Never).unwrap();
    for maze in under_every_rule(maze) {
        let path = solve(&maze, &Algorithm::BidirectionalAstar.into(), &Progress::default()).unwrap().path;
        assert_close(oracle::checked_cost(&maze, &path), oracle::least_cost(&maze).unwrap(), "a long strip");
    }
}

#[test]
fn a_search_after_an_edit_sees_the_edit() {
    let mut searcher = Searcher::default();
    for mut maze in under_every_rule(Maze::empty(20, 70).unwrap()) {
        for edit in 0..12 {
            let path = solve(&maze, &Options::default(), &Progress::default()).unwrap().path;
            let Some(&cell) = path.get(path.len() / 2) else { break };
            Arc::make_mut(&mut maze.grid).set(cell, WALL);
            check_every_search(&maze, &mut searcher, &format!("edit {edit}"));
        }
    }
}

#[test]
fn with_no_path_the_region_and_the_fewest_walls_are_given() {
    let mut blocked_count = 0;
    let of_seed =
        |seed| if seed % 4 == 0 { mostly_walls(random_maze(seed), seed) } else { random_maze(seed) };
    for (seed, mut maze) in
        (0..400).flat_map(|seed| under_every_rule(of_seed(seed)).map(move |maze| (seed, maze)))
    {
        let Some(blocked) = solve(&maze, &Options::default(), &Progress::default()).unwrap().blocked else {
            continue;
        };
        blocked_count += 1;
        let successors = |&cell: &Cell| oracle::neighbours(&maze, cell).map(|(next, _)| next);
        let region: Vec<Cell> = pathfinding::prelude::bfs_reach(maze.start, successors).collect();
        assert!(region.iter().all(|&cell| blocked.reachable.get(cell)), "seed {seed}");
        assert_eq!((blocked.reachable.count(), blocked.reachable_count), (region.len(), region.len()));
        assert_eq!(blocked.walls.len(), oracle::fewest_walls(&maze), "seed {seed}");
        for wall in blocked.walls {
            Arc::make_mut(&mut maze.grid).set(wall, FLOOR);
        }
        assert!(oracle::least_cost(&maze).is_some(), "seed {seed}");
    }
    assert!(blocked_count > 100);
}

#[test]
fn an_algorithm_that_cannot_serve_says_why_and_is_left_out_of_a_comparison() {
    let check = |algorithm: Algorithm, rows, diagonal| algorithm.check(&Maze { diagonal, ..maze(rows) });
    assert_eq!(check(Algorithm::Jps, &[".2."], Diagonal::Never), Err(Error::JpsTerrain));
    assert_eq!(check(Algorithm::Jps, &["..."], Diagonal::Always), Err(Error::JpsCorners));
    assert_eq!(check(Algorithm::Wavefront, &["..."], Diagonal::NoCorners), Err(Error::WavefrontDiagonal));
    assert_eq!(Options { weight: f64::NAN, ..Options::default() }.check_weight(), Err(Error::Weight));

    let reports = compare(&maze(&["S9E", "..."]), &Options::default(), &Progress::default()).unwrap();
    assert_eq!(reports.len(), 8);
    assert_eq!((reports[0].algorithm, reports[0].excess), (Algorithm::Bfs, 6.0));
}

#[test]
fn every_search_can_be_cancelled() {
    let mut maze = Maze::empty(3000, 3000).unwrap();
    for cell in support::cells(&maze.grid).filter(|cell| cell.row() % 2 == 1 && cell.col() % 2 == 1) {
        Arc::make_mut(&mut maze.grid).set(cell, WALL);
    }
    maze.end = Cell::new(2998, 2998);
    let progress = Progress::default();
    progress.cancel();
    for &algorithm in Algorithm::VARIANTS {
        assert_eq!(solve(&maze, &algorithm.into(), &progress).err(), Some(Error::Cancelled), "{algorithm}");
    }
}
