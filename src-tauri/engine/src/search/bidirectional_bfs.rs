//! Breadth-first search from both ends.

use std::collections::VecDeque;

use super::Path;
use super::came_from::CameFrom;
use super::order::Arrange;
use super::run::{Observer, Run, Side};
use crate::Result;
use crate::leg::Leg;

/// Finds a path with the fewest steps.
///
/// The sides take turns by whole rings. So while one side works, all of the other's frontier is
/// equally far from its root, and every contact gives a path of the same, least, length.
pub fn search(leg: &Leg, order: impl Arrange, run: &mut Run<impl Observer>) -> Result<Option<Path>> {
    if leg.start == leg.end {
        run.arrive(leg.end);
        return Ok(Some(vec![leg.end]));
    }
    let mut frontiers = Side::BOTH.map(|side| VecDeque::from([side.root(leg)]));
    let mut came_from = Side::BOTH.map(|side| CameFrom::new(leg.grid, side.root(leg)));

    while frontiers.iter().all(|frontier| !frontier.is_empty()) {
        let (this, other) = (run.side as usize, run.side.other() as usize);
        for _ in 0..frontiers[this].len() {
            let current = frontiers[this].pop_front().expect("the ring was counted");
            run.expand(current)?;
            for direction in order.arrange(leg.moves(current)) {
                let next = current.step(direction);
                if came_from[this].contains(next) {
                    continue;
                }
                came_from[this].insert(next, direction);
                frontiers[this].push_back(next);
                run.offer(next);
                if came_from[other].contains(next) {
                    let mut path = came_from[Side::Start as usize].path_to(next);
                    path.extend(came_from[Side::End as usize].way_back(next).skip(1));
                    return Ok(Some(path));
                }
            }
        }
        run.side = run.side.other();
    }
    Ok(None)
}
