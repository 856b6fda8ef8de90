//! A picture of the visible cells, painted layer by layer.

use std::ops::Range;

use super::Viewport;
use super::coverage::{ALL, NONE, coverage, samples_with};
use super::palette::{MIXED, MIXED_SHADES, PATH, PATH_OUTLINE, VISITED, tinted};
use crate::{Bits, Cell, FLOOR, Grid, WALL};

/// One palette byte for each sample of a viewport, row by row.
#[derive(Clone)]
pub struct Frame {
    pub view: Viewport,
    pub paints: Vec<u8>,
}

impl Frame {
    /// Walls, floor and terrain. The viewport must [fit](Viewport::fits) the grid.
    pub fn of_grid(grid: &Grid, view: Viewport) -> Self {
        let mut frame = Self { view, paints: vec![WALL; view.rows.samples() * view.cols.samples()] };
        frame.redraw_rows(grid, 0..grid.rows());
        frame
    }

    /// Brings a frame [of a grid](Self::of_grid) up to date after a change to these rows.
    pub fn redraw_rows(&mut self, grid: &Grid, rows: Range<usize>) {
        let (lines, width) = (self.view.rows.samples_of(rows), self.width());
        let shares = coverage(grid.open(), &self.view, lines.clone());
        for (paint, open) in self.paints[lines.start * width..].iter_mut().zip(shares) {
            *paint = match open {
                NONE => WALL,
                ALL => FLOOR,
                share => MIXED + share / (u8::MAX / MIXED_SHADES + 1),
            };
        }
        if grid.has_terrain() {
            self.repaint_lines(lines, |cell, paint| if paint == FLOOR { grid.cost(cell) } else { paint });
        }
    }

    pub fn width(&self) -> usize {
        self.view.cols.samples()
    }

    pub fn height(&self) -> usize {
        self.view.rows.samples()
    }

    /// Asks for a new paint for each sample, given its middle cell and its paint so far.
    pub fn repaint(&mut self, choose: impl FnMut(Cell, u8) -> u8) {
        self.repaint_lines(0..self.height(), choose);
    }

    fn repaint_lines(&mut self, lines: Range<usize>, mut choose: impl FnMut(Cell, u8) -> u8) {
        let middle = |cells: Range<usize>| (cells.start + cells.end - 1) / 2;
        let cols: Vec<usize> = (0..self.width()).map(|x| middle(self.view.cols.cells_of(x))).collect();
        for (y, paints) in
            self.paints.chunks_exact_mut(cols.len()).enumerate().take(lines.end).skip(lines.start)
        {
            let row = middle(self.view.rows.cells_of(y));
            for (paint, &col) in paints.iter_mut().zip(&cols) {
                *paint = choose(Cell::new(row, col), *paint);
            }
        }
    }

    /// Paints a path, as a bold line with an outline where its cells are too small to see.
    pub fn paint_path(&mut self, path: &Bits) {
        let samples = samples_with(path, &self.view);
        self.paint_around(&samples, 2, PATH_OUTLINE);
        self.paint_around(&samples, 1, PATH);
    }

    /// Paints single cells, large enough to be found.
    pub fn paint_marks(&mut self, cells: &Bits, paint: u8) {
        self.paint_around(&samples_with(cells, &self.view), 2, paint);
    }

    /// Paints one cell, and `radius` samples around it where cells are tiny.
    pub fn paint_cell(&mut self, cell: Cell, radius: usize, paint: u8) {
        if let Some((y, x)) = self.view.rows.sample_of(cell.row()).zip(self.view.cols.sample_of(cell.col())) {
            self.paint_around(&[y * self.width() + x], radius, paint);
        }
    }

    /// Tints the samples that hold any of these cells.
    pub fn paint_visited(&mut self, cells: &Bits) {
        for sample in samples_with(cells, &self.view) {
            self.paints[sample] = tinted(self.paints[sample], VISITED[0]);
        }
    }

    /// Paints `samples`, and `radius` more to each side along an axis on which cells are tiny.
    fn paint_around(&mut self, samples: &[usize], radius: usize, paint: u8) {
        let (width, height) = (self.width(), self.height());
        let reach_x = if self.view.cols.is_fine() { radius } else { 0 };
        let reach_y = if self.view.rows.is_fine() { radius } else { 0 };
        for sample in samples {
            let (y, x) = (sample / width, sample % width);
            for y in y.saturating_sub(reach_y)..height.min(y + reach_y + 1) {
                self.paints[y * width..][x.saturating_sub(reach_x)..width.min(x + reach_x + 1)].fill(paint);
            }
        }
    }
}
