//! Every search, from one table, against an independent oracle.

mod support;

use bfs_maze_engine::search::{Algorithm, Options, Solution};
use bfs_maze_engine::{Cell, Diagonal, Error, FLOOR, Grid, Prepared, Progress, Query, WALL};
use strum::VariantArray;
use support::{
    Case, assert_close, every_search, maze, mostly_walls, oracle, path, random_maze, under_every_rule,
    with_terrain,
};

fn solve(maze: &Case, options: impl Into<Options>) -> Solution {
    Prepared::new(&maze.grid).with_options(options).solve(&maze.query()).unwrap()
}

/// A `Prepared` that has served other queries before must give what a new one gives.
fn check_every_search(maze: &Case, name: &str) {
    let (least_cost, fewest_steps) = (oracle::least_cost(maze), oracle::fewest_steps(maze));
    let (query, mut used) = (maze.query(), Prepared::new(&maze.grid));
    let backwards = Query::new(maze.end, maze.start);
    for options in every_search().filter(|options| options.check(&maze.grid, query.rules).is_ok()) {
        let case = format!("{name}, {}, {options:?}", maze.diagonal);
        let solution = solve(maze, options);
        used = used.with_options(options);
        used.search(&backwards).unwrap();
        assert_eq!(used.search(&query).unwrap().route, solution.route, "{case}");

        let path = path(solution.route);
        let report = solution.report;
        assert_eq!(solution.blocked.is_none(), least_cost.is_some(), "{case}");
        if report.gave_up.is_some() {
            assert_eq!((options.algorithm, report.cost), (Algorithm::WallFollower, None), "{case}");
            assert!(least_cost.is_some(), "{case}");
            continue;
        }
        assert_eq!(report.cost.is_some(), least_cost.is_some(), "{case}");
        let Some(least_cost) = least_cost else { continue };
        let cost = oracle::checked_cost(maze, &path);
        assert_close(report.cost.unwrap(), cost, &case);
        assert_close(report.excess, cost - least_cost, &case);
        assert_eq!(report.shortest, cost - least_cost < 1e-6, "{case}");
        assert_eq!(report.steps, Some(path.len() - 1), "{case}");
        match options.algorithm {
            Algorithm::Bfs
            | Algorithm::Wavefront
            | Algorithm::BidirectionalBfs
            | Algorithm::DeadEndFilling => {
                assert_eq!(report.steps, fewest_steps, "{case}");
            }
            Algorithm::Dfs | Algorithm::Greedy | Algorithm::WallFollower => {}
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
    for (name, rows) in table {
        for maze in under_every_rule(maze(rows)) {
            check_every_search(&maze, name);
            check_every_search(&Case { start: maze.end, end: maze.start, ..maze }, name);
        }
    }
}

#[test]
fn random_mazes_with_and_without_terrain() {
    for seed in 0..150 {
        for maze in
            [random_maze(seed), with_terrain(random_maze(seed), seed)].into_iter().flat_map(under_every_rule)
        {
            check_every_search(&maze, &format!("seed {seed}"));
        }
    }
}

#[test]
fn the_fast_searches_agree_with_the_plain_ones_on_many_more() {
    let route = |maze: &Case, algorithm: Algorithm| {
        Prepared::new(&maze.grid).with_options(algorithm).route(&maze.query()).unwrap()
    };
    for seed in 0..3000 {
        let maze = random_maze(seed);
        assert_eq!(route(&maze, Algorithm::Wavefront), route(&maze, Algorithm::Bfs), "seed {seed}");
        for maze in under_every_rule(maze).take(2) {
            let [jps, dijkstra] = [Algorithm::Jps, Algorithm::Dijkstra].map(|algorithm| {
                route(&maze, algorithm).map_or(-1.0, |route| oracle::checked_cost(&maze, &path(Some(route))))
            });
            assert_close(jps, dijkstra, &format!("seed {seed}, {}", maze.diagonal));
        }
    }
}

#[test]
fn two_way_astar_stays_exact_once_the_end_rests() {
    let (rows, cols) = (3000, 16_384);
    let mut grid = Grid::from_fn(rows, cols, |_| WALL).unwrap();
    for (row, col) in (0..rows).flat_map(|row| (0..9).map(move |col| (row, col))) {
        if col == 8 || (row * row + 3 * col) % 7 != 1 {
            grid.set(Cell::new(row, col), FLOOR).unwrap();
        }
    }
    let maze = Case { end: Cell::new(rows - 1, 8), ..Case::across(grid) };
    for maze in under_every_rule(maze) {
        let path = path(solve(&maze, Algorithm::BidirectionalAstar).route);
        assert_close(oracle::checked_cost(&maze, &path), oracle::least_cost(&maze).unwrap(), "a long strip");
    }
}

#[test]
fn a_search_after_an_edit_sees_the_edit() {
    for mut maze in under_every_rule(Case::across(Grid::new(20, 70).unwrap())) {
        for edit in 0..12 {
            let path = path(solve(&maze, Algorithm::Auto).route);
            let Some(&cell) = path.get(path.len() / 2) else { break };
            maze.grid.set(cell, WALL).unwrap();
            check_every_search(&maze, &format!("edit {edit}"));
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
        let Some(blocked) = solve(&maze, Algorithm::Auto).blocked else {
            continue;
        };
        blocked_count += 1;
        let successors = |&cell: &Cell| oracle::neighbours(&maze, cell).map(|(next, _)| next);
        let region: Vec<Cell> = pathfinding::prelude::bfs_reach(maze.start, successors).collect();
        assert!(region.iter().all(|&cell| blocked.reaches(cell)), "seed {seed}");
        let reached = support::cells(&maze.grid).filter(|&cell| blocked.reaches(cell)).count();
        assert_eq!((reached, blocked.reachable_count()), (region.len(), region.len()));
        assert_eq!(blocked.walls().len(), oracle::fewest_walls(&maze), "seed {seed}");
        for &wall in blocked.walls() {
            maze.grid.set(wall, FLOOR).unwrap();
        }
        assert!(oracle::least_cost(&maze).is_some(), "seed {seed}");
    }
    assert!(blocked_count > 100);
}

#[test]
fn an_algorithm_that_cannot_serve_says_why_and_is_left_out_of_a_comparison() {
    let check = |algorithm: Algorithm, rows, diagonal| {
        let maze = Case { diagonal, ..maze(rows) };
        algorithm.check(&maze.grid, maze.query().rules)
    };
    assert_eq!(check(Algorithm::Jps, &[".2."], Diagonal::Never), Err(Error::JpsTerrain));
    assert_eq!(check(Algorithm::Jps, &["..."], Diagonal::Always), Err(Error::JpsCorners));
    assert_eq!(check(Algorithm::Wavefront, &["..."], Diagonal::NoCorners), Err(Error::WavefrontDiagonal));

    let maze = maze(&["S9E", "..."]);
    let options = Options { weight: f64::NAN, ..Options::default() };
    assert_eq!(options.check(&maze.grid, maze.query().rules), Err(Error::Weight));
    let reports = Prepared::new(&maze.grid).compare(&maze.query()).unwrap();
    assert_eq!(reports.len(), 11);
    assert_eq!((reports[0].algorithm, reports[0].excess), (Algorithm::Bfs, 6.0));
}

#[test]
fn every_search_can_be_cancelled() {
    let mut maze = Case::across(Grid::new(3000, 3000).unwrap());
    for cell in support::cells(&maze.grid).filter(|cell| cell.row() % 2 == 1 && cell.col() % 2 == 1) {
        maze.grid.set(cell, WALL).unwrap();
    }
    maze.end = Cell::new(2998, 2998);
    let progress = Progress::default();
    progress.cancel();
    for &algorithm in Algorithm::VARIANTS {
        let mut prepared = Prepared::new(&maze.grid).with_options(algorithm).with_progress(&progress);
        assert_eq!(prepared.solve(&maze.query()).err(), Some(Error::Cancelled), "{algorithm}");
        assert_eq!(prepared.route(&maze.query().or_to((2998, 0))), Err(Error::Cancelled), "{algorithm}");

        // What a search that was cut short leaves behind does not mislead the next.
        assert_eq!(prepared.route(&maze.query()), Err(Error::Cancelled), "{algorithm}");
        let (near, fresh) = (Case { end: Cell::new(0, 40), ..maze.clone() }, Progress::default());
        assert_eq!(prepared.with_progress(&fresh).route(&near.query()), Ok(solve(&near, algorithm).route));
    }
}
