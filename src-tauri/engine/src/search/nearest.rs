//! The nearest of several goals.

use std::collections::HashSet;

use super::Algorithm;
use super::best_first::{Scratch, Tree};
use super::order::Usual;
use super::run::{Run, Side};
use crate::leg::Leg;
use crate::{Cell, Progress, Result};

/// Dijkstra's search from the leg's start, until it has taken every goal of the least cost. Gives the first of
/// those in reading order, or nothing if no goal can be reached.
pub fn goal(leg: &Leg, goals: &[Cell], scratch: &mut Scratch, progress: &Progress) -> Result<Option<Cell>> {
    let goals: HashSet<Cell> = goals.iter().copied().collect();
    let mut tree = Tree::new(leg, &Algorithm::Dijkstra.into(), Side::Start, scratch);
    let (mut nearest, mut observer) = (None, ());
    let run = &mut Run::new(leg, &mut observer, progress);
    while let Some(current) = tree.take() {
        if nearest.is_some_and(|(cost, _)| cost < current.priority) {
            break;
        }
        if goals.contains(&current.cell) && nearest.is_none_or(|(_, cell)| current.cell < cell) {
            nearest = Some((current.priority, current.cell));
        }
        run.expand(current.cell)?;
        tree.offer_neighbours(current, Usual, |_, _| {});
    }
    Ok(nearest.map(|(_, cell)| cell))
}
