//! The answer when there is no path: what can be reached, and which walls are in the way.

use super::flood::Flood;
use crate::{Bits, Cell, Direction, Maze, Progress, Result};

pub struct Blocked {
    /// The cells that can be reached from the start.
    pub reachable: Bits,
    pub reachable_count: usize,
    /// A smallest set of walls whose removal opens a path, in order from the start.
    pub walls: Vec<Cell>,
}

/// Floods from the start, then through one wall, then through two, until the end is wet.
pub fn explain(maze: &Maze, progress: &Progress) -> Result<Blocked> {
    let mut flood = Flood::new(maze);
    flood.pour(maze.start, progress)?;
    let reachable = flood.wet_floor();
    while !flood.is_wet(maze.end) {
        flood.breach(progress)?;
    }
    let walls = walls_passed(maze, &flood, progress)?;
    Ok(Blocked { reachable_count: reachable.count(), reachable, walls })
}

/// Goes back from the end, and at each depth finds a wall through which the flood came.
fn walls_passed(maze: &Maze, flood: &Flood, progress: &Progress) -> Result<Vec<Cell>> {
    let open = maze.grid.open();
    let directions: &[_] = if flood.is_diagonal { &Direction::ALL } else { &Direction::STRAIGHT };
    let mut backwash = Flood::new(maze);
    backwash.wet_count = flood.wet_count;
    let (mut cell, mut walls) = (maze.end, Vec::new());
    for depth in (1..=flood.depth).rev() {
        if open.get(cell) {
            backwash.pour(cell, progress)?;
            let shore = std::iter::from_fn(|| backwash.shore.pop());
            let passed =
                shore.flat_map(|(word, walls)| open.cells_in(word, walls & flood.at_depth(word, depth)));
            // Any would do, but one on the way to the start looks right.
            let detour = |&wall: &Cell| cell.steps_to(wall) + wall.steps_to(maze.start);
            cell = passed.min_by_key(detour).expect("a way in");
        }
        walls.push(cell);
        let is_shallower = |&next: &Cell| {
            let (word, bit) = open.locate(next);
            maze.grid.contains(next) && flood.at_depth(word, depth - 1) & bit != 0
        };
        cell = directions.iter().map(|&direction| cell.step(direction)).find(is_shallower).expect("a way in");
    }
    walls.reverse();
    Ok(walls)
}
