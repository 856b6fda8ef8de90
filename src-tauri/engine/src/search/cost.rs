//! Costs as integers, so that equal paths tie exactly.

use std::f64::consts::SQRT_2;

use crate::{Cell, Direction, Grid};

pub type Cost = u64;

// DIAGONAL / STRAIGHT is a best approximation of √2. It orders any two paths as their real costs do,
// unless their diagonal parts differ by a million, and the dearest possible path fits in 52 bits.
pub const STRAIGHT: Cost = 1_136_689;
pub const DIAGONAL: Cost = 1_607_521;

/// The cost of one move onto plain floor.
pub const fn length(direction: Direction) -> Cost {
    if direction.is_diagonal() { DIAGONAL } else { STRAIGHT }
}

/// The terrain of each cell entered, times √2 for a diagonal move.
pub fn path_cost(grid: &Grid, path: &[Cell]) -> f64 {
    let (mut straight, mut diagonal) = (0_u64, 0_u64);
    for pair in path.windows(2) {
        let (down, right) = pair[0].offset_to(pair[1]);
        let sum = if down != 0 && right != 0 { &mut diagonal } else { &mut straight };
        *sum += u64::from(grid.cost(pair[1]));
    }
    straight as f64 + diagonal as f64 * SQRT_2
}
