//! Jump point search: A* that skips the cells where a shortest path has no reason to turn.
//!
//! Of all equal paths it follows only those that *sweep* first and go straight afterwards. A sweep is
//! diagonal or, without diagonals, vertical. From each cell of a sweep it *scans* straight ahead, a
//! word of cells at a time, for a jump point: a cell just past the corner of a wall. Only jump points
//! enter the frontier. See Harabor and Grastien, "Improving Jump Point Search" (2014).

use super::best_first::{Taken, Tree};
use super::cost::{Cost, STRAIGHT, length};
use super::run::{Observer, Run};
use crate::Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::moves::Moves;
use crate::{Bits, Cell, Diagonal, Direction};

/// Offers the jump points that can be reached from `current`.
pub fn expand<O: Observer>(tree: &mut Tree, current: Taken, run: &mut Run<O>) {
    let (maze, cell, cost) = (tree.maze, current.cell, current.label.cost());
    let mut onward = maze.moves(cell).0;
    if cell != maze.start {
        let arrived_by = current.label.arrived_by();
        onward &= turns(arrived_by, |direction| maze.grid.is_open(cell.step(direction)));
    }
    let mut jumper = Jumper { tree, run };
    for direction in Moves(onward) {
        // Each arm is compiled for its own direction.
        match direction {
            Right => drop(jumper.scan(cell, cost, Right)),
            Left => drop(jumper.scan(cell, cost, Left)),
            Down | Up if maze.diagonal == Diagonal::Never => {
                jumper.sweep(cell, cost, direction, [Right, Left])
            }
            Down => drop(jumper.scan(cell, cost, Down)),
            Up => drop(jumper.scan(cell, cost, Up)),
            DownRight => jumper.sweep(cell, cost, DownRight, [Right, Down]),
            DownLeft => jumper.sweep(cell, cost, DownLeft, [Left, Down]),
            UpLeft => jumper.sweep(cell, cost, UpLeft, [Left, Up]),
            UpRight => jumper.sweep(cell, cost, UpRight, [Right, Up]),
        }
    }
}

/// Straight on, and round any corner that was just passed. Anything else is quicker from the parent.
#[inline]
fn turns(arrived_by: Direction, is_open: impl Fn(Direction) -> bool) -> u8 {
    // Straight directions are 0 to 3, clockwise, and diagonal 4 + n lies between n and n + 1.
    let straight = |turn: u8| 1 << ((arrived_by as u8 + turn) % 4);
    let diagonal = |turn: u8| Direction::from_bits(4 + (arrived_by as u8 + turn) % 4);
    let clockwise = u8::from(!is_open(diagonal(1))) * (straight(1) | 1 << diagonal(0) as u8);
    let anticlockwise = u8::from(!is_open(diagonal(2))) * (straight(3) | 1 << diagonal(3) as u8);
    straight(0) | clockwise | anticlockwise
}

struct Jumper<'a, 'tree, 'run, O> {
    tree: &'a mut Tree<'tree>,
    run: &'a mut Run<'run, O>,
}

#[expect(clippy::inline_always, reason = "the direction must be a constant in each copy")]
impl<O: Observer> Jumper<'_, '_, '_, O> {
    /// Goes in `direction` as far as it can, with two scans from each cell.
    #[inline(always)]
    fn sweep(&mut self, mut cell: Cell, mut cost: Cost, direction: Direction, scans: [Direction; 2]) {
        let maze = self.tree.maze;
        loop {
            cell = cell.step(direction);
            cost += length(direction);
            if cell == maze.end {
                self.offer(cell, cost, direction);
                return;
            }
            let (first, second) = (self.scan(cell, cost, scans[0]), self.scan(cell, cost, scans[1]));
            if first == Scanned::Offered || second == Scanned::Offered {
                // The way back turns here.
                self.tree.label(cell, cost, direction);
            }
            let cuts_corner = direction.is_diagonal() && (first == Scanned::Wall || second == Scanned::Wall);
            if cuts_corner || !maze.grid.is_open(cell.step(direction)) {
                return;
            }
        }
    }

    /// Offers the end or the first jump point that lies straight ahead.
    #[inline(always)]
    fn scan(&mut self, from: Cell, cost: Cost, direction: Direction) -> Scanned {
        let maze = self.tree.maze;
        let (down, right) = direction.offset();
        let (bits, index, end) = if down == 0 {
            let bits = maze.grid.open();
            (bits, bits.index(from), bits.index(maze.end))
        } else {
            let bits = maze.grid.open_by_column();
            (bits, bits.index(from.transposed()), bits.index(maze.end.transposed()))
        };
        let ((stop, is_open), to_end) = if down + right > 0 {
            (next_stop(bits, index), end.wrapping_sub(index))
        } else {
            (previous_stop(bits, index), index.wrapping_sub(end))
        };
        if !is_open && to_end > stop {
            return if stop == 1 { Scanned::Wall } else { Scanned::Nothing };
        }
        let steps = stop.min(to_end);
        let cell = from.shifted(down * steps as i32, right * steps as i32);
        if self.offer(cell, cost + steps as Cost * STRAIGHT, direction) {
            Scanned::Offered
        } else {
            Scanned::Nothing
        }
    }

    #[inline]
    fn offer(&mut self, cell: Cell, cost: Cost, arrived_by: Direction) -> bool {
        let is_better = self.tree.offer(cell, cost, arrived_by);
        if is_better {
            self.run.offer(cell);
        }
        is_better
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Scanned {
    /// Not even one step was possible.
    Wall,
    Nothing,
    Offered,
}

/// Of the 57 cells that one read gives, the first is the one already stood on.
const STRIDE: usize = 56;

/// How far it is to the next wall or jump point in a row, and whether that cell is open.
#[inline]
fn next_stop(bits: &Bits, from: usize) -> (usize, bool) {
    let mut index = from;
    loop {
        let [above, here, below] = bits.three_rows_from(index);
        let past_corner = above & !(above << 1) | below & !(below << 1);
        let stops = (past_corner | !here) & ((1 << STRIDE) - 1) << 1;
        if stops != 0 {
            let steps = stops.trailing_zeros() as usize;
            return (index + steps - from, here >> steps & 1 == 1);
        }
        index += STRIDE;
    }
}

/// [`next_stop`] in the other direction.
#[inline]
fn previous_stop(bits: &Bits, from: usize) -> (usize, bool) {
    let mut index = from;
    loop {
        let [above, here, below] = bits.three_rows_from(index - STRIDE);
        let past_corner = above & !(above >> 1) | below & !(below >> 1);
        let stops = (past_corner | !here) & ((1 << STRIDE) - 1);
        if stops != 0 {
            let place = stops.ilog2() as usize;
            return (from - index + STRIDE - place, here >> place & 1 == 1);
        }
        index -= STRIDE;
    }
}
