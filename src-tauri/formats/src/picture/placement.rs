//! Where the cells lie in a picture.

use super::area::Area;
use super::plan::squared;
use bfs_maze_engine::{Cell, Grid};

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// The first pixel of each row of cells, and then the pixel past the last.
    rows: Vec<usize>,
    cols: Vec<usize>,
}

impl Placement {
    pub(super) fn new(rows: Vec<usize>, cols: Vec<usize>) -> Self {
        Self { rows, cols }
    }

    /// One cell for each pixel of `area`.
    pub(super) fn pixels(area: Area) -> Self {
        Self::new((area.top..=area.bottom).collect(), (area.left..=area.right).collect())
    }

    /// Nothing for a pixel in the margin.
    pub fn cell_at(&self, pixel: Cell) -> Option<Cell> {
        self.bounds().contains(pixel).then(|| self.nearest_cell(pixel))
    }

    /// As x and y, from the picture's top left corner.
    pub fn centre(&self, cell: Cell) -> (f32, f32) {
        let area = self.area(cell);
        ((area.left + area.right) as f32 / 2.0, (area.top + area.bottom) as f32 / 2.0)
    }

    /// The same for a route's point, as row and column. One that ends in .5 is on the edge between cells.
    pub fn point(&self, [row, col]: [f64; 2]) -> (f32, f32) {
        let along = |cuts: &[usize], at: f64| {
            let [before, after] = [(at + 0.5).floor(), (at + 0.5).ceil()].map(|cut| cuts[cut as usize]);
            (before + after) as f32 / 2.0
        };
        (along(&self.cols, col), along(&self.rows, row))
    }

    /// The open cell of `grid` nearest a pixel, at most `reach` pixels from it.
    pub fn floor_near(&self, grid: &Grid, pixel: Cell, reach: usize) -> Option<Cell> {
        let open = |pixel| self.cell_at(pixel).filter(|&cell| grid.is_open(cell));
        open(pixel).or_else(|| {
            let around = Area::at(pixel).grown(reach).intersection(self.bounds()).pixels();
            open(around.filter(|&near| open(near).is_some()).min_by_key(|&near| squared(near, pixel))?)
        })
    }

    /// The mean side of a cell in pixels, down or across, whichever is less.
    pub fn pitch(&self) -> f32 {
        let (bounds, (rows, cols)) = (self.bounds(), self.size());
        (bounds.rows().len() as f32 / rows as f32).min(bounds.cols().len() as f32 / cols as f32)
    }

    pub(super) fn nearest_cell(&self, pixel: Cell) -> Cell {
        let strip = |cuts: &[usize], at| cuts[1..cuts.len() - 1].partition_point(|&cut| cut <= at);
        Cell::new(strip(&self.rows, pixel.row()), strip(&self.cols, pixel.col()))
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (self.rows.len() - 1, self.cols.len() - 1)
    }

    /// The pixels of the whole grid.
    pub fn bounds(&self) -> Area {
        let (rows, cols) = self.size();
        Area::new(self.rows[0]..self.rows[rows], self.cols[0]..self.cols[cols])
    }

    /// The pixel in the middle of a cell.
    pub fn pixel(&self, cell: Cell) -> Cell {
        self.area(cell).centre()
    }

    /// The pixels of one cell.
    pub fn area(&self, cell: Cell) -> Area {
        let (row, col) = (cell.row(), cell.col());
        Area::new(self.rows[row]..self.rows[row + 1], self.cols[col]..self.cols[col + 1])
    }

    pub(super) fn part(&self, cells: Area) -> Self {
        Self::new(self.rows[cells.top..=cells.bottom].into(), self.cols[cells.left..=cells.right].into())
    }

    /// Seen from a picture in which `part` is where this one lies.
    pub(super) fn out_of(&self, part: Area) -> Self {
        let moved = |cuts: &[usize], by: usize| cuts.iter().map(|cut| cut + by).collect();
        Self::new(moved(&self.rows, part.top), moved(&self.cols, part.left))
    }

    /// Keeps only these rows and columns. Each takes in those left out after it.
    pub(super) fn keeping(&self, rows: &[usize], cols: &[usize]) -> Self {
        let keep = |cuts: &[usize], kept: &[usize]| {
            kept.iter().map(|&strip| cuts[strip]).chain(cuts.last().copied()).collect()
        };
        Self::new(keep(&self.rows, rows), keep(&self.cols, cols))
    }
}
