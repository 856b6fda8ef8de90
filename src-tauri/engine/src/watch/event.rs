//! What kind of thing a step did.

use serde::Serialize;
use ts_rs::TS;

use super::Recording;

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
    /// A cell that was left unfilled is entered.
    Walk,
    /// IDA* enters a cell whose f is within the bound.
    Deepen { bound: f64 },
    /// IDA* begins at the start with this bound.
    NewBound { bound: f64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Turn {
    Right,
    Ahead,
    Left,
    Back,
}

impl Recording {
    pub(super) fn event(&self, step: u32) -> Event {
        match self.report.filter(|_| step == self.last_step()) {
            _ if step == 0 => Event::Begin,
            None => Event::Take,
            Some(report) if report.gave_up.is_some() => Event::Island,
            Some(report) if report.cost.is_none() => Event::Exhausted,
            Some(report) if self.sides.len() == 2 && report.steps != Some(0) => Event::Meet,
            Some(_) => Event::Arrive,
        }
    }
}
