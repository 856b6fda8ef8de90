//! Jump point search: A* that skips the cells where a shortest path has no reason to turn.
//!
//! Of all equal paths it follows only those that *sweep* first and go straight afterwards. A sweep is
//! diagonal or, without diagonals, vertical. From each cell of a sweep it *scans* straight ahead, a
//! word of cells at a time, for a jump point: a cell just past the corner of a wall. Only jump points
//! enter the frontier, and sweeps that pause. See Harabor and Grastien, "Improving Jump Point Search" (2014).

use super::best_first::{Taken, Tree};
use super::cost::{Cost, STRAIGHT, length};
use super::run::{Observer, Run};
use super::scan::{Scanner, Stop};
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::moves::Moves;
use crate::{Cell, Diagonal, Direction, Grid};

/// After this many steps away from the end, a sweep waits in the frontier, and often for good.
const PATIENCE: i32 = 16;

/// Offers the jump points that can be reached from `current`.
#[inline(always)]
pub fn expand<O: Observer>(tree: &mut Tree, current: Taken, run: &mut Run<O>) {
    let (leg, cell, cost) = (tree.leg, current.cell, current.label.cost());
    let sweeps_vertically = leg.diagonal == Diagonal::Never;
    let moves = |rule| Moves::at(leg.grid.open(), current.index, rule).0;
    let (mut onward, walls) = (moves(leg.diagonal), !moves(Diagonal::Always));
    if cost > 0 {
        onward &= turns(current.label.arrived_by(), walls, sweeps_vertically);
    }
    let mut jumper = Jumper { grid: leg.grid, end: leg.end, onward: Moves(onward), tree, run };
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

/// How far a sweep goes along one axis. It pauses level with the end, so its own scans need not look
/// for the end.
#[inline(always)]
fn steps_to_pause(step: i32, to_end: i32) -> i32 {
    match step * to_end {
        ahead @ 1.. => ahead,
        _ if step == 0 => i32::MAX,
        _ => PATIENCE,
    }
}

struct Jumper<'a, 'tree, 'run, O> {
    grid: &'a Grid,
    end: Cell,
    onward: Moves,
    tree: &'a mut Tree<'tree>,
    run: &'a mut Run<'run, O>,
}

impl<O: Observer> Jumper<'_, '_, '_, O> {
    #[inline(always)]
    fn straight(&mut self, cell: Cell, cost: Cost, direction: Direction) {
        if !self.onward.contains(direction) {
            return;
        }
        let mut stop = Scanner::new(self.grid, cell, direction).scan();
        let ((down, right), (end_down, end_right)) = (direction.offset(), cell.offset_to(self.end));
        let is_in_line_with_end = end_down * right == end_right * down;
        if is_in_line_with_end {
            // An end that lies behind wraps round to a distance that no scan reaches.
            let to_end = (end_down * down + end_right * right) as usize;
            if to_end < stop.steps {
                stop = Stop { steps: to_end, is_open: true };
            }
        }
        self.offer_stop(cell, cost, direction, stop);
    }

    /// Goes in `direction` to a wall or a pause, with two scans from each cell.
    #[inline(always)]
    fn sweep(&mut self, from: Cell, cost: Cost, direction: Direction, sides: [Direction; 2]) {
        if !self.onward.contains(direction) {
            return;
        }
        let ((down, right), (end_down, end_right)) = (direction.offset(), from.offset_to(self.end));
        let last = steps_to_pause(down, end_down).min(steps_to_pause(right, end_right));
        let after = |steps: i32| {
            (from.shifted(down * steps, right * steps), cost + steps as Cost * length(direction))
        };
        let (mut one, mut other) =
            (Scanner::new(self.grid, from, sides[0]), Scanner::new(self.grid, from, sides[1]));
        one.step(direction);
        for steps in 1..last {
            other.step(direction);
            let (first, second) = (one.scan(), other.scan());
            if first.is_open | second.is_open {
                let (cell, cost) = after(steps);
                // The way back turns here. If as good a way is known, the rest has been or will be seen.
                if !self.tree.label(cell, cost, direction) {
                    return;
                }
                self.offer_stop(cell, cost, sides[0], first);
                self.offer_stop(cell, cost, sides[1], second);
            }
            let is_shut = |stop: Stop| (stop.steps == 1) & !stop.is_open;
            let cuts_corner = direction.is_diagonal() & (is_shut(first) | is_shut(second));
            one.step(direction);
            if cuts_corner | !one.is_on_floor() {
                return;
            }
        }
        let (cell, cost) = after(last);
        self.offer(cell, cost, direction);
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
