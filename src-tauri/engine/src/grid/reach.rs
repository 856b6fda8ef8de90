//! The cells that can be reached from one.

use crate::leg::Leg;
use crate::search::flood::Flood;
use crate::{Bits, Cell, Diagonal, Grid, Progress, Result};

/// The cells that can be reached from one, itself included.
#[derive(Clone, Debug)]
pub struct Reach {
    cells: Bits,
    count: usize,
}

impl Reach {
    pub(crate) fn of(cells: Bits) -> Self {
        Self { count: cells.count(), cells }
    }

    /// Nothing can be reached from a wall.
    pub(crate) fn flood(grid: &Grid, from: Cell, diagonal: Diagonal, progress: &Progress) -> Result<Self> {
        let leg = Leg { grid, start: from, end: from, diagonal };
        let mut flood = Flood::new(&leg);
        if grid.is_open(from) {
            flood.pour(from, progress)?;
        }
        Ok(Self::of(flood.wet_floor()))
    }

    /// False for a wall, and for a cell outside the grid.
    pub fn contains(&self, cell: impl Into<Cell>) -> bool {
        let cell = cell.into();
        cell.row() < self.cells.rows() && cell.col() < self.cells.cols() && self.cells.get(cell)
    }

    /// How many cells they are.
    pub fn count(&self) -> usize {
        self.count
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn into_bits(self) -> Bits {
        self.cells
    }
}

impl Grid {
    /// What can be reached from a cell, which from a wall is nothing. Refuses a cell outside the grid.
    pub fn reach(&self, from: impl Into<Cell>, diagonal: Diagonal) -> Result<Reach> {
        let from = from.into();
        self.check_inside(from)?;
        Reach::flood(self, from, diagonal, &Progress::default())
    }
}
