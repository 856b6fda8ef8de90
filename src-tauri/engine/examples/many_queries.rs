//! Many queries on one grid. `Prepared` keeps its working memory from one to the next.

use bfs_maze_engine::{Grid, Prepared, Query, Result, WALL};

fn main() -> Result<()> {
    let mut grid = Grid::new(100, 100)?;
    for row in 10..90 {
        grid.set((row, 50), WALL)?;
    }
    let mut prepared = Prepared::new(&grid);

    for unit in (0..100).step_by(20).map(|row| (row, 40)) {
        match prepared.route(&Query::new(unit, (0, 99)).or_to((99, 0)))? {
            Some(route) => println!("{unit:?} leaves by {} in {} steps", route.end(), route.steps()),
            None => println!("{unit:?} is shut in"),
        }
    }

    let patrol = Query::new((50, 0), (50, 0)).via((50, 99)).via((0, 50));
    if let Some(route) = prepared.route(&patrol)? {
        println!("The patrol takes {} steps", route.steps());
    }
    Ok(())
}
