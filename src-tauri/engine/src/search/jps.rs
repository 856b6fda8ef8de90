//! Jump point search: A* that skips the cells where a shortest path has no reason to turn.
//!
//! Of all equal paths it follows only those that *sweep* first and go straight afterwards. A sweep is
//! diagonal or, without diagonals, vertical. From each cell of a sweep it *scans* straight ahead, a
//! word of cells at a time, for a jump point: a cell just past the corner of a wall. Only jump points
//! enter the frontier, and sweeps that stray. See Harabor and Grastien, "Improving Jump Point Search" (2014).

use super::best_first::{Taken, Tree};
use super::cost::{Cost, STRAIGHT, length};
use super::run::{Observer, Run};
use super::scan::{Stop, scan};
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::moves::Moves;
use crate::{Cell, Diagonal, Direction, Grid};

/// A sweep that has strayed this far above the best priority waits in the frontier, and often for good.
const PATIENCE: Cost = 16 * STRAIGHT;

/// Offers the jump points that can be reached from `current`.
#[inline]
pub fn expand<O: Observer>(tree: &mut Tree, current: Taken, run: &mut Run<O>) {
    let (maze, cell, cost) = (tree.maze, current.cell, current.label.cost());
    let sweeps_vertically = maze.diagonal == Diagonal::Never;
    let mut onward = maze.moves(cell).0;
    if cell != maze.start {
        let walls = !maze.grid.moves(cell, Diagonal::Always).0;
        onward &= turns(current.label.arrived_by(), walls, sweeps_vertically);
    }
    let mut jumper = Jumper {
        grid: &maze.grid,
        end: maze.end,
        onward: Moves(onward),
        limit: current.priority + PATIENCE,
        tree,
        run,
    };
    // Written out, so that each call is compiled for its own direction.
    jumper.straight(cell, cost, Right);
    jumper.straight(cell, cost, Left);
    if sweeps_vertically {
        jumper.sweep(cell, cost, Down, [Right, Left]);
        jumper.sweep(cell, cost, Up, [Right, Left]);
        return;
    }
    jumper.straight(cell, cost, Down);
    jumper.straight(cell, cost, Up);
    jumper.sweep(cell, cost, DownRight, [Right, Down]);
    jumper.sweep(cell, cost, DownLeft, [Left, Down]);
    jumper.sweep(cell, cost, UpLeft, [Left, Up]);
    jumper.sweep(cell, cost, UpRight, [Right, Up]);
}

/// The directions worth trying from a cell, given the `walls` around it. Any other is as quick from
/// its parent.
#[inline]
fn turns(arrived_by: Direction, walls: u8, sweeps_vertically: bool) -> u8 {
    // Straight directions are 0 to 3, clockwise, and diagonal 4 + n lies between n and n + 1.
    let straight = |turn: u8| 1 << ((arrived_by as u8 + turn) % 4);
    let diagonal = |turn: u8| straight(turn) << 4;
    if arrived_by.is_diagonal() {
        return diagonal(0) | straight(0) | straight(1);
    }
    if sweeps_vertically && matches!(arrived_by, Down | Up) {
        return !straight(2);
    }
    let round_right = u8::from(walls & diagonal(1) != 0) * (straight(1) | diagonal(0));
    let round_left = u8::from(walls & diagonal(2) != 0) * (straight(3) | diagonal(3));
    straight(0) | round_right | round_left
}

struct Jumper<'a, 'tree, 'run, O> {
    grid: &'a Grid,
    end: Cell,
    onward: Moves,
    /// The priority above which a sweep stops to wait.
    limit: Cost,
    tree: &'a mut Tree<'tree>,
    run: &'a mut Run<'run, O>,
}

impl<O: Observer> Jumper<'_, '_, '_, O> {
    #[inline(always)]
    fn straight(&mut self, cell: Cell, cost: Cost, direction: Direction) {
        if !self.onward.contains(direction) {
            return;
        }
        let stop = self.scan(cell, direction);
        self.offer_stop(cell, cost, direction, stop);
    }

    /// Goes in `direction` as far as it can, with two scans from each cell.
    #[inline(always)]
    fn sweep(&mut self, mut cell: Cell, mut cost: Cost, direction: Direction, [one, other]: [Direction; 2]) {
        if !self.onward.contains(direction) {
            return;
        }
        for steps in 1_u32.. {
            cell = cell.step(direction);
            cost += length(direction);
            if cell == self.end || steps % 8 == 0 && self.tree.priority(cell, cost) > self.limit {
                self.offer(cell, cost, direction);
                return;
            }
            let (first, second) = (self.scan(cell, one), self.scan(cell, other));
            if first.is_open | second.is_open {
                // The way back turns here. If as good a way is known, the rest has been or will be seen.
                if !self.tree.label(cell, cost, direction) {
                    return;
                }
                self.offer_stop(cell, cost, one, first);
                self.offer_stop(cell, cost, other, second);
            }
            let is_shut = |stop: Stop| (stop.steps == 1) & !stop.is_open;
            let cuts_corner = direction.is_diagonal() & (is_shut(first) | is_shut(second));
            if cuts_corner | !self.grid.is_open(cell.step(direction)) {
                return;
            }
        }
    }

    #[inline(always)]
    fn scan(&self, from: Cell, direction: Direction) -> Stop {
        let (bits, from, end) = match direction {
            Right | Left => (self.grid.open(), from, self.end),
            _ => (self.grid.open_by_column(), from.transposed(), self.end.transposed()),
        };
        scan(bits, bits.index(from), bits.index(end), matches!(direction, Right | Down))
    }

    #[inline(always)]
    fn offer_stop(&mut self, from: Cell, cost: Cost, direction: Direction, Stop { steps, is_open }: Stop) {
        if is_open {
            let (down, right) = direction.offset();
            let cell = from.shifted(down * steps as i32, right * steps as i32);
            self.offer(cell, cost + steps as Cost * STRAIGHT, direction);
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, cost: Cost, arrived_by: Direction) {
        if self.tree.offer(cell, cost, arrived_by) {
            self.run.offer(cell);
        }
    }
}
