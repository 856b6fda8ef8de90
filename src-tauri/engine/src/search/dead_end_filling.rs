//! Dead-end filling: wall up every blind alley, and the way is what is left.

use super::order::Arrange;
use super::run::{Observer, Run};
use super::{Path, bfs};
use crate::leg::Leg;
use crate::moves::Moves;
use crate::{Bits, Cell, Grid, Result};

/// Finds a path with the fewest steps. No such path enters a dead end, so filling loses none. Loops are
/// never filled, and so what is left is walked breadth-first.
pub fn search(leg: &Leg, order: impl Arrange, run: &mut Run<impl Observer>) -> Result<Option<Path>> {
    let mut unfilled = leg.grid.open().clone();
    for row in 0..leg.grid.rows() {
        run.report()?;
        for col in 0..leg.grid.cols() {
            fill_alley(leg, &mut unfilled, Cell::new(row, col), run)?;
        }
    }
    let grid = &Grid::from_open(unfilled);
    bfs::search(&Leg { grid, ..*leg }, order, |cell| cell == leg.end, run)
}

/// Fills `cell` if it has at most one way out. That may make a dead end of the next cell, and so on.
fn fill_alley(leg: &Leg, unfilled: &mut Bits, mut cell: Cell, run: &mut Run<impl Observer>) -> Result<()> {
    while unfilled.get(cell) && cell != leg.start && cell != leg.end {
        let mut moves = Moves::at(unfilled, unfilled.index(cell), leg.diagonal);
        let (way_out, None) = (moves.next(), moves.next()) else { break };
        unfilled.set(cell, false);
        run.expand(cell)?;
        let Some(direction) = way_out else { break };
        cell = cell.step(direction);
    }
    Ok(())
}
