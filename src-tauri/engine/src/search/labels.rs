//! What a best-first search knows of each cell, in one word.

use super::cost::Cost;
use crate::{Bits, Direction};

/// From the top: the search's number (8 bits), closed (1), the cost inverted (52), the last move (3).
///
/// In this order a larger label is a better one, and one comparison asks "did an earlier search leave
/// this, or else is the cell open and dearer?". So nothing is cleared between searches.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Label(u64);

const SEARCH_SHIFT: u32 = 56;
const CLOSED: u64 = 1 << 55;
const COST_MASK: u64 = (1 << 52) - 1;

impl Label {
    pub fn cost(self) -> Cost {
        !self.0 >> 3 & COST_MASK
    }

    pub fn arrived_by(self) -> Direction {
        Direction::from_bits(self.0 as u8)
    }
}

/// Cells are numbered by [`Bits::index`].
#[derive(Default)]
pub struct Labels {
    words: Vec<u64>,
    /// The worst label of the current search.
    floor: u64,
}

impl Labels {
    /// Forgets every label.
    pub fn restart(&mut self, layout: &Bits) {
        if self.words.len() != layout.index_count() || self.floor >> SEARCH_SHIFT == 0xff {
            *self = Self { words: vec![0; layout.index_count()], floor: 0 };
        }
        self.floor += 1 << SEARCH_SHIFT;
    }

    pub fn get(&self, index: usize) -> Option<Label> {
        Some(Label(self.words[index])).filter(|label| label.0 >= self.floor)
    }

    /// Whether `cost` would be news for this cell.
    #[inline]
    pub fn can_improve(&self, index: usize, cost: Cost) -> bool {
        self.word(cost) > self.words[index]
    }

    /// [`can_improve`](Self::can_improve) for three cells in a row, without a branch.
    #[inline]
    pub fn can_improve_three(&self, first: usize, costs: [Cost; 3]) -> [bool; 3] {
        let words = &self.words[first..first + 3];
        std::array::from_fn(|i| self.word(costs[i]) > words[i])
    }

    #[inline]
    pub fn set(&mut self, index: usize, cost: Cost, arrived_by: Direction) {
        self.words[index] = self.word(cost) | arrived_by as u64;
    }

    /// Makes a cell's label final and returns it, unless it was final already.
    #[inline]
    pub fn close(&mut self, index: usize) -> Option<Label> {
        let word = self.words[index];
        self.words[index] = word | CLOSED;
        (word & CLOSED == 0).then_some(Label(word))
    }

    fn word(&self, cost: Cost) -> u64 {
        self.floor + (COST_MASK << 3) - (cost << 3)
    }
}
