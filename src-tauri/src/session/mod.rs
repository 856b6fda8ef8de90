//! Everything that the window shows, and what each action does to it. No Tauri and no threads here.

mod answer;
mod document;
mod edit;
mod file;
mod files;
mod history;
mod job;
mod made;
mod outside;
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
use bfs_maze_engine::generate;
use bfs_maze_engine::search::{Options, Report};
use bfs_maze_engine::{Error, Maze, Result};

use crate::status::{JobKind, Notice};
use answer::Answer;
pub use document::Document;
use edit::Stroke;
pub use edit::Tool;
pub use file::{Checksum, File, has_extension, name_of};
pub use files::{Decision, Stamp};
use history::{Change, History};
use job::Job;
pub use job::{PROGRESS_INTERVAL, Work};
pub use made::{Made, RecipeForm};
use reading::Candidate;
pub use reading::{Preview, Thumbnail};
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
    waiting: Option<Document>,
    /// Whether the person is being asked about edits both here and in the file.
    conflict: bool,
    /// Unsaved mazes that have left the screen and are not yet on disk, oldest first.
    pub replaced: Vec<Document>,
    /// The drawing that was replaced, until work begins on what took its place.
    last_drawing: Option<u32>,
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
            conflict: false,
            replaced: Vec::new(),
            last_drawing: None,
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
        self.document.algorithm.map_or(self.options, Options::from)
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

    /// Unless it `keeps_rules`, the search and the diagonal rule become the classic page's.
    pub fn init_maze(&mut self, rows: usize, cols: usize, keeps_rules: bool) -> Result<()> {
        let mut maze = Maze::empty(rows, cols)?;
        if keeps_rules {
            maze.diagonal = self.document.lasting_rule();
        } else {
            self.options = Options::default();
        }
        if self.document.file.is_none() && self.document.made.is_none() && maze == *self.maze() {
            // Nothing to undo.
            self.document.saved_version = Some(self.document.version);
            self.maze_replaced();
            self.offer_undo();
        } else {
            self.replace(Document::saved(maze, None));
        }
        Ok(())
    }

    pub fn generate(&mut self, form: RecipeForm) -> Result<()> {
        let recipe = form.recipe(&self.maze().grid)?;
        self.start_job(
            JobKind::Generate,
            move |progress| generate::generate(&recipe, progress),
            |session, maze| session.adopt_generated(maze, form),
        );
        Ok(())
    }

    fn adopt_generated(&mut self, maze: Maze, form: RecipeForm) {
        let maze = Maze { diagonal: self.document.lasting_rule(), ..maze };
        self.replace(Document { made: Some(Made::Recipe { form }), ..Document::unsaved(maze, None) });
    }

    /// Puts a new maze on screen. Undo brings back the old one, with its file.
    pub fn replace(&mut self, document: Document) {
        let old = std::mem::replace(&mut self.document, document);
        if old.is_drawing() {
            self.last_drawing = Some(old.id);
        }
        self.keep(old.clone());
        self.history.record(Change::Replacement(old));
        self.maze_replaced();
        self.offer_undo();
    }

    fn offer_undo(&mut self) {
        if self.last_drawing.is_some() {
            self.tell(Notice::Replaced);
        }
    }

    /// Queues a maze that has left the screen for the store of earlier mazes.
    fn keep(&mut self, document: Document) {
        if document.is_unsaved() {
            self.replaced.retain(|queued| queued.version != document.version);
            self.replaced.push(Document { import: None, ..document });
        }
    }

    /// Lets Undo go back beyond the start, to a maze that an earlier run replaced.
    pub fn precede_with(&mut self, document: Document) {
        self.history.prepend(Change::Replacement(document));
    }

    /// Goes back to the drawing that was replaced, however many new mazes have followed it.
    pub fn undo_replacement(&mut self) {
        let Some(drawing) = self.last_drawing else { return };
        while self.document.id != drawing && self.history.can_undo() {
            self.undo();
        }
    }

    pub fn undo(&mut self) {
        if self.history.can_undo() {
            self.travel(History::undo);
        }
    }

    pub fn redo(&mut self) {
        if self.history.can_redo() {
            self.travel(History::redo);
        }
    }

    /// Notes that `file` now holds `snapshot`, however far the session has moved on since.
    pub fn mark_saved(&mut self, snapshot: &Document, file: File) {
        for document in self.history.documents().chain([&mut self.document]) {
            if document.id == snapshot.id {
                (document.file, document.saved_version) = (Some(file.clone()), Some(snapshot.version));
            } else if document.path() == file.path.as_deref() {
                (document.file, document.saved_version) = (Some(file.clone()), None);
            }
        }
    }

    fn travel(&mut self, step: fn(&mut History, &mut Document) -> bool) {
        let id = self.document.id;
        self.release_grid();
        if !step(&mut self.history, &mut self.document) {
            return;
        }
        self.last_drawing = None;
        if self.document.id == id {
            return self.maze_changed();
        }
        let left = self.history.documents().find(|it| it.id == id).cloned();
        left.into_iter().for_each(|left| self.keep(left));
        self.maze_replaced();
    }

    fn maze_replaced(&mut self) {
        self.is_live = false;
        self.conflict = false;
        self.shows_distances = false;
        self.maze_changed();
    }
}
