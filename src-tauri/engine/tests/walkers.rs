//! The searches that have no frontier. `search.rs` checks their answers against the oracle.

mod support;

use bfs_maze_engine::draw::Viewport;
use bfs_maze_engine::draw::palette::CURRENT;
use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::Algorithm::{self, Astar, DeadEndFilling, IdaStar, WallFollower};
use bfs_maze_engine::search::GaveUp;
use bfs_maze_engine::watch::{Event, Recording, Turn};
use bfs_maze_engine::{Cell, Diagonal, Error, Prepared, Query};
use support::{Case, assert_close, maze, moves, oracle, record, small_mazes, under_every_rule};

fn events(recording: &Recording) -> Vec<Event> {
    (1..=recording.last_step()).map(|step| recording.moment(step, 0).event).collect()
}

fn walk(recording: &Recording) -> Vec<Cell> {
    recording.trace().map(|node| node.cell).collect()
}

fn perfect_maze(side: usize, seed: u64) -> Case {
    let recipe = Recipe { kind: Kind::Backtracker, rows: side, cols: side, seed, density: None, loops: 0 };
    Case::across(generate(&recipe).unwrap())
}

#[test]
fn the_wall_follower_keeps_right_and_its_route_has_no_loops() {
    let recording = record(&maze(&["S..E", "#.##"]), WallFollower);
    assert_eq!((moves(&walk(&recording)), moves(&recording.line(u32::MAX))), ("RDURR".into(), "RRR".into()));
    let turns = [Turn::Ahead, Turn::Right, Turn::Back, Turn::Right].map(|to| Event::Turn { to });
    assert_eq!(events(&recording)[1..5], turns);
}

#[test]
fn the_wall_follower_crosses_open_ground_and_squeezes_where_it_may() {
    assert_eq!(moves(&walk(&record(&maze(&["E...", ".S..", "...."]), WallFollower))), "RRULLL");
    let gaps = Case { diagonal: Diagonal::Always, ..maze(&["#.##", "S#.#", "#.#E"]) };
    assert_eq!(record(&gaps, WallFollower).report().unwrap().steps, Some(3));
}

#[test]
fn the_wall_follower_tells_an_island_from_no_path() {
    let island = maze(&["......", ".S....", ".#....", ".....E"]);
    let recording = record(&island, WallFollower);
    assert_eq!(moves(&walk(&recording)), "RDDLLUUR");
    assert_eq!(events(&recording).last(), Some(&Event::Island));
    let mut prepared = Prepared::new(&island.grid).with_options(WallFollower);
    assert_eq!(prepared.route(&island.query()), Err(Error::Island));
    let reports = prepared.compare(&island.query()).unwrap();
    let gave_up: Vec<_> = reports.iter().filter_map(|it| Some((it.algorithm, it.gave_up?))).collect();
    assert_eq!(gave_up, [(WallFollower, GaveUp::Island)]);

    // It gives up on the first leg, and it is the second that has no path.
    let shut = maze(&["....#.", ".S..#.", ".#..#.", "....#E"]);
    let query = Query::new(shut.start, shut.end).via((0, 3));
    let solution = Prepared::new(&shut.grid).with_options(WallFollower).solve(&query).unwrap();
    assert_eq!((solution.report.gave_up, solution.blocked.unwrap().walls().len()), (None, 1));
    assert_eq!(events(&record(&shut, WallFollower)).last(), Some(&Event::Exhausted));
}

#[test]
fn a_perfect_maze_has_no_island_and_filling_leaves_only_its_path() {
    for maze in (0..20).map(|seed| perfect_maze(21, seed)) {
        let steps = oracle::fewest_steps(&maze).unwrap();
        let events = events(&record(&maze, DeadEndFilling));
        let filled = vec![Event::Fill; maze.grid.open_count() - steps - 1];
        assert_eq!(events, [filled, vec![Event::Walk; steps], vec![Event::Arrive]].concat());
        for maze in under_every_rule(maze) {
            assert_eq!(record(&maze, WallFollower).report().unwrap().steps, Some(steps));
        }
    }
}

#[test]
fn ida_star_starts_again_with_each_higher_bound() {
    let recording = record(&maze(&["S.#E", "#..."]), IdaStar);
    let round =
        |bound, deeper| [vec![Event::NewBound { bound }], vec![Event::Deepen { bound }; deeper]].concat();
    assert_eq!(events(&recording), [round(3.0, 1), round(5.0, 4), vec![Event::Arrive]].concat());
    assert_eq!(recording.report().unwrap().finished_by, None);
}

#[test]
fn ida_star_lets_astar_finish_rather_than_run_away() {
    let maze = Case { diagonal: Diagonal::Always, ..support::with_terrain(perfect_maze(101, 1), 1) };
    let [ida, astar] = [IdaStar, Astar].map(|algorithm| record(&maze, algorithm));
    let (report, astar_report) = (ida.report().unwrap(), astar.report().unwrap());
    assert_eq!((report.finished_by, report.expanded), (Some(Astar), 100_000 + astar_report.expanded));
    assert_close(report.cost.unwrap(), oracle::least_cost(&maze).unwrap(), "the cost");
    assert!(ida.trace().skip(100_000).eq(astar.trace()));
    assert_eq!(ida.moment(100_001, 0).event, Event::Take);
}

fn check_step(maze: &Case, algorithm: Algorithm, recording: &Recording, step: u32) {
    let (moment, line) = (recording.moment(step, 9), recording.line(step));
    let node = moment.taken.unwrap();
    let paints = recording.frame(step, Viewport::whole(&maze.grid, 2000, 2000)).paints;
    assert_eq!(paints[node.cell.row() * maze.grid.cols() + node.cell.col()], CURRENT);
    assert_eq!(moment.frontiers[0].count, 0);
    if moment.event == Event::Fill {
        return assert_eq!((line, node.parent), (vec![], None));
    }
    let so_far = Case { end: node.cell, ..maze.clone() };
    let cost = oracle::checked_cost(&so_far, &line);
    assert_eq!(node.parent, line.iter().rev().nth(1).copied());
    if let Event::Deepen { bound } | Event::NewBound { bound } = moment.event {
        assert_close(node.g, cost, "g is the line's cost");
        assert_close(node.g, oracle::least_cost(&so_far).unwrap(), "g is the least");
        assert!(node.f.unwrap() <= bound);
    } else {
        assert_close(node.g, (line.len() - 1) as f64, &format!("{algorithm} counts steps"));
    }
}

#[test]
fn each_step_shows_its_cell_and_a_true_way_to_it() {
    for maze in small_mazes(10) {
        for algorithm in [WallFollower, DeadEndFilling, IdaStar] {
            let recording = record(&maze, algorithm);
            (1..recording.last_step())
                .take(400)
                .for_each(|step| check_step(&maze, algorithm, &recording, step));
        }
    }
}
