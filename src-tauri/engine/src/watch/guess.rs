//! "Which is next?": whether a cell is the one that the next step takes, and why.

use serde::Serialize;
use ts_rs::TS;

use super::{Node, Recording};
use crate::Cell;
use crate::search::{Algorithm, Order};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Guess {
    pub cell: Cell,
    pub reason: Reason,
    /// What the search knows of the cell, if it has seen it.
    pub guessed: Option<Node>,
    /// What the next step takes, if there is one.
    pub next: Option<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GuessReason")]
pub enum Reason {
    /// The guess is right.
    Next,
    /// The search has ended.
    Finished,
    Wall,
    Visited,
    NotInFrontier,
    /// It waits in the frontier of the side whose turn it is not.
    OtherSide,
    /// It waits behind the next cell in the queue, or under it in the stack.
    FurtherBack,
    HigherPriority,
    /// Its priority is the least, and the tie rule picks another.
    LostTie,
    /// The search has no frontier, and its rule leads elsewhere. The next step's event says how.
    AgainstRule,
}

impl Recording {
    /// Is `cell` the one that `step + 1` takes?
    pub fn guess(&self, step: u32, cell: Cell) -> Guess {
        let next = self.taken_node(step.saturating_add(1));
        let on_its_side = next.and_then(|next| self.node_of_side(next.side, step, cell));
        let guessed = on_its_side.or_else(|| self.node(step, cell));
        let reason = next.map_or(Reason::Finished, |next| self.reason(step, cell, guessed, &next));
        Guess { cell, reason, guessed, next }
    }

    fn reason(&self, step: u32, cell: Cell, guessed: Option<Node>, next: &Node) -> Reason {
        let is_waiting = |node: &Node| self.sides[self.slot(node.side)].1.is_waiting(self.number(cell), step);
        match guessed {
            _ if cell == next.cell => Reason::Next,
            _ if !self.grid.is_open(cell) => Reason::Wall,
            // It alone may come back to a cell at any time.
            _ if self.algorithm() == Some(Algorithm::WallFollower) => Reason::AgainstRule,
            _ if self.order() == Some(Order::None) => {
                let is_visited = self.taken_in_round(step + 1).any(|taken| taken == cell);
                if is_visited { Reason::Visited } else { Reason::AgainstRule }
            }
            None => Reason::NotInFrontier,
            Some(node) if !is_waiting(&node) => Reason::Visited,
            Some(node) if node.side != next.side => Reason::OtherSide,
            Some(_) if self.order() != Some(Order::Priority) => Reason::FurtherBack,
            Some(node) if node.priority() > next.priority() => Reason::HigherPriority,
            Some(_) => Reason::LostTie,
        }
    }
}
