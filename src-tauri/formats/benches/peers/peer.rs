//! The `pathfinding` crate, used as well as we know how: a padded byte grid, small nodes, integer
//! costs, and successors that allocate nothing.

use bfs_maze_engine::{Cell, Grid};
use pathfinding::prelude::{astar, bfs};

type Node = (u16, u16);

const STRAIGHT: u64 = 1_000_000;
const DIAGONAL: u64 = 1_414_214;
const MOVES: [(i16, i16); 8] = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];

pub struct Peer {
    open: Vec<bool>,
    width: usize,
}

impl Peer {
    pub fn new(grid: &Grid) -> Self {
        let width = grid.cols() + 2;
        let mut open = vec![false; width * (grid.rows() + 2)];
        for row in 0..grid.rows() {
            for (col, value) in grid.row(row).into_iter().enumerate() {
                open[(row + 1) * width + col + 1] = value > 0;
            }
        }
        Self { open, width }
    }

    /// The steps of a shortest path without diagonals.
    pub fn bfs(&self, start: Cell, end: Cell) -> Option<f64> {
        let successors =
            |&from: &Node| MOVES[..4].iter().map(move |&by| moved(from, by)).filter(|&to| self.is_open(to));
        let end = node(end);
        bfs(&node(start), successors, |&at| at == end).map(|path| (path.len() - 1) as f64)
    }

    /// The least cost with diagonals that cut no corners.
    pub fn astar(&self, start: Cell, end: Cell) -> Option<f64> {
        let successors = |&from: &Node| {
            MOVES.iter().filter_map(move |&(down, right)| {
                let is_open = |by| self.is_open(moved(from, by));
                let is_straight = down == 0 || right == 0;
                let allowed =
                    is_open((down, right)) && (is_straight || is_open((down, 0)) && is_open((0, right)));
                allowed.then(|| (moved(from, (down, right)), if is_straight { STRAIGHT } else { DIAGONAL }))
            })
        };
        let end = node(end);
        let octile = |&(row, col): &Node| {
            let (down, right) = (u64::from(row.abs_diff(end.0)), u64::from(col.abs_diff(end.1)));
            STRAIGHT * down.max(right) + (DIAGONAL - STRAIGHT) * down.min(right)
        };
        astar(&node(start), successors, octile, |&at| at == end)
            .map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    }

    fn is_open(&self, (row, col): Node) -> bool {
        self.open[usize::from(row) * self.width + usize::from(col)]
    }
}

fn node(cell: Cell) -> Node {
    (cell.row() as u16 + 1, cell.col() as u16 + 1)
}

fn moved((row, col): Node, (down, right): (i16, i16)) -> Node {
    (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
}
