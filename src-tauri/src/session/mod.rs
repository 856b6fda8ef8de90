//! Everything that the window shows, and what each action does to it. No Tauri and no threads here.

mod answer;
mod document;
mod edit;
mod files;
mod history;
mod job;
mod reading;
mod scene;
mod source;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod watch;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use bfs_maze_engine::draw::Frame;
use bfs_maze_engine::generate::{self, Recipe};
use bfs_maze_engine::search::{Options, Report};
use bfs_maze_engine::{Error, Maze, Result};

use crate::status::{JobKind, Notice};
use answer::Answer;
pub use document::{Document, File};
use edit::Stroke;
pub use edit::Tool;
pub use files::{Decision, Stamp, has_extension};
use history::{Change, History};
use job::Job;
pub use job::{PROGRESS_INTERVAL, Work};
use reading::Candidate;
pub use reading::Preview;
#[cfg(test)]
pub use scene::Details;
pub use scene::Layer;
pub use source::{Account, Source};
pub use turn::Turn;
use watch::Playback;

pub struct Session {
    document: Document,
    history: History,
    stroke: Option<Stroke>,
    /// The latest frame of the bare grid. An edit redraws only its own rows of it.
    backdrop: Option<Frame>,
    options: Options,
    answer: Option<Arc<Answer>>,
    shows_distances: bool,
    playback: Option<Playback>,
    comparison: Option<Vec<Report>>,
    /// Whether each change is followed by a new search.
    is_live: bool,
    job: Option<Job>,
    /// What will be opened once the person has decided about the unsaved work.
    waiting: Option<Source>,
    /// The readings of a file for a person to pick from.
    candidates: Vec<Candidate>,
    /// It runs beside `job`, since an edit must not cancel it.
    export: Option<Job>,
    /// What the latest action has to say.
    failure: Option<Error>,
    notice: Option<Notice>,
    serial: u32,
    picture: u32,
}

impl Default for Session {
    fn default() -> Self {
        Self::with(Document::saved(Maze::empty(10, 10).expect("a valid size"), None))
    }
}

impl Session {
    pub fn with(document: Document) -> Self {
        Self {
            document,
            history: History::default(),
            stroke: None,
            backdrop: None,
            options: Options::default(),
            answer: None,
            shows_distances: false,
            playback: None,
            comparison: None,
            is_live: false,
            job: None,
            waiting: None,
            candidates: Vec::new(),
            export: None,
            failure: None,
            notice: None,
            serial: 0,
            picture: 0,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn maze(&self) -> &Maze {
        &self.document.maze
    }

    pub fn options(&self) -> Options {
        self.options
    }

    /// Does one of the user's actions, whose words replace those of the last. A panic becomes a failure.
    pub fn act(&mut self, action: impl FnOnce(&mut Self) -> Result<()>) {
        (self.failure, self.notice) = (None, None);
        if let Err(error) = catch_unwind(AssertUnwindSafe(|| action(self))).unwrap_or(Err(Error::Internal)) {
            self.fail(error);
        }
    }

    pub fn fail(&mut self, error: Error) {
        self.failure = Some(error);
    }

    pub fn tell(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub fn init_maze(&mut self, rows: usize, cols: usize) -> Result<()> {
        let maze = Maze { diagonal: self.maze().diagonal, ..Maze::empty(rows, cols)? };
        if self.document.file.is_none() && maze == *self.maze() {
            // Nothing to undo.
            self.maze_replaced();
        } else {
            self.replace(Document::saved(maze, None));
        }
        Ok(())
    }

    pub fn generate(&mut self, recipe: Recipe) {
        self.start_job(
            JobKind::Generate,
            move |progress| generate::generate(&recipe, progress),
            Self::adopt_generated,
        );
    }

    fn adopt_generated(&mut self, maze: Maze) {
        self.replace(Document::unsaved(Maze { diagonal: self.maze().diagonal, ..maze }, None));
    }

    /// Puts a new maze on screen. Undo brings back the old one, with its file.
    pub fn replace(&mut self, document: Document) {
        let old = std::mem::replace(&mut self.document, document);
        self.history.record(Change::Replacement(old));
        self.maze_replaced();
    }

    pub fn undo(&mut self) {
        self.travel(History::undo);
    }

    pub fn redo(&mut self) {
        self.travel(History::redo);
    }

    /// Notes that `file` now holds `snapshot`, however far the session has moved on since.
    pub fn mark_saved(&mut self, snapshot: &Document, file: File) {
        for document in self.history.documents().chain([&mut self.document]) {
            if document.id == snapshot.id {
                (document.file, document.saved_version) = (Some(file.clone()), Some(snapshot.version));
            } else if document.file.as_ref() == Some(&file) {
                document.saved_version = None;
            }
        }
    }

    fn travel(&mut self, step: fn(&mut History, &mut Document) -> bool) {
        let id = self.document.id;
        self.release_grid();
        if step(&mut self.history, &mut self.document) {
            if self.document.id == id { self.maze_changed() } else { self.maze_replaced() }
        }
    }

    fn maze_replaced(&mut self) {
        self.is_live = false;
        self.shows_distances = false;
        self.maze_changed();
    }
}
