//! Following a line to its tips, to tell a drawn solution from walls, which branch.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bfs_maze_engine::{Bits, Cell, Direction};

pub struct Stroke {
    pub tips: [Cell; 2],
    /// From tip to tip, in steps across and down.
    pub length: usize,
}

impl Stroke {
    /// The longest way along the line that `pixel` is on.
    pub fn through(line: &Bits, pixel: Cell) -> Self {
        let (first, _) = farthest(line.clone(), pixel);
        let (second, length) = farthest(line.clone(), first);
        Self { tips: [first, second], length }
    }
}

fn farthest(mut unseen: Bits, from: Cell) -> (Cell, usize) {
    let (mut queue, mut last) = (BinaryHeap::from([Reverse((0, from))]), (from, 0));
    while let Some(Reverse((length, pixel))) = queue.pop() {
        if unseen.get(pixel) {
            unseen.set(pixel, false);
            last = (pixel, length);
            for (down, right) in Direction::ALL.map(Direction::offset) {
                let next = pixel.shifted(down, right);
                if unseen.get(next) {
                    queue.push(Reverse((length + (down.abs() + right.abs()) as usize, next)));
                }
            }
        }
    }
    last
}
