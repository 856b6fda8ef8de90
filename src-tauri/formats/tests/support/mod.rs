//! The engine's test cases, as mazes.
#![allow(dead_code, unused_imports, reason = "each test file uses its own share")]

#[path = "../../../engine/tests/support/mod.rs"]
mod cases;

use bfs_maze_formats::Maze;
use cases::Case;
pub use cases::cells;

fn to_maze(case: Case) -> Maze {
    let query = case.query();
    Maze::new(case.grid, query).unwrap()
}

/// `#` is a wall and a digit is terrain. The ends are `S` and `E`, or else the corners.
pub fn maze(rows: &[&str]) -> Maze {
    to_maze(cases::maze(rows))
}

pub fn random_maze(seed: u64) -> Maze {
    to_maze(cases::random_maze(seed))
}

/// The same maze with a random cost on about half of its floor.
pub fn with_terrain(maze: Maze, seed: u64) -> Maze {
    let grid = maze.grid().as_ref().clone();
    let case = Case { grid, start: maze.start(), end: maze.end(), diagonal: maze.diagonal() };
    to_maze(cases::with_terrain(case, seed))
}
