//! Depth-first search.

use super::Path;
use super::came_from::CameFrom;
use super::order::Arrange;
use super::run::{Observer, Run};
use crate::leg::Leg;
use crate::{Bits, Result};

/// Finds some path, by always going on from the newest cell.
#[inline(never)]
pub fn search(leg: &Leg, order: impl Arrange, run: &mut Run<impl Observer>) -> Result<Option<Path>> {
    let mut frontier = vec![leg.start];
    let mut came_from = CameFrom::new(leg.grid, leg.start);
    let mut visited = Bits::new(leg.grid.rows(), leg.grid.cols());

    while let Some(current) = frontier.pop() {
        if visited.get(current) {
            continue;
        }
        if current == leg.end {
            run.arrive(current);
            return Ok(Some(came_from.path_to(current)));
        }
        visited.set(current, true);
        run.expand(current)?;
        // Backwards, so that the first direction ends up on top. A cell that is already on the stack
        // goes on again: that is what makes the search deep.
        for direction in order.arrange(leg.moves(current)).rev() {
            let next = current.step(direction);
            if !visited.get(next) {
                came_from.insert(next, direction);
                frontier.push(next);
                run.offer(next);
            }
        }
        // The older copies would pile up, so they are swept out before the stack grows.
        if frontier.capacity() - frontier.len() < 8 {
            frontier.retain(|&cell| !visited.get(cell));
            frontier.reserve(frontier.len() + 8);
        }
    }
    Ok(None)
}
