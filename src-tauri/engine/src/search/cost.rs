//! Costs as integers, so that equal paths tie exactly.

use crate::Direction;

pub type Cost = u64;

// DIAGONAL / STRAIGHT is a best approximation of √2. It orders any two paths as their real costs do,
// unless their diagonal parts differ by a million, and the dearest possible path fits in 52 bits.
pub const STRAIGHT: Cost = 1_136_689;
pub const DIAGONAL: Cost = 1_607_521;

/// The cost of one move onto plain floor.
pub const fn length(direction: Direction) -> Cost {
    if direction.is_diagonal() { DIAGONAL } else { STRAIGHT }
}

/// A cost as people count it, with 1 for a straight move.
pub fn in_steps(cost: Cost) -> f64 {
    cost as f64 / STRAIGHT as f64
}

/// A cost, and the changes of direction that decide between equal costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub cost: Cost,
    pub turns: u32,
}

impl Score {
    /// Of what cannot be reached. Adding to it never makes it less.
    pub const NEVER: Self = Self { cost: Cost::MAX, turns: 0 };

    #[inline]
    pub fn plus(self, other: Self) -> Self {
        Self { cost: self.cost.saturating_add(other.cost), turns: self.turns + other.turns }
    }
}

impl From<Cost> for Score {
    fn from(cost: Cost) -> Self {
        Self { cost, turns: 0 }
    }
}
