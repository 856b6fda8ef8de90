//! Undo and redo.

use std::collections::VecDeque;
use std::mem::{swap, take};
use std::sync::Arc;

use bfs_maze_engine::{Patch, Query};
use bfs_maze_formats::Maze;

use crate::document::Document;

/// The oldest changes are forgotten above this. The newest is kept whatever its size.
const MEMORY_LIMIT: usize = 512 << 20;

/// What a change replaced. Applying it swaps that with what is there now, so undo and redo are one.
pub enum Change {
    Edit(Difference),
    /// The maze at its other size, and the version that it had.
    Resize(Box<Maze>, u32),
    Replacement(Box<Document>),
}

/// What leads back from an edit.
pub struct Difference {
    pub cells: Patch,
    pub query: Query,
    pub version: u32,
}

impl Change {
    fn apply(&mut self, document: &mut Document) {
        let edit = match self {
            Self::Replacement(other) => return swap(&mut **other, document),
            Self::Resize(maze, version) => {
                swap(&mut **maze, &mut document.maze);
                return swap(version, &mut document.version);
            }
            Self::Edit(edit) => edit,
        };
        let maze = &mut document.maze;
        if !edit.cells.is_empty() {
            edit.cells = Arc::make_mut(&mut maze.map.grid).apply(&edit.cells);
        }
        swap(&mut edit.query, &mut maze.query);
        swap(&mut edit.version, &mut document.version);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Edit(edit) => edit.cells.bytes(),
                Self::Resize(maze, _) => maze.grid().bytes(),
                Self::Replacement(document) => {
                    let original = document.import.as_ref().and_then(|import| import.bytes.as_deref());
                    document.maze.grid().bytes() + original.map_or(0, Vec::len)
                }
            }
    }
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Change>,
    future: Vec<Change>,
    /// The future that the latest change did away with, in case that is taken back.
    lost_future: Vec<Change>,
    past_bytes: usize,
}

impl History {
    pub fn record(&mut self, change: Change) {
        self.lost_future = take(&mut self.future);
        self.push_past(change);
    }

    /// Puts `change` before all others.
    pub fn prepend(&mut self, change: Change) {
        self.past_bytes += change.bytes();
        self.past.push_front(change);
    }

    /// Makes `edit` part of the latest one, so that a whole stroke is undone at once.
    pub fn extend(&mut self, edit: Difference) {
        if let Some(Change::Edit(latest)) = self.past.back_mut() {
            self.past_bytes += edit.cells.bytes();
            latest.cells.append(edit.cells);
        }
    }

    /// Undoes the edit that was just made as if it had never been, and gives the cells that this changes.
    pub fn take_back(&mut self, document: &mut Document) -> Patch {
        let Some(mut change) = self.pop_past() else { return Patch::default() };
        change.apply(document);
        self.future = take(&mut self.lost_future);
        if let Change::Edit(edit) = change { edit.cells } else { Patch::default() }
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        self.past_bytes
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, document: &mut Document) -> bool {
        let Some(mut change) = self.pop_past() else { return false };
        change.apply(document);
        self.future.push(change);
        true
    }

    pub fn redo(&mut self, document: &mut Document) -> bool {
        let Some(mut change) = self.future.pop() else { return false };
        change.apply(document);
        self.push_past(change);
        true
    }

    /// The documents that undo or redo can bring back.
    pub fn documents(&mut self) -> impl Iterator<Item = &mut Document> {
        self.past.iter_mut().chain(&mut self.future).chain(&mut self.lost_future).filter_map(|change| {
            match change {
                Change::Replacement(document) => Some(&mut **document),
                Change::Edit(_) | Change::Resize(..) => None,
            }
        })
    }

    fn push_past(&mut self, change: Change) {
        self.past_bytes += change.bytes();
        while self.past_bytes > MEMORY_LIMIT
            && let Some(oldest) = self.past.pop_front()
        {
            self.past_bytes -= oldest.bytes();
        }
        self.past.push_back(change);
    }

    fn pop_past(&mut self) -> Option<Change> {
        self.past.pop_back().inspect(|change| self.past_bytes -= change.bytes())
    }
}
