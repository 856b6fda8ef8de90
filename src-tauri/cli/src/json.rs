//! The parts of `--json` that commands share. Scripts rely on these names.

use bfs_maze_engine::search::{Algorithm, Report};
use bfs_maze_engine::{Cell, Diagonal, Maze};
use serde::Serialize;

#[derive(Serialize)]
pub struct MazeJson {
    rows: usize,
    cols: usize,
    start: Cell,
    end: Cell,
    diagonal: Diagonal,
}

impl From<&Maze> for MazeJson {
    fn from(&Maze { ref grid, start, end, diagonal }: &Maze) -> Self {
        Self { rows: grid.rows(), cols: grid.cols(), start, end, diagonal }
    }
}

#[derive(Serialize)]
pub struct ReportJson {
    algorithm: Algorithm,
    steps: Option<usize>,
    cost: Option<f64>,
    shortest: bool,
    excess: f64,
    expanded: usize,
    search_ms: f64,
}

impl From<&Report> for ReportJson {
    fn from(&Report { algorithm, steps, cost, shortest, excess, expanded, search_ms }: &Report) -> Self {
        Self { algorithm, steps, cost, shortest, excess, expanded, search_ms }
    }
}
