//! A winding way from corner to corner, which obstacles and caves leave open.

use super::Random;
use crate::Cell;

/// How far a leg's middle may move aside, in hundredths of its length.
const BEND: i32 = 35;

/// Bends a straight line at its middle, then each half, until every leg is one step. So it winds at
/// every scale, as a river does. A cell may come more than once.
pub fn winding(rows: usize, cols: usize, random: &mut Random) -> Vec<Cell> {
    let mut here = Cell::new(0, 0);
    let mut way = vec![here];
    let mut ahead = vec![Cell::new(rows - 1, cols - 1)];
    while let Some(&goal) = ahead.last() {
        let (down, right) = here.offset_to(goal);
        if here.steps_to(goal) <= 1 {
            here = goal;
            way.push(goal);
            ahead.pop();
            continue;
        }
        let bend = random.below(2 * BEND as usize + 1) as i32 - BEND;
        let mut middle = |from: usize, along: i32, across: i32, side: usize| {
            let hundredths = 50 * along + bend * across + random.below(100) as i32;
            (from as i32 + hundredths.div_euclid(100)).clamp(0, side as i32 - 1) as usize
        };
        ahead.push(Cell::new(middle(here.row(), down, right, rows), middle(here.col(), right, -down, cols)));
    }
    way
}
