//! How a maze in another program's format was read, so that it can be read again.

use std::path::PathBuf;
use std::sync::Arc;

use bfs_maze_engine::Grid;
use bfs_maze_formats::{Maze, Origin, ReadOptions, Reading};
use serde::Serialize;
use ts_rs::TS;

#[derive(Clone, Serialize, TS)]
pub struct Account {
    pub reading: Reading,
    pub size: [usize; 2],
    pub start: Origin,
    pub end: Origin,
}

pub struct Import {
    pub account: Account,
    pub options: ReadOptions,
    pub path: Option<PathBuf>,
    /// What was pasted, or a picture: exports draw on that, and its file may change.
    pub bytes: Option<Arc<Vec<u8>>>,
    /// A picture's grid before any edit.
    pub pictured: Option<Arc<Grid>>,
}

impl Import {
    /// The picture to draw a path over, unless edits have made `maze` another one.
    pub fn original(&self, maze: &Maze) -> Option<&[u8]> {
        self.pictured
            .as_ref()
            .filter(|&grid| grid == maze.grid())
            .and(self.bytes.as_deref())
            .map(Vec::as_slice)
    }
}
