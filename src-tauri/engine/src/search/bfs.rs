//! Breadth-first search, as the textbook has it.

use std::collections::VecDeque;

use super::Path;
use super::came_from::CameFrom;
use super::order::Arrange;
use super::run::{Observer, Run};
use crate::leg::Leg;
use crate::{Cell, Result};

/// Finds a path with the fewest steps. The queue hands out cells in order of their distance from the
/// start, so the first way found to a cell is a shortest one.
pub fn search(
    leg: &Leg,
    order: impl Arrange,
    is_goal: impl Fn(Cell) -> bool,
    run: &mut Run<impl Observer>,
) -> Result<Option<Path>> {
    let mut frontier = VecDeque::from([leg.start]);
    let mut came_from = CameFrom::new(leg.grid, leg.start);

    while let Some(current) = frontier.pop_front() {
        if is_goal(current) {
            run.arrive(current);
            return Ok(Some(came_from.path_to(current)));
        }
        run.expand(current)?;
        for direction in order.arrange(leg.moves(current)) {
            let next = current.step(direction);
            if !came_from.contains(next) {
                came_from.insert(next, direction);
                frontier.push_back(next);
                run.offer(next);
            }
        }
    }
    Ok(None)
}
