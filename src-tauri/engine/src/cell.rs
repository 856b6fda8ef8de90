//! A place on the grid, and the eight ways to leave it.

use std::fmt;

/// A row and a column, from 0, top left first. `(row, col).into()` makes one too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
pub struct Cell(i16, i16);

impl Cell {
    /// Numbers too large for any grid give a cell that is outside every grid.
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        let fit = |number: usize| number.min(i16::MAX as usize) as i16;
        Self(fit(row), fit(col))
    }

    /// From 0 at the top.
    pub fn row(self) -> usize {
        self.0 as usize
    }

    /// From 0 at the left.
    pub fn col(self) -> usize {
        self.1 as usize
    }

    /// One step outside the grid is still a `Cell`.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    #[inline]
    pub(crate) fn step(self, direction: Direction) -> Self {
        let (down, right) = direction.offset();
        self.shifted(down, right)
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    #[inline]
    pub(crate) fn shifted(self, down: i32, right: i32) -> Self {
        Self(self.0.wrapping_add(down as i16), self.1.wrapping_add(right as i16))
    }

    /// How far `other` lies below and to the right of this cell.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    #[inline]
    pub(crate) fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.0) - i32::from(self.0), i32::from(other.1) - i32::from(self.1))
    }

    /// The straight moves to `other` on open ground.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    #[inline]
    pub(crate) fn steps_to(self, other: Self) -> i32 {
        let (down, right) = self.offset_to(other);
        down.abs() + right.abs()
    }

    /// The square of the straight line to `other`.
    pub(crate) fn squared_distance(self, other: Self) -> i32 {
        let (down, right) = self.offset_to(other);
        down * down + right * right
    }

    /// The cell as one number, for packing into a larger one.
    pub(crate) fn to_bits(self) -> u32 {
        u32::from(self.0 as u16) | u32::from(self.1 as u16) << 16
    }

    pub(crate) fn from_bits(bits: u32) -> Self {
        Self(bits as i16, (bits >> 16) as i16)
    }

    /// The same cell in a grid whose rows and columns are swapped.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn transposed(self) -> Self {
        Self(self.1, self.0)
    }
}

impl From<(usize, usize)> for Cell {
    fn from((row, col): (usize, usize)) -> Self {
        Self::new(row, col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{}", self.0, self.1)
    }
}

/// In the order that searches try them, which decides among equal paths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Right,
    Down,
    Left,
    Up,
    DownRight,
    DownLeft,
    UpLeft,
    UpRight,
}

impl Direction {
    pub const STRAIGHT: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];
    pub const ALL: [Self; 8] = {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        [Right, Down, Left, Up, DownRight, DownLeft, UpLeft, UpRight]
    };

    /// The direction numbered by the low three bits of `bits`.
    pub const fn from_bits(bits: u8) -> Self {
        // Unlike a look-up in `ALL`, this compiles to nothing.
        match bits & 7 {
            0 => Self::Right,
            1 => Self::Down,
            2 => Self::Left,
            3 => Self::Up,
            4 => Self::DownRight,
            5 => Self::DownLeft,
            6 => Self::UpLeft,
            _ => Self::UpRight,
        }
    }

    /// Rows down and columns to the right.
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        OFFSETS[self as usize]
    }

    pub const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    /// How far it is to turn to `other`, in eighths of a circle: from 0 to 4.
    pub(crate) const fn eighths_to(self, other: Self) -> u8 {
        const BEARINGS: [u8; 8] = [0, 2, 4, 6, 1, 3, 5, 7];
        let clockwise = BEARINGS[other as usize].wrapping_sub(BEARINGS[self as usize]) % 8;
        if clockwise > 4 { 8 - clockwise } else { clockwise }
    }

    pub const fn opposite(self) -> Self {
        Self::from_bits(self as u8 ^ 2)
    }
}
