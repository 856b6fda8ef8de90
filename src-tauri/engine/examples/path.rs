//! A level drawn as text, and a path through it.

use bfs_maze_engine::{FLOOR, Grid, Query, Result, WALL, find_route};

fn main() -> Result<()> {
    let mut level = [*b"..#.....", *b"..#.##..", *b"....#..."];
    let grid = Grid::from_fn(3, 8, |cell| if level[cell.row()][cell.col()] == b'#' { WALL } else { FLOOR })?;

    let route = find_route(&grid, &Query::new((0, 0), (2, 7)))?.expect("the level has a way through");

    for cell in route.cells() {
        level[cell.row()][cell.col()] = b'*';
    }
    for row in level {
        println!("{}", row.escape_ascii());
    }
    println!("{} steps", route.steps());
    Ok(())
}
