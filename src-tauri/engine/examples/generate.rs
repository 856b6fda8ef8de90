//! A maze from a seed. The same recipe always gives the same maze.

use bfs_maze_engine::Result;
use bfs_maze_engine::generate::{Kind, Recipe, generate};

fn main() -> Result<()> {
    let (rows, cols, seed) = (11, 31, 7);
    let grid = generate(&Recipe { loops: 10, ..Recipe::new(Kind::Wilson, rows, cols, seed) })?;

    for row in 0..rows {
        let line: String = (0..cols).map(|col| if grid.is_open((row, col)) { '.' } else { '#' }).collect();
        println!("{line}");
    }
    Ok(())
}
