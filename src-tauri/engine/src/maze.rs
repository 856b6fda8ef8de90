//! A grid with its two ends and its rule for diagonal moves.

use std::sync::Arc;

use rand::{Rng, RngExt};

use crate::moves::Moves;
use crate::{Cell, Diagonal, Error, Grid, Result};

/// Both ends are open cells of the grid. A clone shares the grid, so it is a cheap snapshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Maze {
    pub grid: Arc<Grid>,
    pub start: Cell,
    pub end: Cell,
    pub diagonal: Diagonal,
}

impl Maze {
    /// Refuses an end that is outside the grid or on a wall.
    pub fn new(grid: impl Into<Arc<Grid>>, start: Cell, end: Cell, diagonal: Diagonal) -> Result<Self> {
        let grid = grid.into();
        for cell in [start, end] {
            if !grid.contains(cell) {
                return Err(Error::Outside { cell, rows: grid.rows(), cols: grid.cols() });
            }
            if !grid.is_open(cell) {
                return Err(Error::OnWall { cell });
            }
        }
        Ok(Self { grid, start, end, diagonal })
    }

    /// All floor, from the top left to the bottom right.
    pub fn empty(rows: usize, cols: usize) -> Result<Self> {
        Self::new(Grid::new(rows, cols)?, Cell::new(0, 0), Cell::new(rows - 1, cols - 1), Diagonal::Never)
    }

    pub fn is_start_or_end(&self, cell: Cell) -> bool {
        cell == self.start || cell == self.end
    }

    #[inline]
    pub fn moves(&self, cell: Cell) -> Moves {
        self.grid.moves(cell, self.diagonal)
    }

    /// Any open cell but the two ends, each as likely as the others.
    pub fn random_free_cell(&self, rng: &mut impl Rng) -> Option<Cell> {
        let open_count = self.grid.open_count();
        let ends = if self.start == self.end { 1 } else { 2 };
        if open_count == ends {
            return None;
        }
        // At worst two of three draws hit an end.
        std::iter::repeat_with(|| self.grid.open().nth(rng.random_range(0..open_count)))
            .flatten()
            .find(|&cell| !self.is_start_or_end(cell))
    }
}
