//! Where the start and the end go.

use serde::Serialize;
use ts_rs::TS;

use super::Contents;
use crate::{Cell, Error, Grid, Result};

/// Where an end came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Origin {
    Given,
    /// The header of a `.maze` file.
    File,
    /// A letter in a text, or a coloured spot in a picture.
    Mark,
    /// Of this many marked ends, the one with the cheapest path from the start.
    NearestMark {
        of: usize,
    },
    /// An opening in the outer wall.
    Gap,
    /// Nothing named one, so it is the floor nearest a corner.
    Corner,
}

/// The start and the end.
pub(super) fn choose(contents: &Contents) -> Result<[(Cell, Origin); 2]> {
    let Contents { grid, start, ends, ends_origin, .. } = contents;
    let corner = |cell: Option<Cell>| cell.map(|cell| (cell, Origin::Corner)).ok_or(Error::NoFloor);
    let start = start.map_or_else(|| corner(nearest_top_left(grid)), Ok)?;
    let end =
        ends.first().map_or_else(|| corner(nearest_bottom_right(grid)), |&end| Ok((end, *ends_origin)))?;
    Ok([start, end])
}

/// By rows plus columns. Of equals, the highest.
pub fn nearest_top_left(grid: &Grid) -> Option<Cell> {
    let first_in = |row| {
        let (index, byte) = grid.open().row(row).iter().enumerate().find(|(_, byte)| **byte != 0)?;
        Some(Cell::new(row, index * 8 + byte.trailing_zeros() as usize))
    };
    (0..grid.rows()).filter_map(first_in).min_by_key(|cell| cell.row() + cell.col())
}

/// By rows plus columns. Of equals, the lowest.
pub fn nearest_bottom_right(grid: &Grid) -> Option<Cell> {
    let last_in = |row| {
        let (index, byte) = grid.open().row(row).iter().enumerate().rfind(|(_, byte)| **byte != 0)?;
        Some(Cell::new(row, index * 8 + byte.ilog2() as usize))
    };
    (0..grid.rows()).filter_map(last_in).max_by_key(|cell| cell.row() + cell.col())
}
