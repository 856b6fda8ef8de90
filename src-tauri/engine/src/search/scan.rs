//! How JPS looks along a row or a column: a word of cells at a time.

use crate::Bits;

/// Of the 57 cells that one read gives, one is the cell already stood on.
const STRIDE: usize = 56;

/// Where a scan stopped.
#[derive(Clone, Copy)]
pub struct Stop {
    pub steps: usize,
    /// At a jump point or the end, and not at a wall.
    pub is_open: bool,
}

/// Looks along a row of `bits` from the cell numbered `from`, for a wall, the cell numbered `end`, or
/// a jump point: a cell beside which a wall has just ended.
#[inline(always)]
pub fn scan(bits: &Bits, from: usize, end: usize, forwards: bool) -> Stop {
    let (stop, to_end) = if forwards {
        (ahead(bits, from), end.wrapping_sub(from))
    } else {
        (behind(bits, from), from.wrapping_sub(end))
    };
    Stop { steps: stop.steps.min(to_end), is_open: stop.is_open | (to_end < stop.steps) }
}

#[inline(always)]
fn ahead(bits: &Bits, from: usize) -> Stop {
    let mut passed = 0;
    loop {
        let [above, here, below] = bits.three_rows_from(from + passed);
        let past_corner = above & !(above << 1) | below & !(below << 1);
        let stops = (past_corner | !here) & ((1 << STRIDE) - 1) << 1;
        if stops != 0 {
            let place = stops.trailing_zeros() as usize;
            return Stop { steps: passed + place, is_open: here >> place & 1 == 1 };
        }
        passed += STRIDE;
    }
}

#[inline(always)]
fn behind(bits: &Bits, from: usize) -> Stop {
    let mut passed = STRIDE;
    loop {
        let [above, here, below] = bits.three_rows_from(from - passed);
        let past_corner = above & !(above >> 1) | below & !(below >> 1);
        let stops = (past_corner | !here) & ((1 << STRIDE) - 1);
        if stops != 0 {
            let place = stops.ilog2() as usize;
            return Stop { steps: passed - place, is_open: here >> place & 1 == 1 };
        }
        passed += STRIDE;
    }
}
