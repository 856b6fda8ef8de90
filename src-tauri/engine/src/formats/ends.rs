//! Where the start and the end go.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Error, Grid, Result};

/// Where an end came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Given,
    File,
    /// Nothing named one, so it is the floor nearest a corner. A person should be told.
    Corner,
}

pub fn choose(
    given: Option<Cell>,
    in_file: Option<Cell>,
    corner: impl FnOnce() -> Option<Cell>,
) -> Result<(Cell, Origin)> {
    match (given, in_file) {
        (Some(cell), _) => Ok((cell, Origin::Given)),
        (None, Some(cell)) => Ok((cell, Origin::File)),
        (None, None) => Ok((corner().ok_or(Error::NoFloor)?, Origin::Corner)),
    }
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
