//! Calculate, and keeping its answer true through edits.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use bfs_maze_engine::draw::{Frame, palette};
use bfs_maze_engine::search::{self, Algorithm, Options, Report, Solution};
use bfs_maze_engine::watch::{self, Recording};
use bfs_maze_engine::{Bits, Cell, Direction, Maze, Result};

use super::Session;
use crate::status::{Barrier, JobKind};

/// An edit must copy the grid while a search holds it. From this many cells on that is felt, so a live
/// search waits for a pause in the editing.
const LARGE_GRID: usize = 4096 * 4096;
const PAUSE: Duration = Duration::from_millis(100);

/// How long a cancelled search usually takes at most to let go of the grid.
const LETTING_GO: Duration = Duration::from_millis(15);

/// A solution, ready to be drawn.
pub struct Answer {
    pub report: Report,
    pub barrier: Option<Barrier>,
    pub distances: Option<Recording>,
    /// The path or, with none, the walls to remove.
    line: Bits,
    reachable: Option<Bits>,
}

impl Answer {
    fn new(maze: &Maze, Solution { report, path, blocked }: Solution, distances: Option<Recording>) -> Self {
        let mut line = Bits::new(maze.grid.rows(), maze.grid.cols());
        for &cell in blocked.as_ref().map_or(&path, |blocked| &blocked.walls) {
            line.set(cell, true);
        }
        let barrier =
            blocked.as_ref().map(|it| Barrier { reachable: it.reachable_count, walls: it.walls.len() });
        Self { report, barrier, distances, line, reachable: blocked.map(|blocked| blocked.reachable) }
    }

    /// Whether there is a path, and it neither enters `cell` nor passes its corner.
    pub fn is_path_clear_of(&self, cell: Cell) -> bool {
        let beside = Direction::STRAIGHT.into_iter().filter(|&direction| self.line.get(cell.step(direction)));
        self.report.steps.is_some() && !self.line.get(cell) && beside.count() < 2
    }

    /// The classic page shows only a path; `explain` also shows distances, and why there is no path.
    pub fn paint(&self, frame: &mut Frame, explain: bool) {
        if let Some(distances) = self.distances.as_ref().filter(|_| explain) {
            distances.paint_distances(frame);
        }
        match &self.reachable {
            None => frame.paint_path(&self.line),
            Some(reachable) if explain => {
                frame.paint_visited(reachable);
                frame.paint_marks(&self.line, palette::BREACH);
            }
            Some(_) => {}
        }
    }
}

impl Session {
    /// From now on the path follows each edit.
    pub fn find_path(&mut self) {
        self.is_live = true;
        self.leave_playback();
        let (maze, options, shows_distances) = (self.maze().clone(), self.options(), self.shows_distances);
        self.start_job(
            JobKind::Search,
            move |progress| {
                let distances =
                    shows_distances.then(|| Recording::of_distances(&maze, progress)).transpose()?;
                Ok(Arc::new(Answer::new(&maze, search::solve(&maze, &options, progress)?, distances)))
            },
            |session, answer| {
                session.answer = Some(answer);
                session.picture += 1;
            },
        );
    }

    /// The distance map is part of the answer, and so it is live too.
    pub fn show_distances(&mut self, is_shown: bool) -> Result<()> {
        watch::check_size(self.maze().grid.rows(), self.maze().grid.cols())?;
        self.shows_distances = is_shown;
        self.find_path();
        Ok(())
    }

    pub fn set_search(&mut self, options: Options) -> Result<()> {
        options.check(self.maze())?;
        if options.applied_to(Algorithm::Astar) != self.options().applied_to(Algorithm::Astar) {
            self.comparison = None;
            self.job.take_if(|job| job.kind == JobKind::Compare);
        }
        (self.options, self.document.algorithm) = (options, None);
        self.leave_playback();
        self.job.take_if(|job| job.kind == JobKind::Record);
        if self.is_live && !self.is_replacing_maze() {
            self.answer = None;
            self.picture += 1;
            self.find_path();
        }
        Ok(())
    }

    /// Gives up a running search. A path that it was about to replace goes too.
    pub(super) fn stop_search(&mut self) {
        if self.job.take_if(|job| job.kind == JobKind::Search).is_some() {
            (self.is_live, self.answer) = (false, None);
            self.picture += 1;
        }
    }

    /// Before a change to a large grid: waiting for a search to let go of it is quicker than copying it.
    pub(super) fn release_grid(&mut self) {
        match self.job.as_ref().filter(|_| self.is_large()).map(|job| job.kind) {
            Some(JobKind::Search) => self.search_after_pause(),
            Some(JobKind::Compare) => self.job = None,
            _ => return,
        }
        let deadline = Instant::now() + LETTING_GO;
        while Arc::strong_count(&self.maze().grid) > 1 && Instant::now() < deadline {
            thread::sleep(LETTING_GO / 30);
        }
    }

    pub fn is_large(&self) -> bool {
        self.maze().grid.rows() * self.maze().grid.cols() >= LARGE_GRID
    }

    /// Drops all that was worked out for the maze as it was.
    pub(super) fn maze_changed(&mut self) {
        self.job = None;
        self.answer = None;
        self.playback = None;
        self.comparison = None;
        self.stroke = None;
        self.backdrop = None;
        self.picture += 1;
        if self.options().check(self.maze()).is_err() {
            *self.document.algorithm.as_mut().unwrap_or(&mut self.options.algorithm) = Algorithm::Auto;
        }
        match (self.is_live, self.is_large()) {
            (true, true) => self.search_after_pause(),
            (true, false) => self.find_path(),
            (false, _) => {}
        }
    }

    fn search_after_pause(&mut self) {
        let pause = |_: &_| {
            thread::sleep(PAUSE);
            Ok(())
        };
        self.start_job(JobKind::Search, pause, |session, ()| session.find_path());
    }
}
