//! Which cells are looked at, and on how many pixels.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Viewport {
    pub rows: Span,
    pub cols: Span,
}

/// One axis of a viewport. A frame has one *sample* for each cell or each pixel, whichever are fewer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Span {
    pub first: usize,
    pub cells: usize,
    pub pixels: usize,
}

impl Viewport {
    /// All of `grid`, on `width` × `height` pixels.
    pub fn whole(grid: &Grid, width: usize, height: usize) -> Self {
        Self {
            rows: Span { first: 0, cells: grid.rows(), pixels: height },
            cols: Span { first: 0, cells: grid.cols(), pixels: width },
        }
    }

    pub fn fits(&self, grid: &Grid) -> bool {
        self.rows.fits(grid.rows()) && self.cols.fits(grid.cols())
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        let range = |span: Span| span.first..span.first + span.cells;
        range(self.rows).flat_map(move |row| range(self.cols).map(move |col| Cell::new(row, col)))
    }

    /// Whether several cells share a sample.
    pub fn is_coarse(&self) -> bool {
        self.rows.pixels < self.rows.cells || self.cols.pixels < self.cols.cells
    }
}

impl Span {
    /// More would overflow the 16-bit sums in which a sample's cells are counted.
    const MOST_CELLS_A_PIXEL: usize = 4096;

    fn fits(self, side: usize) -> bool {
        self.cells > 0
            && self.first.saturating_add(self.cells) <= side
            && self.cells.div_ceil(Self::MOST_CELLS_A_PIXEL) <= self.pixels
    }

    pub fn samples(self) -> usize {
        self.cells.min(self.pixels)
    }

    /// The bytes of a row of bits that hold these cells.
    pub(super) fn bytes(self) -> Range<usize> {
        self.first / 8..(self.first + self.cells).div_ceil(8)
    }

    /// The cells that share one sample.
    pub fn cells_of(self, sample: usize) -> Range<usize> {
        let edge = |sample: usize| self.first + (sample * self.cells).div_ceil(self.samples());
        edge(sample)..edge(sample + 1)
    }

    /// The sample that shows a cell, if it is in view.
    pub fn sample_of(self, cell: usize) -> Option<usize> {
        let offset = cell.checked_sub(self.first).filter(|&offset| offset < self.cells)?;
        Some(offset * self.samples() / self.cells)
    }

    /// The samples that show any of these cells.
    pub fn samples_of(self, cells: Range<usize>) -> Range<usize> {
        let visible = cells.start.max(self.first)..cells.end.min(self.first + self.cells);
        match (
            self.sample_of(visible.start),
            visible.clone().next_back().and_then(|last| self.sample_of(last)),
        ) {
            (Some(first), Some(last)) => first..last + 1,
            _ => 0..0,
        }
    }

    /// Whether a line one cell wide is too thin to see well.
    pub fn is_fine(self) -> bool {
        self.pixels < 2 * self.cells
    }
}
