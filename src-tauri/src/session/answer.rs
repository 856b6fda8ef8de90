//! Calculate, and keeping its answer true through edits.

use std::thread;
use std::time::Duration;

use bfs_maze_engine::draw::{Frame, palette};
use bfs_maze_engine::search::{self, Algorithm, Options, Report, Solution};
use bfs_maze_engine::{Bits, Maze, Result};

use super::Session;
use crate::status::{Barrier, JobKind};

/// An edit must copy the grid while a search holds it. From this many cells on that is felt, so a live
/// search waits for a pause in the editing.
const LARGE_GRID: usize = 4096 * 4096;
const PAUSE: Duration = Duration::from_millis(100);

/// A solution, ready to be drawn.
pub struct Answer {
    pub report: Report,
    pub barrier: Option<Barrier>,
    /// The path or, with none, the walls to remove.
    line: Bits,
    reachable: Option<Bits>,
}

impl Answer {
    fn new(maze: &Maze, Solution { report, path, blocked }: Solution) -> Self {
        let mut line = Bits::new(maze.grid.rows(), maze.grid.cols());
        for &cell in blocked.as_ref().map_or(&path, |blocked| &blocked.walls) {
            line.set(cell, true);
        }
        let barrier =
            blocked.as_ref().map(|it| Barrier { reachable: it.reachable_count, walls: it.walls.len() });
        Self { report, barrier, line, reachable: blocked.map(|blocked| blocked.reachable) }
    }

    /// The classic page shows only a path; `explain` also shows why there is none.
    pub fn paint(&self, frame: &mut Frame, explain: bool) {
        match &self.reachable {
            None => frame.paint_path(&self.line),
            Some(reachable) if explain => {
                frame.paint_region(reachable, palette::REACHABLE);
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
        let (maze, options) = (self.maze().clone(), self.options);
        self.start_job(
            JobKind::Search,
            move |progress| Ok(Answer::new(&maze, search::solve(&maze, &options, progress)?)),
            |session, answer| {
                session.answer = Some(answer);
                session.picture += 1;
            },
        );
    }

    pub fn set_search(&mut self, options: Options) -> Result<()> {
        options.check(self.maze())?;
        self.options = options;
        self.maze_changed();
        Ok(())
    }

    /// Drops all that was worked out for the maze as it was.
    pub(super) fn maze_changed(&mut self) {
        self.job = None;
        self.answer = None;
        self.stroke = None;
        self.picture += 1;
        if self.options.check(self.maze()).is_err() {
            self.options.algorithm = Algorithm::Auto;
        }
        if !self.is_live {
            return;
        }
        if self.maze().grid.rows() * self.maze().grid.cols() < LARGE_GRID {
            return self.find_path();
        }
        let pause = |_: &_| {
            thread::sleep(PAUSE);
            Ok(())
        };
        self.start_job(JobKind::Search, pause, |session, ()| session.find_path());
    }
}
