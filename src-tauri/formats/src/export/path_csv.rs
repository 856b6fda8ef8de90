//! The path as a table, one cell a line. With no path there is only the header.

use std::io::Write;

use bfs_maze_engine::{Progress, Route};

use crate::{Maze, Result};

const BATCH: usize = 1 << 14;

pub fn write(maze: &Maze, route: Option<&Route>, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    writeln!(out, "row,col")?;
    let Some(route) = route else { return Ok(()) };
    if maze.query.rules.any_angle {
        // The cells under such a line are not its steps: its ends and corners are.
        return Ok(route.points().iter().try_for_each(|[row, col]| writeln!(out, "{row},{col}"))?);
    }
    for (step, cell) in route.cells().enumerate() {
        if step % BATCH == 0 {
            progress.report(step, route.steps() + 1)?;
        }
        writeln!(out, "{cell}")?;
    }
    Ok(())
}
