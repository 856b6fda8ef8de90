//! The simplest question: from one cell to another. It is what a search loop takes.

use crate::moves::Moves;
use crate::{Cell, Diagonal, Grid};

/// Both ends are open cells of the grid: a leg is made only from a query that has been checked.
#[derive(Clone, Copy)]
pub struct Leg<'a> {
    pub grid: &'a Grid,
    pub start: Cell,
    pub end: Cell,
    pub diagonal: Diagonal,
}

impl Leg<'_> {
    #[inline]
    pub fn moves(&self, cell: Cell) -> Moves {
        self.grid.moves(cell, self.diagonal)
    }
}
