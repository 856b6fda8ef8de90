//! Long work. It runs on a snapshot, away from the lock, and at most one job is wanted at a time.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::{Duration, Instant};

use bfs_maze_engine::{Error, Progress, Result};

use super::{Session, Turn};
use crate::status::{JobKind, Running};

pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

/// The last part of a job, which puts its result into the session.
type Landing = Box<dyn FnOnce(&mut Session) + Send>;
type Task = Box<dyn FnOnce(&Progress) -> Result<Landing> + Send>;

/// The session's hold on the running job. Dropping it cancels the job.
pub struct Job {
    pub kind: JobKind,
    began: Instant,
    progress: Arc<Progress>,
    /// Until a thread takes it.
    task: Option<Task>,
    /// What was asked of the maze that this job will bring.
    sequel: Option<Landing>,
}

impl Job {
    fn new(kind: JobKind, task: Option<Task>) -> Self {
        Self { kind, began: Instant::now(), progress: Arc::default(), task, sequel: None }
    }

    pub fn status(&self) -> Running {
        Running {
            kind: self.kind,
            percent: self.progress.percent(),
            slow: self.began.elapsed() >= PROGRESS_INTERVAL,
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// A job that is ready for a thread.
pub struct Work {
    progress: Arc<Progress>,
    task: Task,
}

pub struct Finished {
    progress: Arc<Progress>,
    landing: Result<Landing>,
}

impl Work {
    pub fn run(self) -> Finished {
        let landing = catch_unwind(AssertUnwindSafe(|| (self.task)(&self.progress)));
        Finished { progress: self.progress, landing: landing.unwrap_or(Err(Error::Internal)) }
    }
}

impl Session {
    /// Asks for `work` to be run in place of any other job, and for `land` to get its result.
    pub(super) fn start_job<T: Send + 'static>(
        &mut self,
        kind: JobKind,
        work: impl FnOnce(&Progress) -> Result<T> + Send + 'static,
        land: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        if kind != JobKind::Search {
            self.stop_search();
        }
        let turn = Turn::on(&self.maze().grid);
        let task: Task = Box::new(move |progress| {
            let result = turn.run(progress, || work(progress))?;
            Ok(Box::new(|session| land(session, result)))
        });
        self.job = Some(Job::new(kind, Some(task)));
    }

    /// Shows an export's progress, and lets Esc cancel it, until `end_export`.
    pub fn begin_export(&mut self) -> Arc<Progress> {
        self.export.insert(Job::new(JobKind::Export, None)).progress.clone()
    }

    pub fn end_export(&mut self) {
        self.export = None;
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some() || self.export.is_some()
    }

    pub(super) fn is_replacing_maze(&self) -> bool {
        self.job.as_ref().is_some_and(|job| matches!(job.kind, JobKind::Generate | JobKind::Open))
    }

    /// Does `action` now or, if a new maze is on its way, once that is here.
    pub fn when_ready(&mut self, action: impl FnOnce(&mut Self) + Send + 'static) {
        match (self.is_replacing_maze(), &mut self.job) {
            (true, Some(job)) => job.sequel = Some(Box::new(action)),
            _ => action(self),
        }
    }

    pub fn take_work(&mut self) -> Option<Work> {
        let job = self.job.as_mut()?;
        Some(Work { task: job.task.take()?, progress: job.progress.clone() })
    }

    /// Lands a job's result, unless the session has moved on.
    pub fn finish(&mut self, finished: Finished) {
        if finished.progress.is_cancelled() {
            return;
        }
        let sequel = self.job.take().and_then(|mut job| job.sequel.take());
        match finished.landing {
            Ok(land) => [land].into_iter().chain(sequel).for_each(|part| part(self)),
            Err(error) => self.fail(error),
        }
    }

    /// Stops the running job or, with none, playback.
    pub fn cancel(&mut self) -> Result<()> {
        if !self.is_busy() {
            self.leave_playback();
            return Ok(());
        }
        self.stop_search();
        (self.job, self.export) = (None, None);
        Err(Error::Cancelled)
    }
}
