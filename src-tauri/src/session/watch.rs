//! Playback, comparisons and examples. Any change of the maze ends the first two.

use std::sync::Arc;

use bfs_maze_engine::Result;
use bfs_maze_engine::search::{self, Algorithm, Options};
use bfs_maze_engine::watch::Recording;

use super::document::fresh_number;
use super::{Document, Made, RecipeForm, Session};
use crate::examples::Example;
use crate::status::{JobKind, Pane, Playing};

/// One recording, or two side by side. The page keeps the step that it is looking at.
pub struct Playback {
    id: u32,
    pub recordings: Vec<Arc<Recording>>,
}

impl Playback {
    pub fn status(&self) -> Playing {
        let pane = |it: &Arc<Recording>| Pane {
            last_step: it.last_step(),
            order: it.order(),
            sides: it.sides(),
            report: it.report(),
        };
        Playing { id: self.id, panes: self.recordings.iter().map(pane).collect() }
    }
}

impl Session {
    /// Records these algorithms or, given none, the chosen one.
    pub fn watch(&mut self, algorithms: &[Algorithm]) {
        let maze = self.maze().clone();
        let searches: Vec<Options> = if algorithms.is_empty() {
            vec![self.options()]
        } else {
            algorithms.iter().take(2).map(|&it| self.options().applied_to(it)).collect()
        };
        self.start_job(
            JobKind::Record,
            move |progress| {
                let record = |(part, options)| {
                    progress.begin_part(part, searches.len());
                    Recording::of_search(&maze, options, progress)
                };
                searches.iter().enumerate().map(record).collect()
            },
            Self::play,
        );
    }

    pub fn watch_generator(&mut self, form: RecipeForm) -> Result<()> {
        let recipe = form.recipe(&self.maze().grid)?;
        self.start_job(
            JobKind::Generate,
            move |progress| Recording::of_generator(&recipe, progress),
            |session, recording| {
                session.adopt_generated(recording.maze().clone(), form);
                session.notice = None;
                session.play(vec![recording]);
            },
        );
        Ok(())
    }

    pub fn leave_playback(&mut self) {
        self.picture += u32::from(self.playback.take().is_some());
    }

    pub fn compare(&mut self) {
        let (maze, options) = (self.maze().clone(), self.options());
        self.start_job(
            JobKind::Compare,
            move |progress| search::compare(&maze, &options, progress),
            |session, reports| session.comparison = Some(reports),
        );
    }

    pub fn open_example(&mut self, example: Example) {
        let (maze, algorithm) = example.load();
        let made = Some(Made::Example { example, rule_before: self.document.lasting_rule() });
        self.replace(Document { made, algorithm: Some(algorithm), ..Document::saved(maze, None) });
    }

    fn play(&mut self, recordings: Vec<Recording>) {
        self.playback =
            Some(Playback { id: fresh_number(), recordings: recordings.into_iter().map(Arc::new).collect() });
        self.picture += 1;
    }
}
