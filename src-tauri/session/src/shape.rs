//! Which cells a shape covers. Those outside the grid are left out.

use bfs_maze_engine::{Cell, Grid, Strip};
use serde::Deserialize;
use ts_rs::TS;

use crate::brush;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Shape {
    Brush,
    Line,
    Rectangle,
    Fill,
}

/// A brush that is pressed at `from` and dragged through `cells`.
pub fn trail(grid: &Grid, from: Cell, cells: &[Cell], size: u8) -> Vec<Strip> {
    let legs = std::iter::once(&from).chain(cells).zip(cells);
    let covered = brush::dab(from, size).chain(legs.flat_map(|(&from, &to)| brush::drag(from, to, size)));
    let mut strips: Vec<Strip> = covered.filter(|&cell| grid.contains(cell)).map(Strip::of).collect();
    strips.sort_unstable_by_key(|strip| strip.first);
    let join = |alike: &[Strip]| Strip { cells: alike.iter().fold(0, |all, it| all | it.cells), ..alike[0] };
    strips.chunk_by(|a, b| a.first == b.first).map(join).collect()
}

/// The solid rectangle with these opposite corners.
pub fn rectangle(grid: &Grid, corners: [Cell; 2]) -> Vec<Strip> {
    let [(row_a, col_a), (row_b, col_b)] = corners.map(|corner| Cell::default().offset_to(corner));
    let between =
        |a: i32, b: i32, side: usize| a.min(b).max(0) as usize..side.min((a.max(b) + 1).max(0) as usize);
    let (rows, cols) = (between(row_a, row_b, grid.rows()), between(col_a, col_b, grid.cols()));
    rows.filter(|_| !cols.is_empty()).flat_map(|row| Strip::along(row, cols.clone())).collect()
}

/// The cell nearest to `to` in the row or the column of `from`.
pub fn straightened(from: Cell, to: Cell) -> Cell {
    let (down, right) = from.offset_to(to);
    if down.abs() > right.abs() { from.shifted(down, 0) } else { from.shifted(0, right) }
}
