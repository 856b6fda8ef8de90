//! Breadth-first search, as the textbook has it.

use std::collections::VecDeque;

use super::Path;
use super::came_from::CameFrom;
use crate::{Maze, Progress, Result};

/// Finds a path with the fewest steps.
pub fn search(maze: &Maze, progress: &Progress) -> Result<Option<Path>> {
    let mut frontier = VecDeque::from([maze.start]);
    let mut came_from = CameFrom::new(&maze.grid, maze.start);
    let mut taken = 0;

    while let Some(current) = frontier.pop_front() {
        taken += 1;
        if taken % 4096 == 0 {
            progress.report(taken, maze.grid.open_count())?;
        }
        if current == maze.end {
            return Ok(Some(came_from.path_to(current)));
        }
        for direction in maze.moves(current) {
            let next = current.step(direction);
            if !came_from.contains(next) {
                came_from.insert(next, direction);
                frontier.push_back(next);
            }
        }
    }
    Ok(None)
}
