//! The session as the page sees it.

use bfs_maze_engine::Cell;
use bfs_maze_engine::search::Algorithm;
use bfs_maze_engine::watch::Recording;
use strum::VariantArray;

use super::Session;
use super::job::Job;
use super::watch::Playback;
use crate::status::{Conflict, Status};

impl Session {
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
            options: self.options(),
            made: self.document.made.clone(),
            conflict: self
                .document
                .file
                .as_ref()
                .filter(|_| self.conflict)
                .map(|file| Conflict { name: file.name.clone(), can_overwrite: file.is_ours }),
            automatic: Algorithm::Auto.resolve(maze),
            refusals: Algorithm::VARIANTS.iter().filter_map(refusal).collect(),
            job: self.job.as_ref().or(self.export.as_ref()).map(Job::status),
            answer: self.answer.as_ref().map(|answer| answer.report),
            barrier: self.answer.as_ref().and_then(|answer| answer.barrier),
            waiting: self.waiting.as_ref().map(|read| read.file.clone().unwrap_or_default().name),
            previews: self.candidates.iter().map(|candidate| candidate.preview.clone()).collect(),
            account: self.document.import.as_ref().map(|import| import.account.clone()),
            shows_distances: self.shows_distances,
            farthest: self
                .answer
                .as_ref()
                .and_then(|answer| answer.distances.as_ref())
                .map(Recording::farthest),
            playback: self.playback.as_ref().map(Playback::status),
            comparison: self.comparison.clone(),
            failure: self.failure.clone(),
            notice: self.notice.clone(),
        }
    }
}
