//! Finding a path.

mod bfs;
mod came_from;

use crate::{Cell, Maze, Progress, Result};

/// Every cell from the start to the end.
pub type Path = Vec<Cell>;

/// A shortest path, or `None` if there is none.
pub fn find_path(maze: &Maze, progress: &Progress) -> Result<Option<Path>> {
    bfs::search(maze, progress)
}
