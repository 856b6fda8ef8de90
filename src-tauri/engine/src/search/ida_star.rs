//! Iterative-deepening A*: depth-first rounds, each within a higher bound on cost plus estimate.
//!
//! The textbook's form can take exponential time, so this one has two brakes. It remembers the least cost of
//! each cell, and so enters none twice in a round. And as a large maze can need millions of rounds, it stops
//! after [`MOST_STEPS`] and leaves the search to A*.

use std::collections::HashMap;

use super::Path;
use super::cost::{Cost, length};
use super::options::Algorithm;
use super::order::Arrange;
use super::ranking::Ranking;
use super::run::{Observer, Run, Side};
use crate::Result;
use crate::leg::Leg;

const MOST_STEPS: usize = 100_000;

pub enum Outcome {
    /// A least-cost path, or nothing if there is none.
    Answer(Option<Path>),
    OutOfSteps,
}

/// Each bound is the least f that the round before cut off. So no cheaper way to a cell can turn up once
/// it has been entered, and that holds for the end too.
pub fn search(leg: &Leg, order: impl Arrange, run: &mut Run<impl Observer>) -> Result<Outcome> {
    let ranking = Ranking::new(leg, &Algorithm::IdaStar.into(), Side::Start);
    // For each cell, its least cost and the bound of the last round that entered it.
    let mut entered = HashMap::new();
    let mut next_bound = Some(ranking.estimate(leg.start));

    while let Some(bound) = next_bound.take() {
        run.observer.restarted(Some(bound));
        let (mut path, mut stack) = (Path::new(), vec![(leg.start, 0, 0)]);
        while let Some((current, cost, depth)) = stack.pop() {
            if entered.insert(current, (cost, bound)) == Some((cost, bound)) {
                continue;
            }
            path.truncate(depth);
            path.push(current);
            if current == leg.end {
                run.arrive(current);
                return Ok(Outcome::Answer(Some(path)));
            }
            run.expand(current)?;
            if run.expanded == MOST_STEPS {
                return Ok(Outcome::OutOfSteps);
            }
            // Backwards, so that the first direction ends up on top.
            for direction in order.arrange(leg.moves(current)).rev() {
                let next = current.step(direction);
                let cost = cost + length(direction) * Cost::from(leg.grid.cost(next));
                if entered.get(&next).is_some_and(|&(least, round)| least < cost || round == bound) {
                    continue;
                }
                let f = ranking.priority(next, cost);
                if f <= bound {
                    stack.push((next, cost, depth + 1));
                    run.offer(next);
                } else if next_bound.is_none_or(|least| f < least) {
                    next_bound = Some(f);
                }
            }
        }
    }
    Ok(Outcome::Answer(None))
}
