//! What kind of thing a step did.

use serde::Serialize;
use ts_rs::TS;

use super::Recording;
use crate::Cell;
use crate::search::cost::in_steps;
use crate::search::{Algorithm, Turn};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Event {
    /// Step 0: nothing is taken yet.
    #[default]
    Begin,
    /// A cell leaves the frontier and offers its neighbours.
    Take,
    /// The goal is taken.
    Arrive,
    /// The two sides have found their path.
    Meet,
    /// The last step of a search that finds no path.
    Exhausted,
    /// The wall follower has entered this cell by this turn.
    Turn { to: Turn },
    /// The wall follower has come full circle, although a path exists.
    Island,
    /// A dead end is filled.
    Fill,
    /// A cell that was left unfilled is entered, or the wall follower stands on the start.
    Walk,
    /// IDA* enters a cell whose f is within the bound.
    Deepen { bound: f64 },
    /// IDA* begins at the start with this bound.
    NewBound { bound: f64 },
}

impl Recording {
    pub(super) fn event(&self, step: u32) -> Event {
        let Some((_, cell)) = self.taken(step) else { return Event::Begin };
        match self.report.filter(|_| step == self.last_step()) {
            None => self.event_on_the_way(step, cell),
            Some(report) if report.gave_up.is_some() => Event::Island,
            Some(report) if report.cost.is_none() => Event::Exhausted,
            Some(report) if self.sides.len() == 2 && report.steps != Some(0) => Event::Meet,
            Some(_) => Event::Arrive,
        }
    }

    fn event_on_the_way(&self, step: u32, cell: Cell) -> Event {
        let round = self.round(step);
        match (self.algorithm(), round.bound.map(in_steps)) {
            (_, Some(bound)) if step == round.first_step => Event::NewBound { bound },
            (_, Some(bound)) => Event::Deepen { bound },
            (Some(Algorithm::WallFollower), _) if step > 1 => {
                Event::Turn { to: self.turns[step as usize - 2] }
            }
            (Some(Algorithm::DeadEndFilling), _) if self.node(step, cell).is_none() => Event::Fill,
            (Some(Algorithm::WallFollower | Algorithm::DeadEndFilling), _) => Event::Walk,
            _ => Event::Take,
        }
    }
}
