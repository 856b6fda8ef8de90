//! A small picture of a maze, to pick it by.

use bfs_maze_engine::draw::{Frame, Viewport, palette};
use bfs_maze_formats::Maze;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const MOST_PIXELS: usize = 100;

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Thumbnail {
    rows: usize,
    cols: usize,
    /// Of `paints`.
    width: usize,
    paints: Vec<u8>,
}

impl Thumbnail {
    pub fn of(maze: &Maze) -> Self {
        let grid = maze.grid();
        let mut frame = Frame::of_grid(grid, Viewport::whole(grid, MOST_PIXELS, MOST_PIXELS));
        frame.paint_cell(maze.start(), 0, palette::START);
        frame.paint_cell(maze.end(), 0, palette::END);
        Self { rows: grid.rows(), cols: grid.cols(), width: frame.width(), paints: frame.paints }
    }
}
