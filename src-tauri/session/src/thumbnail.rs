//! A small picture of a maze, to pick it by.

use bfs_maze_engine::draw::{Frame, Viewport, palette};
use bfs_maze_engine::{Cell, Grid};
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
        Self::with_dots(maze.grid(), &[(maze.start(), palette::START), (maze.end(), palette::END)])
    }

    pub fn with_dots(grid: &Grid, dots: &[(Cell, u8)]) -> Self {
        let mut frame = Frame::of_grid(grid, Viewport::whole(grid, MOST_PIXELS, MOST_PIXELS));
        for &(cell, paint) in dots {
            frame.paint_cell(cell, 0, paint);
        }
        Self { rows: grid.rows(), cols: grid.cols(), width: frame.width(), paints: frame.paints }
    }
}
