//! A recording shows, at each step, the state of the real search stopped there.

mod support;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use bfs_maze_engine::draw::palette::{
    CURRENT, DISTANCE, DISTANCE_SHADES, FRONTIER, JUMP, PATH, VISITED, tinted,
};
use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::{Algorithm, Observer, Order, Side};
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Diagonal, Error, Grid, Prepared, Progress, Result};
use strum::VariantArray;
use support::{Case, oracle};

/// Keeps the state of a search as a textbook would, and stops listening after some steps.
#[derive(Default)]
struct Stopped {
    steps_left: i64,
    current: Option<Cell>,
    visited: [BTreeSet<Cell>; 2],
    /// Each waiting cell's parent.
    frontier: [BTreeMap<Cell, Option<Cell>>; 2],
}

impl Observer for Stopped {
    fn taken(&mut self, side: Side, cell: Cell) {
        self.steps_left -= 1;
        if self.steps_left >= 0 {
            self.current = Some(cell);
            self.frontier[side as usize].remove(&cell);
            self.visited[side as usize].insert(cell);
        }
    }

    fn offered(&mut self, side: Side, cell: Cell) {
        if self.steps_left >= 0 {
            self.frontier[side as usize].insert(cell, self.current);
        }
    }
}

fn record(maze: &Case, algorithm: Algorithm) -> Result<Recording> {
    Recording::of_search(&Arc::new(maze.grid.clone()), &maze.query(), &algorithm.into(), &Progress::default())
}

/// Of each algorithm that can serve, on small mazes.
fn recordings() -> impl Iterator<Item = (Case, Algorithm, Recording)> {
    let small =
        (0..90).map(|seed| (seed, support::random_maze(seed))).filter(|(_, it)| it.grid.open_count() < 300);
    let mazes = small.map(|(seed, maze)| {
        let maze = Case { diagonal: Diagonal::VARIANTS[[0, 1, 0, 1, 2, 3][seed as usize % 6]], ..maze };
        if seed % 5 == 0 { support::with_terrain(maze, seed) } else { maze }
    });
    let mut recordings = Vec::new();
    for maze in mazes {
        for &algorithm in &Algorithm::VARIANTS[1..] {
            if algorithm.check(&maze.grid, maze.query().rules).is_ok() {
                recordings.push((maze.clone(), algorithm, record(&maze, algorithm).unwrap()));
            }
        }
    }
    assert!(recordings.len() > 200);
    recordings.into_iter()
}

fn with_frontiers() -> impl Iterator<Item = (Case, Algorithm, Recording)> {
    recordings().filter(|(_, _, recording)| recording.order() != Some(Order::None))
}

fn whole(maze: &Case) -> Viewport {
    Viewport::whole(&maze.grid, 2000, 2000)
}

#[test]
fn the_state_at_each_step_is_that_of_a_search_stopped_there() {
    for (maze, algorithm, recording) in with_frontiers().filter(|(_, it, _)| *it != Algorithm::Wavefront) {
        for step in 0..=recording.last_step() {
            let mut stopped = Stopped { steps_left: step.into(), ..Stopped::default() };
            for side in recording.sides() {
                stopped.frontier[side as usize].insert([maze.start, maze.end][side as usize], None);
            }
            Prepared::new(&maze.grid).observe(&maze.query(), algorithm.into(), &mut stopped).unwrap();

            let moment = recording.moment(step, usize::MAX);
            assert_eq!(moment.taken.map(|node| node.cell), stopped.current);
            for (shown, real) in moment.frontiers.iter().zip(&stopped.frontier) {
                let parents: BTreeMap<_, _> =
                    shown.first.iter().map(|node| (node.cell, node.parent)).collect();
                assert_eq!((&parents, shown.count), (real, real.len()), "{algorithm}, step {step}");
            }
            let paints = recording.frame(step, whole(&maze)).paints;
            for (cell, paint) in support::cells(&maze.grid).zip(paints) {
                let plain = maze.grid.get(cell).unwrap();
                let waiting = (0..2).rev().find(|&side| stopped.frontier[side].contains_key(&cell));
                let visited = (0..2).find(|&side| stopped.visited[side].contains(&cell));
                let expected =
                    waiting.map(|side| FRONTIER[side]).or(visited.map(|side| tinted(plain, VISITED[side])));
                assert!(
                    [expected.unwrap_or(plain), PATH, CURRENT, JUMP].contains(&paint),
                    "{algorithm}, {cell}"
                );
            }
        }
    }
}

#[test]
fn the_first_cell_listed_is_the_next_one_taken() {
    for (_, algorithm, recording) in with_frontiers() {
        for step in 0..recording.last_step() {
            let next = recording.moment(step + 1, 0).taken.unwrap();
            let side = recording.sides().iter().position(|&side| side == next.side).unwrap();
            assert_eq!(recording.moment(step, 3).frontiers[side].first[0], next, "{algorithm}, step {step}");
        }
    }
}

#[test]
fn the_last_step_shows_the_answer_and_its_cost() {
    for (maze, algorithm, recording) in recordings() {
        let solution = Prepared::new(&maze.grid).with_options(algorithm).solve(&maze.query()).unwrap();
        let report = recording.report().unwrap();
        assert_eq!((report.cost, report.shortest), (solution.report.cost, solution.report.shortest));
        let paints = recording.frame(u32::MAX, whole(&maze)).paints;
        let yellow = support::cells(&maze.grid).zip(paints).filter(|&(_, paint)| paint == PATH);
        assert_eq!(
            yellow.map(|(cell, _)| cell).collect::<BTreeSet<_>>(),
            support::path(solution.route).into_iter().collect()
        );

        let g = recording.moment(u32::MAX, 0).taken.unwrap().g;
        let expected = match algorithm {
            Algorithm::BidirectionalBfs | Algorithm::BidirectionalAstar => None,
            Algorithm::Bfs
            | Algorithm::Wavefront
            | Algorithm::Dfs
            | Algorithm::WallFollower
            | Algorithm::DeadEndFilling => report.steps.map(|steps| steps as f64),
            _ => report.cost,
        };
        assert!(expected.is_none_or(|expected| (g - expected).abs() < 1e-6), "{algorithm}");
    }
}

#[test]
fn the_distance_map_has_every_reachable_cell_at_its_least_cost() {
    let maze = Case { diagonal: Diagonal::NoCorners, ..support::maze(&["S.3#.", ".#9#E", "...#."]) };
    let distances =
        Recording::of_distances(&Arc::new(maze.grid.clone()), &maze.query(), &Progress::default()).unwrap();
    let nodes = distances.nodes(distances.last_step(), &whole(&maze));
    assert_eq!(nodes.len(), 8);
    for node in nodes {
        assert!(
            (node.g - oracle::least_cost(&Case { end: node.cell, ..maze.clone() }).unwrap()).abs() < 1e-6
        );
    }
    let mut frame = Frame::of_grid(&maze.grid, whole(&maze));
    distances.paint_distances(&mut frame);
    assert_eq!([0, 7, 9].map(|cell| frame.paints[cell]), [DISTANCE, DISTANCE + DISTANCE_SHADES - 1, 1]);
}

#[test]
fn a_generator_plays_from_a_blank_grid_to_its_maze() {
    for &kind in Kind::VARIANTS {
        let recipe = Recipe { kind, rows: 14, cols: 21, seed: 7, density: None, loops: 20 };
        let maze = Case::across(generate(&recipe).unwrap());
        let recording = Recording::of_generator(&recipe, &Progress::default()).unwrap();
        assert_eq!((&**recording.grid(), recording.ends()), (&maze.grid, [maze.start, maze.end]));
        let first = recording.frame(0, whole(&maze)).paints;
        assert!(first.iter().all(|&paint| paint == kind.blank()), "{kind}");
        assert_eq!(
            recording.frame(u32::MAX, whole(&maze)).paints,
            Frame::of_grid(&maze.grid, whole(&maze)).paints
        );
    }
}

#[test]
fn a_grid_above_the_limit_is_refused_and_bfs_takes_under_16_bytes_a_cell() {
    let record = |rows, cols| record(&Case::across(Grid::new(rows, cols)?), Algorithm::Auto);
    assert_eq!(record(4097, 4096).err(), Some(Error::TooLargeToWatch));
    assert!(record(300, 300).unwrap().bytes() < 16 * 300 * 300);
}

#[test]
fn the_way_back_follows_the_parent_links() {
    for (maze, algorithm, recording) in with_frontiers().filter(|(_, _, it)| it.sides().len() == 1) {
        for step in (1..recording.last_step()).filter(|_| algorithm != Algorithm::Jps) {
            let nodes = recording.nodes(step, &whole(&maze));
            let parent = |cell: &Cell| nodes.iter().find(|node| node.cell == *cell)?.parent;
            let current = recording.taken(step).map(|(_, cell)| cell);
            let way_back: BTreeSet<_> = std::iter::successors(current, parent).skip(1).collect();
            let paints = support::cells(&maze.grid).zip(recording.frame(step, whole(&maze)).paints);
            let painted = paints.filter(|&(_, paint)| paint == PATH).map(|(cell, _)| cell).collect();
            assert_eq!(way_back, painted, "{algorithm}, step {step}");
        }
    }
}

#[test]
fn a_short_list_is_the_beginning_of_the_whole_frontier() {
    for (_, algorithm, recording) in with_frontiers() {
        for step in 0..=recording.last_step() {
            let (few, all) = (recording.moment(step, 3), recording.moment(step, usize::MAX));
            for (few, all) in few.frontiers.iter().zip(&all.frontiers) {
                assert_eq!(few.first, all.first[..all.count.min(3)], "{algorithm}, step {step}");
            }
            assert_eq!((few.added.count, few.improved.count), (all.added.count, all.improved.count));
        }
    }
}
