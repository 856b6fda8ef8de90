//! On the largest grids, long work takes turns. One search there can fill 2 GiB, so it must not run
//! beside an export's search, or beside a cancelled one that has yet to stop.

use std::sync::{Mutex, MutexGuard, TryLockError};
use std::thread;
use std::time::Duration;

use bfs_maze_engine::Error::Cancelled;
use bfs_maze_engine::{Grid, Progress};

use crate::Result;

/// Up to this size, several searches fit in memory together.
const MOST_CELLS_TO_SHARE: usize = 8192 * 8192;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

static TURN: Mutex<()> = Mutex::new(());

/// Whether work on a grid must take turns.
#[derive(Clone, Copy)]
pub struct Turn {
    is_needed: bool,
}

impl Turn {
    pub fn on(grid: &Grid) -> Self {
        Self { is_needed: grid.rows() * grid.cols() > MOST_CELLS_TO_SHARE }
    }

    pub fn run<T>(self, progress: &Progress, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let _turn = self.is_needed.then(|| wait(progress)).transpose()?;
        work()
    }
}

/// Not a plain `lock`, so that cancelled work leaves the queue and lets go of its grid.
fn wait(progress: &Progress) -> Result<MutexGuard<'static, ()>> {
    while !progress.is_cancelled() {
        match TURN.try_lock() {
            Ok(turn) => return Ok(turn),
            Err(TryLockError::Poisoned(turn)) => return Ok(turn.into_inner()),
            Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
        }
    }
    Err(Cancelled.into())
}

#[test]
fn only_work_on_the_largest_grids_waits_and_it_can_be_cancelled() {
    let [small, huge] = [8192, 8193].map(|rows| Turn::on(&Grid::new(rows, 8192).unwrap()));
    let [first, second] = [Progress::default(), Progress::default()];
    let ran = huge.run(&first, || {
        assert!(small.run(&second, || Ok(())).is_ok());
        thread::scope(|scope| {
            let waiting = scope.spawn(|| huge.run(&second, || Ok(())));
            thread::sleep(10 * BETWEEN_TRIES);
            second.cancel();
            assert_eq!(waiting.join().unwrap(), Err(Cancelled.into()));
        });
        Ok(())
    });
    assert!(ran.and_then(|()| huge.run(&first, || Ok(()))).is_ok());
}
