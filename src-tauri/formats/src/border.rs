//! A maze's outer wall, and the gaps in it.

use std::ops::RangeInclusive;

use bfs_maze_engine::{Bits, Cell, Grid, WALL};

use crate::Result;

/// The smallest rectangle that holds every wall.
pub struct Border {
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    /// Each run of floor along the rectangle's edge, as the one cell that stands for it and all its cells.
    gaps: Vec<(Cell, Vec<Cell>)>,
}

impl Border {
    /// Nothing unless most of the rectangle's edge is wall.
    pub fn of(grid: &Grid) -> Option<Self> {
        let (rows, cols) = (rows_with_walls(grid.open())?, rows_with_walls(grid.open_by_column())?);
        let (top, bottom, left, right) = (*rows.start(), *rows.end(), *cols.start(), *cols.end());
        if bottom - top < 2 || right - left < 2 {
            return None;
        }
        let mut edge: Vec<Cell> = (left..right).map(|col| Cell::new(top, col)).collect();
        edge.extend((top..bottom).map(|row| Cell::new(row, right)));
        edge.extend((left + 1..=right).rev().map(|col| Cell::new(bottom, col)));
        edge.extend((top + 1..=bottom).rev().map(|row| Cell::new(row, left)));
        // A few obstacles in open ground also fit a rectangle, so a border inside a margin must be plainer.
        let margins = [top, left, grid.rows() - 1 - bottom, grid.cols() - 1 - right];
        let cells_per_opening = match margins.iter().filter(|&&margin| margin > 0).count() {
            0 => 3,
            4 => 6,
            _ => 12,
        };
        if cells_per_opening * edge.iter().filter(|&&cell| grid.is_open(cell)).count() > edge.len() {
            return None;
        }
        // Begin at a wall, so that a gap round a corner stays in one piece.
        let first_wall = edge.iter().position(|&cell| !grid.is_open(cell))?;
        edge.rotate_left(first_wall);

        let leads_in = |cell: &Cell| {
            let inside =
                Cell::new(cell.row().clamp(top + 1, bottom - 1), cell.col().clamp(left + 1, right - 1));
            grid.is_open(inside)
        };
        let with_middle = |gap: &[Cell]| {
            let ways_in: Vec<Cell> = gap.iter().copied().filter(leads_in).collect();
            // A missing corner post leads nowhere, so it is no gap.
            let is_corner =
                |cell: &Cell| [top, bottom].contains(&cell.row()) && [left, right].contains(&cell.col());
            let cells = if ways_in.is_empty() { gap } else { &ways_in };
            (!gap.iter().all(is_corner)).then(|| (cells[(cells.len() - 1) / 2], gap.to_vec()))
        };
        let mut gaps: Vec<_> = edge.split(|&cell| !grid.is_open(cell)).filter_map(with_middle).collect();
        gaps.sort_by_key(|&(cell, _)| (cell.row() + cell.col(), cell));
        Some(Self { rows, cols, gaps })
    }

    /// The middle of each gap, from the top left on.
    pub fn gaps(&self) -> Vec<Cell> {
        self.gaps_without(None)
    }

    /// The same, but for a gap that holds `taken`.
    pub fn gaps_without(&self, taken: Option<Cell>) -> Vec<Cell> {
        let is_free = |cells: &[Cell]| taken.is_none_or(|taken| !cells.contains(&taken));
        self.gaps.iter().filter(|(_, cells)| is_free(cells)).map(|&(middle, _)| middle).collect()
    }

    pub fn has_margin(&self, grid: &Grid) -> bool {
        (&self.rows, &self.cols) != (&(0..=grid.rows() - 1), &(0..=grid.cols() - 1))
    }

    /// The grid with walls for its margin, so that no path goes round the outside.
    pub fn sealed(&self, grid: &Grid) -> Result<Grid> {
        Grid::from_rows(grid.rows(), grid.cols(), |row, values| {
            values.fill(WALL);
            if self.rows.contains(&row) {
                values[self.cols.clone()].copy_from_slice(&grid.row(row)[self.cols.clone()]);
            }
            Ok(())
        })
    }
}

fn rows_with_walls(open: &Bits) -> Option<RangeInclusive<usize>> {
    let has_wall = |&row: &usize| {
        open.row(row).iter().map(|byte| byte.count_ones() as usize).sum::<usize>() < open.cols()
    };
    Some((0..open.rows()).find(has_wall)?..=(0..open.rows()).rfind(has_wall)?)
}
