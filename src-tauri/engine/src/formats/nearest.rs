//! The nearest of several cells, by path.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::search::cost::{Cost, length};
use crate::{Bits, Cell, Diagonal, Grid};

/// Dijkstra's search, stopped at the first target. Nothing if none can be reached.
pub fn nearest(grid: &Grid, start: Cell, targets: &[Cell], diagonal: Diagonal) -> Option<Cell> {
    let mut is_target = Bits::new(grid.rows(), grid.cols());
    for &target in targets {
        is_target.set(target, true);
    }
    let mut done = Bits::new(grid.rows(), grid.cols());
    let mut frontier = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((cost, cell))) = frontier.pop() {
        if is_target.get(cell) {
            return Some(cell);
        }
        if done.get(cell) {
            continue;
        }
        done.set(cell, true);
        for direction in grid.moves(cell, diagonal) {
            let next = cell.step(direction);
            if !done.get(next) {
                frontier.push(Reverse((cost + length(direction) * Cost::from(grid.cost(next)), next)));
            }
        }
    }
    None
}
