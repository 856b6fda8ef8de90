//! What a grid's outline says about a guess at its wall.

use bfs_maze_engine::{Cell, Grid, Query, find_route};

use super::evidence::Evidence;
use crate::Map;
use crate::border::Border;
use crate::ends::{nearest_bottom_right, nearest_top_left};

/// Shares of floor inside a border. A perfect maze has a half, and scattered obstacles far less.
const ROOMY: f64 = 0.4;
const SPARSE: f64 = 0.3;
/// Up to this side, an edge is easily near to solid by chance.
const SMALL: usize = 7;
const LEAST_INSIDE: usize = 3;
/// An edge with more openings is no border, even if they are joined.
const MOST_GAPS: usize = 8;

pub fn evidence(Map { grid, marks, .. }: &Map, border: &Border) -> Option<Evidence> {
    let (rows, cols, gaps) = (grid.rows(), grid.cols(), border.gaps());
    let marks = [marks.starts.as_slice(), &marks.goals].concat();
    if border.has_margin(grid) {
        let is_maze = gaps.len() == 2 && marks.is_empty() && are_joined(&border.sealed(grid).ok()?, &gaps);
        return is_maze.then_some(Evidence::Border);
    }
    // A border would shut in a mark in its corner, and it takes a few cells to be inside one.
    let inside = (rows - 2) * (cols - 2);
    let [top_left, bottom_right] = corners(grid);
    let is_shut = |beside: [(usize, usize); 2]| !beside.into_iter().any(|cell| grid.is_open(cell));
    if marks.contains(&top_left) && is_shut([(0, 1), (1, 0)])
        || marks.contains(&bottom_right) && is_shut([(rows - 2, cols - 1), (rows - 1, cols - 2)])
        || inside < LEAST_INSIDE
    {
        return None;
    }
    let floor_share = grid.open_count() as f64 / inside as f64;
    let leads_in = |gap: &Cell| grid.is_open((gap.row().clamp(1, rows - 2), gap.col().clamp(1, cols - 2)));
    let is_plain = || match gaps.len() {
        0 => true,
        1 | 2 if rows.max(cols) > SMALL || !marks.is_empty() && gaps.iter().all(leads_in) => true,
        2..=MOST_GAPS => are_joined(grid, &gaps),
        _ => false,
    };
    match gaps.len() {
        _ if floor_share >= ROOMY && is_plain() => Some(Evidence::Border),
        // One wall that stands out from the edge of a field, with others apart from it.
        1 if floor_share < SPARSE
            || !are_joined(grid, &[gaps[0], nearest_top_left(grid)?, nearest_bottom_right(grid)?]) =>
        {
            None
        }
        0..=2 => Some(Evidence::CrampedBorder),
        _ => None,
    }
}

/// The top left and the bottom right.
pub fn corners(grid: &Grid) -> [Cell; 2] {
    [Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1)]
}

fn are_joined(grid: &Grid, cells: &[Cell]) -> bool {
    cells[1..].iter().all(|&cell| matches!(find_route(grid, &Query::new(cells[0], cell)), Ok(Some(_))))
}
