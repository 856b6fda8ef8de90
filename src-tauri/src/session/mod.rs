//! Everything that the window shows, and what each action does to it. No Tauri and no threads here.

mod job;

use std::sync::Arc;
use std::time::Instant;

use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::{Bits, Cell, Error, FLOOR, Maze, Result, WALL, search};
use rand::Rng;

use crate::status::{Answer, JobKind, Status};
use job::Job;
pub use job::{PROGRESS_INTERVAL, Work};

pub struct Session {
    maze: Maze,
    answer: Option<(Answer, Bits)>,
    job: Option<Job>,
    failure: Option<Error>,
    serial: u32,
    picture: u32,
}

impl Default for Session {
    fn default() -> Self {
        let maze = Maze::empty(10, 10).expect("a valid size");
        Self { maze, answer: None, job: None, failure: None, serial: 0, picture: 0 }
    }
}

impl Session {
    pub fn act(&mut self, action: Box<dyn FnOnce(&mut Self) -> Result<()> + Send>) {
        self.failure = action(self).err();
    }

    pub fn fail(&mut self, error: Error) {
        self.failure = Some(error);
    }

    pub fn init_maze(&mut self, rows: usize, cols: usize) -> Result<()> {
        self.maze = Maze::empty(rows, cols)?;
        self.forget_answer();
        Ok(())
    }

    pub fn toggle_obstacle(&mut self, cell: Cell) -> Result<()> {
        let grid = &self.maze.grid;
        if !grid.contains(cell) {
            return Err(Error::Outside { cell, rows: grid.rows(), cols: grid.cols() });
        }
        if !self.maze.is_start_or_end(cell) {
            let value = if grid.is_open(cell) { WALL } else { FLOOR };
            self.forget_answer();
            Arc::make_mut(&mut self.maze.grid).set(cell, value);
        }
        Ok(())
    }

    pub fn random_obstacle(&mut self, rng: &mut impl Rng) -> Result<()> {
        self.toggle_obstacle(self.maze.random_free_cell(rng).ok_or(Error::Full)?)
    }

    #[expect(clippy::unnecessary_wraps, reason = "every action has this signature")]
    pub fn find_path(&mut self) -> Result<()> {
        let maze = self.maze.clone();
        self.start_job(
            JobKind::Search,
            move |progress| {
                let began = Instant::now();
                let path =
                    search::Searcher::default().search(&maze, &search::Options::default(), progress)?.path;
                let search_ms = began.elapsed().as_secs_f64() * 1000.0;
                let mut cells = Bits::new(maze.grid.rows(), maze.grid.cols());
                path.iter().flatten().for_each(|&cell| cells.set(cell, true));
                Ok((Answer { steps: path.map(|path| path.len() - 1), search_ms }, cells))
            },
            |session, answer| {
                session.answer = Some(answer);
                session.picture += 1;
            },
        );
        Ok(())
    }

    fn forget_answer(&mut self) {
        self.job = None;
        self.answer = None;
        self.picture += 1;
    }

    pub fn frame(&self, view: Viewport) -> Option<Vec<u8>> {
        let mut frame = view.fits(&self.maze.grid).then(|| Frame::of_grid(&self.maze.grid, view))?;
        if let Some((_, path)) = &self.answer {
            frame.paint_path(path);
        }
        Some(frame.paints)
    }

    pub fn status(&mut self) -> Status {
        self.serial += 1;
        Status {
            serial: self.serial,
            picture: self.picture,
            rows: self.maze.grid.rows(),
            cols: self.maze.grid.cols(),
            start: self.maze.start,
            end: self.maze.end,
            job: self.job.as_ref().map(Job::status),
            answer: self.answer.as_ref().map(|(answer, _)| answer.clone()),
            failure: self.failure.clone(),
        }
    }
}
