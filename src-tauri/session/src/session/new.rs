//! Putting another maze on screen: an empty one, a generated one or an example.

use std::sync::Arc;

use bfs_maze_engine::Grid;
use bfs_maze_engine::generate::generate_with_progress;
use bfs_maze_engine::search::Options;
use bfs_maze_engine::watch::Recording;
use bfs_maze_formats::Maze;

use super::Session;
use crate::document::Document;
use crate::history::Change;
use crate::jobs::JobKind;
use crate::made::Made;
use crate::mode::Mode;
use crate::results::Changed;
use crate::{Example, Notice, RecipeForm, Result};

impl Session {
    /// Unless it `keeps_rules`, the search and the diagonal rule become the classic page's.
    pub fn init_maze(&mut self, rows: usize, cols: usize, keeps_rules: bool) -> Result<()> {
        let mut maze = Maze::empty(rows, cols)?;
        if keeps_rules {
            maze.query.rules.diagonal = self.document.lasting_rule();
        } else {
            self.chosen = Options::default();
        }
        if self.document.file.is_none() && self.document.made.is_none() && maze == *self.maze() {
            // Nothing to undo.
            self.document.saved_version = Some(self.document.version);
            self.changed(Changed::Document);
            self.offer_undo();
        } else {
            self.replace(Document::saved(maze, None));
        }
        Ok(())
    }

    pub fn generate(&mut self, form: RecipeForm) -> Result<()> {
        let recipe = form.recipe(self.maze().grid())?;
        self.start_job(
            JobKind::Generate,
            move |progress| Ok(generate_with_progress(&recipe, progress)?),
            |session, grid| session.adopt_generated(grid.into(), form),
        );
        Ok(())
    }

    pub fn watch_generator(&mut self, form: RecipeForm) -> Result<()> {
        let recipe = form.recipe(self.maze().grid())?;
        self.start_job(
            JobKind::Generate,
            move |progress| Ok(Recording::of_generator(&recipe, progress)?),
            |session, recording| {
                session.adopt_generated(recording.grid().clone(), form);
                (session.mode, session.news) = (Mode::watching(vec![recording]), None);
            },
        );
        Ok(())
    }

    fn adopt_generated(&mut self, grid: Arc<Grid>, form: RecipeForm) {
        let mut maze = Maze::across(grid);
        maze.query.rules.diagonal = self.document.lasting_rule();
        self.replace(Document { made: Some(Made::Recipe { form }), ..Document::unsaved(maze, None) });
    }

    pub fn open_example(&mut self, example: Example) {
        let (maze, search) = example.load();
        let rule_before = self.document.lasting_rule();
        self.replace(Document {
            made: Some(Made::Example { example, rule_before }),
            search: Some(search),
            ..Document::saved(maze, None)
        });
    }

    /// For a new maze that nobody was asked about, so the status line offers the drawing back.
    pub fn replace(&mut self, document: Document) {
        let drawing = self.document.is_drawing().then_some(self.document.id).or(self.replaced.drawing);
        self.replace_as_agreed(document);
        self.replaced.drawing = drawing;
        self.offer_undo();
    }

    /// Undo brings back the old maze, with its file.
    pub(super) fn replace_as_agreed(&mut self, document: Document) {
        let old = std::mem::replace(&mut self.document, document);
        self.replaced.keep(&old);
        (self.replaced.drawing, self.question) = (None, None);
        self.history.record(Change::Replacement(old.into()));
        self.changed(Changed::Document);
    }

    fn offer_undo(&mut self) {
        if self.replaced.drawing.is_some() {
            self.tell(Notice::Replaced);
        }
    }
}
