//! Why there is no path, and the fewest walls whose removal opens one.

use bfs_maze_engine::{FLOOR, Grid, Prepared, Query, Result, WALL, find_route};

fn main() -> Result<()> {
    let level = [b"..###...", b"...##...", b"..####.."];
    let mut grid =
        Grid::from_fn(3, 8, |cell| if level[cell.row()][cell.col()] == b'#' { WALL } else { FLOOR })?;
    let query = Query::across(&grid);

    if let Some(blocked) = Prepared::new(&grid).solve(&query)?.blocked {
        println!("No path: the start reaches only {} cells", blocked.reachable_count());
        for &wall in blocked.walls() {
            println!("Removing the wall at {wall}");
            grid.set(wall, FLOOR)?;
        }
    }

    let route = find_route(&grid, &query)?.expect("those walls were in the way");
    println!("Now it takes {} steps", route.steps());
    Ok(())
}
