//! Terrain and diagonal moves: the cheapest way goes round a swamp.

use bfs_maze_engine::{Diagonal, FLOOR, Grid, Query, Result, find_route};

const SWAMP: u8 = 5;

fn main() -> Result<()> {
    let grid =
        Grid::from_fn(
            7,
            12,
            |cell| if cell.row() < 5 && (4..8).contains(&cell.col()) { SWAMP } else { FLOOR },
        )?;

    for rule in [Diagonal::Never, Diagonal::NoCorners] {
        let route =
            find_route(&grid, &Query::new((1, 0), (1, 11)).diagonal(rule))?.expect("there are no walls");
        let corners: Vec<String> = route.waypoints().iter().map(ToString::to_string).collect();
        println!("Diagonals {rule}: cost {:.2}, by {}", route.cost(), corners.join(" → "));
    }
    Ok(())
}
