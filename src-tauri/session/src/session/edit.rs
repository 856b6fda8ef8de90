//! Changing the maze in place, and going back and forth through those changes.

use std::sync::Arc;

use bfs_maze_engine::{Cell, Diagonal};
use rand::Rng;

use super::Session;
use crate::document::{Document, fresh_number};
use crate::history::{Change, Difference, History};
use crate::jobs::Stopping;
use crate::results::Changed;
use crate::stroke::{self, Effect, Stroke, Tool};
use crate::{Error, Result};

pub enum Edit {
    /// Adds or removes a wall, and begins a stroke that goes on doing the same.
    Toggle(Cell),
    Begin(Tool, Cell),
    /// Drags through these cells, unless something else has changed the maze since the stroke began.
    Extend(Vec<Cell>),
    Undo,
    Redo,
}

impl Session {
    pub fn edit(&mut self, edit: &Edit) {
        match edit {
            Edit::Undo => self.travel(History::undo),
            Edit::Redo => self.travel(History::redo),
            _ => {
                let Some((stroke, cells)) = self.stroke_of(edit) else { return };
                let effect = stroke.effect(self.maze(), cells);
                let is_in_history = stroke.is_in_history || effect.is_some();
                if let Some(effect) = effect {
                    self.apply(effect, stroke.is_in_history);
                }
                self.stroke =
                    Some(Stroke { at: cells.last().copied().unwrap_or(stroke.at), is_in_history, ..stroke });
            }
        }
    }

    /// If `edit` will write to a large grid that a job still holds, stops that job.
    pub(crate) fn make_way_for(&mut self, edit: &Edit) -> Option<Stopping> {
        let writes = || match edit {
            Edit::Undo => self.history.can_undo(),
            Edit::Redo => self.history.can_redo(),
            _ => matches!(
                self.stroke_of(edit).and_then(|(it, cells)| it.effect(self.maze(), cells)),
                Some(Effect::Cells(..))
            ),
        };
        let is_in_the_way = self.is_large() && Arc::strong_count(self.maze().grid()) > 1 && writes();
        is_in_the_way.then(|| self.free_grid())?
    }

    /// The stroke that an edit belongs to, and the cells that it drags through.
    fn stroke_of<'a>(&self, edit: &'a Edit) -> Option<(Stroke, &'a [Cell])> {
        match *edit {
            Edit::Toggle(cell) => Some((Stroke::new(Tool::toggling(self.maze(), cell), cell), &[])),
            Edit::Begin(tool, cell) => Some((Stroke::new(tool, cell), &[])),
            Edit::Extend(ref cells) => Some((self.stroke?, cells)),
            Edit::Undo | Edit::Redo => None,
        }
    }

    /// The click that Random obstacle stands for.
    pub fn random_obstacle(&self, rng: &mut impl Rng) -> Result<Edit> {
        stroke::random_free_cell(self.maze(), rng).map(Edit::Toggle).ok_or(Error::Full)
    }

    pub fn set_diagonal(&mut self, diagonal: Diagonal) {
        if diagonal != self.maze().diagonal() {
            self.apply(Effect::Query(self.maze().query.clone().diagonal(diagonal)), false);
        }
    }

    /// If it `continues` a stroke, it is undone together with that.
    fn apply(&mut self, effect: Effect, continues: bool) {
        let Document { maze, version, .. } = &mut self.document;
        let mut back = Difference { cells: Vec::new(), query: maze.query.clone(), version: *version };
        *version = fresh_number();
        match effect {
            Effect::Cells(cells, value) => {
                let grid = Arc::make_mut(&mut maze.map.grid);
                back.cells
                    .extend(cells.into_iter().filter_map(|cell| Some((cell, grid.set(cell, value).ok()?))));
                self.changed(Changed::Cells(&back.cells));
            }
            Effect::Query(query) => {
                maze.query = query;
                self.changed(Changed::Query);
            }
        }
        if continues {
            self.history.extend(back);
        } else {
            self.history.record(Change::Edit(back));
        }
        self.replaced.drawing = None;
    }

    /// Goes back to the drawing that was replaced, however many new mazes have followed it.
    pub fn undo_replacement(&mut self) {
        let Some(drawing) = self.replaced.drawing else { return };
        while self.document.id != drawing && self.history.can_undo() {
            self.travel(History::undo);
        }
    }

    fn travel(&mut self, step: fn(&mut History, &mut Document) -> bool) {
        let id = self.document.id;
        if !step(&mut self.history, &mut self.document) {
            return;
        }
        self.replaced.drawing = None;
        if self.document.id == id {
            return self.changed(Changed::Anything);
        }
        self.history.documents().filter(|left| left.id == id).for_each(|left| self.replaced.keep(left));
        self.changed(Changed::Document);
    }
}
