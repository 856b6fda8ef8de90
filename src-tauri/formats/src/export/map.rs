//! The grid as a Moving AI `.map`.

use std::io::Write;

use bfs_maze_engine::{Grid, Progress, WALL};

use crate::Result;
use crate::native::write_rows;

pub fn write(grid: &Grid, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    writeln!(out, "type octile\nheight {}\nwidth {}\nmap", grid.rows(), grid.cols())?;
    write_rows(grid, out, progress, |row| {
        grid.row(row).into_iter().map(|value| if value == WALL { b'@' } else { b'.' }).collect()
    })
}
