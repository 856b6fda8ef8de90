//! Mazes are drawn as pictures in many ways, and must come back as they were.

mod bad_input;
mod canvas;
mod freehand;
mod lattice;
mod samples;
mod surroundings;

use bfs_maze_engine::formats::{self, Imported, ReadOptions, Reading, picture};
use bfs_maze_engine::search::{Algorithm, solve};
use bfs_maze_engine::{Maze, Progress, Result};

fn read(bytes: &[u8]) -> Result<Imported> {
    formats::read(bytes, &ReadOptions::default())
}

fn reading(imported: &Imported) -> &picture::Reading {
    match &imported.reading {
        Reading::Picture(reading) => reading,
        other => panic!("read as {other:?}"),
    }
}

fn steps(maze: &Maze) -> Option<usize> {
    solve(maze, &Algorithm::Bfs.into(), &Progress::default()).unwrap().report.steps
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
