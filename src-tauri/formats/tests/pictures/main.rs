//! Mazes are drawn as pictures in many ways, and must come back as they were.

mod bad_input;
mod drawing;
mod ends;
mod freehand;
mod lattice;
mod samples;
mod surroundings;
mod walls;

use bfs_maze_engine::search::Algorithm;
use bfs_maze_engine::{Cell, Prepared, Query, Route};
use bfs_maze_formats::{Error, Imported, Map, Maze, Question, ReadOptions, Reading, Result, picture};

fn read(bytes: &[u8]) -> Result<Imported> {
    bfs_maze_formats::read(bytes, &ReadOptions::default())
}

fn question(result: Result<Imported>) -> Question {
    match result {
        Err(Error::Question { question }) => *question,
        other => panic!("nothing was asked: {:?}", other.map(|found| (found.start_origin, found.maze.query))),
    }
}

/// The walls that were read, even if the ends are left to ask about.
fn walls(bytes: &[u8]) -> Option<Map> {
    match read(bytes) {
        Err(Error::Question { question }) => question.draft,
        other => other.ok().map(|found| found.maze.map),
    }
}

fn with_ends(bytes: &[u8], from: (usize, usize), to: (usize, usize)) -> Result<Imported> {
    bfs_maze_formats::read(
        bytes,
        &ReadOptions { from: Some(from.into()), to: Some(to.into()), ..Default::default() },
    )
}

fn reading(imported: &Imported) -> &picture::Reading {
    match &imported.reading {
        Reading::Picture(reading) => reading,
        other => panic!("read as {other:?}"),
    }
}

fn route(maze: &Maze) -> Option<Route> {
    Prepared::new(maze.grid()).with_options(Algorithm::Bfs).route(&maze.query).unwrap()
}

fn steps(maze: &Maze) -> Option<usize> {
    route(maze).map(|route| route.steps())
}

/// The same maze with other ends.
fn between(maze: &Maze, start: Cell, end: Cell) -> Maze {
    Maze { map: maze.map.clone(), query: Query::new(start, end) }
}

/// Runs every seed, so that one run shows all that fail. Their pictures are kept to look at.
fn for_seeds(name: &str, count: u64, case: impl Fn(u64) -> (Vec<u8>, Option<String>)) {
    let mut failures = Vec::new();
    for seed in 0..count {
        if let (bytes, Some(failure)) = case(seed) {
            let path = format!("{}/{name}-{seed}", env!("CARGO_TARGET_TMPDIR"));
            std::fs::write(&path, bytes).unwrap();
            failures.push(format!("{path}: {failure}"));
        }
    }
    assert!(failures.is_empty(), "{} of {count} failed:\n{}", failures.len(), failures.join("\n"));
}
