//! A rectangle of pixels.

use std::ops::Range;

use bfs_maze_engine::{Bits, Cell};

/// `bottom` and `right` are the first row and column past it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Area {
    pub top: usize,
    pub left: usize,
    pub bottom: usize,
    pub right: usize,
}

impl Area {
    pub fn new(rows: Range<usize>, cols: Range<usize>) -> Self {
        Self { top: rows.start, left: cols.start, bottom: rows.end, right: cols.end }
    }

    pub fn sized(rows: usize, cols: usize) -> Self {
        Self::new(0..rows, 0..cols)
    }

    pub fn at(pixel: Cell) -> Self {
        Self::new(pixel.row()..pixel.row() + 1, pixel.col()..pixel.col() + 1)
    }

    pub fn of(bits: &Bits) -> Self {
        Self::sized(bits.rows(), bits.cols())
    }

    pub fn rows(self) -> Range<usize> {
        self.top..self.bottom
    }

    pub fn cols(self) -> Range<usize> {
        self.left..self.right
    }

    pub fn size(self) -> usize {
        self.rows().len() * self.cols().len()
    }

    pub fn long_side(self) -> usize {
        self.rows().len().max(self.cols().len())
    }

    pub fn short_side(self) -> usize {
        self.rows().len().min(self.cols().len())
    }

    pub fn centre(self) -> Cell {
        Cell::new((self.top + self.bottom - 1) / 2, (self.left + self.right - 1) / 2)
    }

    /// The part within `reach` of the centre, which is enough to judge a large picture by.
    pub fn middle(self, reach: usize) -> Self {
        let (row, col) = (self.top.midpoint(self.bottom), self.left.midpoint(self.right));
        Self::new(row..row, col..col).grown(reach).intersection(self)
    }

    pub fn transposed(self) -> Self {
        Self::new(self.cols(), self.rows())
    }

    pub fn contains(self, pixel: Cell) -> bool {
        self.rows().contains(&pixel.row()) && self.cols().contains(&pixel.col())
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.intersection(other).size() > 0
    }

    /// Whether `inner` is inside, with room on every side.
    pub fn surrounds(self, inner: Self) -> bool {
        self.top < inner.top
            && self.left < inner.left
            && self.bottom > inner.bottom
            && self.right > inner.right
    }

    pub fn intersection(self, other: Self) -> Self {
        Self::new(
            self.top.max(other.top)..self.bottom.min(other.bottom),
            self.left.max(other.left)..self.right.min(other.right),
        )
    }

    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.top.min(other.top)..self.bottom.max(other.bottom),
            self.left.min(other.left)..self.right.max(other.right),
        )
    }

    pub fn grown(self, by: usize) -> Self {
        Self::new(
            self.top.saturating_sub(by)..self.bottom + by,
            self.left.saturating_sub(by)..self.right + by,
        )
    }

    pub fn shrunk(self, [top, bottom, left, right]: [usize; 4]) -> Self {
        Self::new(self.top + top..self.bottom - bottom, self.left + left..self.right - right)
    }

    /// Seen from a picture in which `part` is where this one lies.
    pub fn out_of(self, part: Self) -> Self {
        Self::new(part.top + self.top..part.top + self.bottom, part.left + self.left..part.left + self.right)
    }

    /// The room that is left on each side of `inner`.
    pub fn margins(self, inner: Self) -> [usize; 4] {
        [inner.top - self.top, inner.left - self.left, self.bottom - inner.bottom, self.right - inner.right]
    }

    pub fn pixels(self) -> impl Iterator<Item = Cell> {
        self.rows().flat_map(move |row| self.cols().map(move |col| Cell::new(row, col)))
    }

    /// The outermost pixels, clockwise.
    pub fn rim(self) -> impl Iterator<Item = Cell> {
        let (bottom, right) = (self.bottom - 1, self.right - 1);
        let top_side = self.cols().map(move |col| Cell::new(self.top, col));
        let right_side = (self.top + 1..self.bottom).map(move |row| Cell::new(row, right));
        let bottom_side = (self.left..right).rev().map(move |col| Cell::new(bottom, col));
        let left_side = (self.top + 1..bottom).rev().map(move |row| Cell::new(row, self.left));
        let way_back = bottom_side.chain(left_side).take(if self.short_side() > 1 { usize::MAX } else { 0 });
        top_side.chain(right_side).chain(way_back)
    }
}
