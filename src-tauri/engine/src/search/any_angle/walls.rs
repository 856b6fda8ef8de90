//! Runs of floor and corners of walls, read from the grid's bits a word at a time.

use std::ops::Range;

use super::geometry::Point;
use crate::{Bits, Cell};

/// The cells that one read takes in.
const WORD: i32 = 56;

/// All that is outside the grid reads as wall.
#[derive(Clone, Copy)]
pub struct Walls<'a> {
    pub open: &'a Bits,
}

impl Walls<'_> {
    /// A bit for each open cell from this one on, in the lowest 57 places or more.
    fn floor_from(self, row: i32, col: i32) -> u64 {
        self.open.bits_from(self.open.index(Cell::default().shifted(row, col)))
    }

    /// The first run of floor in `row` that has a cell among `cols`, whole.
    pub fn run(self, row: i32, cols: Range<i32>) -> Option<Range<i32>> {
        let mut inside = cols.start;
        while inside < cols.end && self.floor_from(row, inside) & 1 == 0 {
            inside += WORD.min(self.floor_from(row, inside).trailing_zeros() as i32);
        }
        if inside >= cols.end {
            return None;
        }
        let (mut start, mut end) = (inside, inside);
        while let more @ 1.. = (self.floor_from(row, start - WORD) << (64 - WORD)).leading_ones() as i32 {
            start -= more;
        }
        while let more @ 1.. = self.floor_from(row, end).trailing_ones() as i32 {
            end += more;
        }
        Some(start..end)
    }

    /// Visits the corners at height `y`, from the left side of column `first` to that of column `last`.
    /// A corner is a point with one wall among its four cells.
    pub fn corners(self, y: i32, mut first: i32, last: i32, mut visit: impl FnMut(Point)) {
        while first <= last {
            let [above, below] = [y / 2 - 1, y / 2].map(|row| self.floor_from(row, first - 1));
            let (both_open, one_open) = (|row: u64| row & row >> 1, |row: u64| row ^ row >> 1);
            let corners = both_open(above) & one_open(below) | both_open(below) & one_open(above);
            for bit in Bits::ones(corners & ((1 << WORD.min(last - first + 1)) - 1)) {
                visit(Point { y, x: 2 * (first + bit) });
            }
            first += WORD;
        }
    }

    /// The way from a corner to the centre of its wall.
    pub fn wall_at(self, corner: Point) -> Point {
        let wall = self.around(corner).trailing_zeros() as i32;
        Point { y: wall / 2 * 2 - 1, x: wall % 2 * 2 - 1 }
    }

    /// The next corner along a grid line, unless walls bar the way first.
    pub fn next_corner(self, mut point: Point, step: Point) -> Option<Point> {
        loop {
            point = point + step + step;
            match self.around(point) {
                // Open ground, or the side of a wall.
                0 => {}
                0b0011 | 0b1100 if step.y == 0 => {}
                0b0101 | 0b1010 if step.x == 0 => {}
                walls => return walls.is_power_of_two().then_some(point),
            }
        }
    }

    /// A bit for each wall among the four cells that meet at a point, in reading order.
    fn around(self, point: Point) -> u64 {
        let pair = |row| !self.floor_from(row, point.x / 2 - 1) & 0b11;
        pair(point.y / 2 - 1) | pair(point.y / 2) << 2
    }
}
