//! Points and cones in whole numbers, so that what can be seen never depends on rounding.

use std::ops::{Add, Range, Sub};

use crate::Cell;

/// A place, or the way from one to another, in half cells from the grid's top left corner. So corners are
/// even and centres odd. Neither number passes 2¹⁵, and so a product of two fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub y: i32,
    pub x: i32,
}

impl Point {
    pub fn centre(cell: Cell) -> Self {
        Self { y: 2 * cell.row() as i32 + 1, x: 2 * cell.col() as i32 + 1 }
    }

    /// As row and column, where centres are whole.
    pub fn in_cells(self) -> [f64; 2] {
        [self.y, self.x].map(|halves| f64::from(halves - 1) / 2.0)
    }

    /// In cells.
    pub fn distance(self, other: Self) -> f64 {
        let (down, right) = (f64::from(other.y - self.y), f64::from(other.x - self.x));
        (down * down + right * right).sqrt() / 2.0
    }

    /// Zero for parallel ways. Of two that lead down, it is positive if `other` passes to the right.
    pub fn cross(self, other: Self) -> i64 {
        i64::from(self.y) * i64::from(other.x) - i64::from(self.x) * i64::from(other.y)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { y: self.y + other.y, x: self.x + other.x }
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { y: self.y - other.y, x: self.x - other.x }
    }
}

/// The rays from an eye that lie between two, both included. Their `y` is a depth: it counts away from the
/// eye, whether that looks up or down.
#[derive(Clone, Copy)]
pub struct Cone {
    left: Point,
    right: Point,
}

impl Cone {
    pub const HALF_PLANE: Self = Self { left: Point { y: 0, x: -1 }, right: Point { y: 0, x: 1 } };

    pub fn between(one: Point, other: Point) -> Self {
        let [one, other] = [one, other].map(|ray| Point { y: ray.y.abs(), ..ray });
        if one.cross(other) > 0 { Self { left: one, right: other } } else { Self { left: other, right: one } }
    }

    /// The rays that pass through a gap at this depth. Its ends are measured from the eye.
    pub fn through(self, gap: &Range<i32>, depth: i32) -> Self {
        let (left, right) = (Point { y: depth, x: gap.start }, Point { y: depth, x: gap.end });
        Self {
            left: if self.left.cross(left) > 0 { left } else { self.left },
            right: if right.cross(self.right) > 0 { right } else { self.right },
        }
    }

    /// Positive for a true cone, zero for a single ray, and negative if no ray is left.
    pub fn spread(self) -> i64 {
        self.left.cross(self.right)
    }

    pub fn contains(self, ray: Point) -> bool {
        self.left.cross(ray) >= 0 && ray.cross(self.right) >= 0
    }

    /// Where its sides are at this depth, measured from the eye and rounded outwards. Neither may be level.
    pub fn span(self, depth: i32) -> [i32; 2] {
        let Self { left, right } = self;
        [(left.x * depth).div_euclid(left.y), -(-right.x * depth).div_euclid(right.y)]
    }
}
