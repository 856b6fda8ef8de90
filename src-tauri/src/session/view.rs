//! The session as the page sees it: a status, and frames.

use bfs_maze_engine::Cell;
use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::search::Algorithm;
use serde::Deserialize;
use strum::VariantArray;
use ts_rs::TS;

use super::job::Job;
use super::{Session, Source};
use crate::status::Status;

/// What a frame shows over the maze.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Layer {
    /// The path and, with `explain`, why there is none.
    Answer { explain: bool },
}

impl Session {
    /// Nothing if the viewport was meant for an earlier, larger maze.
    pub fn frame(&self, view: Viewport, layer: Layer) -> Option<Frame> {
        let grid = &self.maze().grid;
        let mut frame = view.fits(grid).then(|| Frame::of_grid(grid, view))?;
        match layer {
            Layer::Answer { explain } => {
                self.answer.iter().for_each(|answer| answer.paint(&mut frame, explain))
            }
        }
        Some(frame)
    }

    pub fn cell_value(&self, cell: Cell) -> Option<u8> {
        self.maze().grid.contains(cell).then(|| self.maze().grid.get(cell))
    }

    pub fn status(&mut self) -> Status {
        self.serial += 1;
        let maze = self.maze();
        let refusal = |&algorithm: &Algorithm| Some((algorithm, algorithm.check(maze).err()?));
        Status {
            serial: self.serial,
            picture: self.picture,
            document: self.document.id,
            file_name: self.document.file.as_ref().map(|file| file.name.clone()),
            unsaved: self.document.is_unsaved(),
            rows: maze.grid.rows(),
            cols: maze.grid.cols(),
            start: maze.start,
            end: maze.end,
            diagonal: maze.diagonal,
            has_terrain: maze.grid.has_terrain(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            options: self.options,
            automatic: Algorithm::Auto.resolve(maze),
            refusals: Algorithm::VARIANTS.iter().filter_map(refusal).collect(),
            job: self.job.as_ref().map(Job::status),
            answer: self.answer.as_ref().map(|answer| answer.report),
            barrier: self.answer.as_ref().and_then(|answer| answer.barrier),
            waiting: self.waiting.as_ref().map(Source::name),
            failure: self.failure.clone(),
            notice: self.notice.clone(),
        }
    }
}
