//! Undo and redo.

use std::collections::VecDeque;
use std::mem::swap;
use std::sync::Arc;

use bfs_maze_engine::{Cell, Diagonal};

use super::Document;

/// The oldest changes are forgotten above this. The newest is kept whatever its size.
const MEMORY_LIMIT: usize = 512 << 20;

/// What a change replaced. Applying it swaps that with what is there now, so undo and redo are one.
pub enum Change {
    Edit(Edit),
    Replacement(Document),
}

pub struct Edit {
    /// In the order of changing. A cell may come twice.
    pub cells: Vec<(Cell, u8)>,
    start: Cell,
    end: Cell,
    diagonal: Diagonal,
    version: u32,
}

impl Edit {
    /// Leads back to `document` as it is now, once the changed cells are added.
    pub fn back_to(document: &Document) -> Self {
        let maze = &document.maze;
        Self {
            cells: Vec::new(),
            start: maze.start,
            end: maze.end,
            diagonal: maze.diagonal,
            version: document.version,
        }
    }

    /// Whether an end or the diagonal rule has changed since.
    pub fn changes_rules(&self, Document { maze, .. }: &Document) -> bool {
        (self.start, self.end, self.diagonal) != (maze.start, maze.end, maze.diagonal)
    }
}

impl Change {
    fn apply(&mut self, document: &mut Document) {
        let edit = match self {
            Self::Replacement(other) => return swap(other, document),
            Self::Edit(edit) => edit,
        };
        let maze = &mut document.maze;
        if !edit.cells.is_empty() {
            let grid = Arc::make_mut(&mut maze.grid);
            edit.cells.reverse();
            for (cell, value) in &mut edit.cells {
                *value = grid.set(*cell, *value);
            }
        }
        swap(&mut edit.start, &mut maze.start);
        swap(&mut edit.end, &mut maze.end);
        swap(&mut edit.diagonal, &mut maze.diagonal);
        swap(&mut edit.version, &mut document.version);
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Edit(edit) => size_of_val(&edit.cells[..]),
                Self::Replacement(document) => {
                    document.maze.grid.bytes() + document.import.as_ref().map_or(0, |import| import.bytes())
                }
            }
    }
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Change>,
    future: Vec<Change>,
    past_bytes: usize,
}

impl History {
    pub fn record(&mut self, change: Change) {
        self.future.clear();
        self.push_past(change);
    }

    /// Puts `change` before all others.
    pub fn prepend(&mut self, change: Change) {
        self.past_bytes += change.bytes();
        self.past.push_front(change);
    }

    /// Makes `edit` part of the latest one, so that a whole stroke is undone at once.
    pub fn extend(&mut self, mut edit: Edit) {
        if let Some(Change::Edit(latest)) = self.past.back()
            && size_of_val(&latest.cells[..]) < MEMORY_LIMIT / 4
            && let Some(Change::Edit(mut latest)) = self.pop_past()
        {
            latest.cells.append(&mut edit.cells);
            edit = latest;
        }
        self.record(Change::Edit(edit));
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Whether the present document has no edit to undo, and nothing to redo.
    pub fn is_untouched(&self) -> bool {
        !self.can_redo() && !matches!(self.past.back(), Some(Change::Edit(_)))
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
        self.past.iter_mut().chain(&mut self.future).filter_map(|change| match change {
            Change::Replacement(document) => Some(document),
            Change::Edit(_) => None,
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
