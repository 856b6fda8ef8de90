//! The answer when there is no path: what can be reached, and which walls are in the way.

use super::flood::Flood;
use crate::leg::Leg;
use crate::{Bits, Cell, Direction, Grid, Progress, Query, Reach, Result};

/// Why there is no path.
#[derive(Clone, Debug)]
pub struct Blocked {
    pub(super) reach: Reach,
    walls: Vec<Cell>,
}

impl Blocked {
    /// Whether the start can reach this cell.
    pub fn reaches(&self, cell: impl Into<Cell>) -> bool {
        self.reach.contains(cell)
    }

    /// How many cells the start can reach, itself included.
    pub fn reachable_count(&self) -> usize {
        self.reach.count()
    }

    /// A smallest set of walls whose removal opens a path, in order from the start. For a unit with a size or
    /// a radius it is not known, and this is empty.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn into_reachable(self) -> Bits {
        self.reach.into_bits()
    }
}

/// Why the leg between these two cells fails. `ground` is where the unit can stand.
pub fn explain(
    ground: &Grid,
    query: &Query,
    (start, end): (Cell, Cell),
    progress: &Progress,
) -> Result<Blocked> {
    let diagonal = query.rules.joining();
    if query.rules.is_wide() {
        // Many of the ground's walls are floor, and removing a real one can free several cells, or none.
        return Ok(Blocked { reach: Reach::flood(ground, start, diagonal, progress)?, walls: Vec::new() });
    }
    let goals = if query.via.contains(&end) { &[end][..] } else { &query.goals };
    break_through(&Leg { grid: ground, start, end, diagonal }, goals, progress)
}

/// Floods from the start, then through one wall, then through two, until one of the `goals` is wet.
fn break_through(leg: &Leg, goals: &[Cell], progress: &Progress) -> Result<Blocked> {
    let mut flood = Flood::new(leg);
    flood.pour(leg.start, progress)?;
    let reach = Reach::of(flood.wet_floor());
    let end = loop {
        match goals.iter().find(|&&goal| flood.is_wet(goal)) {
            Some(&goal) => break goal,
            None => flood.breach(progress)?,
        }
    };
    let walls = walls_passed(&Leg { end, ..*leg }, &flood, progress)?;
    Ok(Blocked { reach, walls })
}

/// Goes back from the end, and at each depth finds a wall through which the flood came.
fn walls_passed(leg: &Leg, flood: &Flood, progress: &Progress) -> Result<Vec<Cell>> {
    let open = leg.grid.open();
    let directions: &[_] = if flood.is_diagonal { &Direction::ALL } else { &Direction::STRAIGHT };
    let mut backwash = Flood::new(leg);
    backwash.wet_count = flood.wet_count;
    let (mut cell, mut walls) = (leg.end, Vec::new());
    for depth in (1..=flood.depth).rev() {
        if open.get(cell) {
            backwash.pour(cell, progress)?;
            let shore = std::iter::from_fn(|| backwash.shore.pop());
            let passed =
                shore.flat_map(|(word, walls)| open.cells_in(word, walls & flood.at_depth(word, depth)));
            // Any would do, but one on the way to the start looks right.
            let detour = |&wall: &Cell| cell.steps_to(wall) + wall.steps_to(leg.start);
            cell = passed.min_by_key(detour).expect("a way in");
        }
        walls.push(cell);
        let is_shallower = |&next: &Cell| {
            let (word, bit) = open.locate(next);
            leg.grid.contains(next) && flood.at_depth(word, depth - 1) & bit != 0
        };
        cell = directions.iter().map(|&direction| cell.step(direction)).find(is_shallower).expect("a way in");
    }
    walls.reverse();
    Ok(walls)
}
