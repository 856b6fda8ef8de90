//! Reading is choosing. Readers propose whole readings, each with its evidence, and this weighs them: one clear
//! winner is the answer, and otherwise the best few are the question.

use std::cmp::Reverse;

use bfs_maze_engine::Cell;

use crate::{Doubt, Error, Imported, Question, ReadOptions, Reading, Result};

/// A winner leads every reading with another answer by this much.
pub const CLEAR_LEAD: i32 = 3;
const MOST_CHOICES: usize = 8;

/// One named thing that a file shows for a reading, or against it.
pub trait Evidence {
    /// Above 0 it speaks for the reading. [`CLEAR_LEAD`] is enough to decide by itself.
    fn weight(&self) -> i32;

    /// What has to be asked before a reading with this evidence can be an answer, however it scores.
    fn doubt(&self) -> Option<Doubt>;
}

/// One whole way to read a file: its grid, its walls and its ends.
pub struct Proposal<E> {
    pub imported: Imported,
    pub evidence: Vec<E>,
    /// With these options, this reading is the answer.
    pub options: ReadOptions,
}

impl<E: Evidence> Proposal<E> {
    pub fn score(&self) -> i32 {
        self.evidence.iter().map(E::weight).sum()
    }

    pub fn doubt(&self) -> Option<Doubt> {
        self.evidence.iter().find_map(E::doubt)
    }
}

/// `difference` says in what two readings differ, or nothing if they give the same answer. `places` could be ends.
/// Of equal proposals the earlier counts first. With none, the file is no maze.
pub fn decide<E: Evidence>(
    mut proposals: Vec<Proposal<E>>,
    places: Vec<Cell>,
    difference: impl Fn(&Proposal<E>, &Proposal<E>) -> Option<Doubt>,
) -> Result<Imported> {
    proposals.sort_by_key(|proposal| Reverse(proposal.score()));
    let best = proposals.first().ok_or(Error::UnknownFormat)?;
    let mut rivals = proposals[1..].iter().take_while(|rival| best.score() - rival.score() < CLEAR_LEAD);
    let Some(doubt) = best.doubt().or_else(|| rivals.find_map(|rival| difference(best, rival))) else {
        return Ok(proposals.swap_remove(0).imported);
    };
    let mut distinct: Vec<&Proposal<E>> = Vec::new();
    for proposal in &proposals {
        let is_new =
            |other: &&Proposal<E>| other.options != proposal.options && difference(other, proposal).is_some();
        if distinct.len() < MOST_CHOICES && distinct.iter().all(is_new) {
            distinct.push(proposal);
        }
    }
    let choices = distinct.iter().map(|proposal| proposal.options.clone()).collect();
    let draft = Some(best.imported.maze.map.clone());
    let symbols =
        if let Reading::Text(text) = &best.imported.reading { text.symbols.clone() } else { Vec::new() };
    Err(Question { doubt, choices, places, symbols, draft }.into())
}
