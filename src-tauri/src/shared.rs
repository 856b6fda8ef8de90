//! The session behind its lock, and the threads that work on it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bfs_maze_engine::{Error, Result};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Manager};

use crate::session::{Session, Work};
use crate::status::Status;

/// Except on a large grid, an action waits this long for its job, so that a quick result shows with no
/// flicker before it.
const QUICK_JOB: Duration = Duration::from_millis(4);

/// The state that Tauri manages.
#[derive(Default)]
pub struct Shared {
    session: Mutex<Session>,
    changed: Condvar,
}

impl Shared {
    pub fn of(app: &AppHandle) -> &Self {
        app.state::<Self>().inner()
    }

    /// A panic in one command must not lock the others out, so poison is ignored.
    pub fn lock(&self) -> MutexGuard<'_, Session> {
        self.session.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sleeps until `look` gives something other than `seen`, and returns that.
    pub fn next<T: PartialEq>(&self, seen: &T, look: impl Fn(&Session) -> T) -> T {
        let waited = self.changed.wait_while(self.lock(), |session| look(session) == *seen);
        look(&waited.unwrap_or_else(PoisonError::into_inner))
    }

    /// The session, once no job runs or `patience` is used up.
    pub fn when_idle(&self, patience: Duration) -> MutexGuard<'_, Session> {
        let waited = self.changed.wait_timeout_while(self.lock(), patience, |session| session.is_busy());
        waited.unwrap_or_else(PoisonError::into_inner).0
    }
}

/// Runs `work` where it may block. A panic in it becomes an error.
pub async fn blocking<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&AppHandle) -> T + Send + 'static,
) -> Result<T> {
    spawn_blocking(move || work(&app)).await.map_err(|_| Error::Internal)
}

/// Does one of the user's actions, and says how things stand after it.
pub async fn act(app: AppHandle, action: impl FnOnce(&mut Session) + Send + 'static) -> Status {
    try_act(app, |session| {
        action(session);
        Ok(())
    })
    .await
}

/// [`act`] for an action that can fail. The failure is part of the status.
pub async fn try_act(
    app: AppHandle,
    action: impl FnOnce(&mut Session) -> Result<()> + Send + 'static,
) -> Status {
    let acting = spawn_blocking(move || {
        change(&app, |session| session.act(action));
        let shared = Shared::of(&app);
        let patience = if shared.lock().is_large() { Duration::ZERO } else { QUICK_JOB };
        shared.when_idle(patience).status()
    });
    acting.await.expect("panics are caught")
}

/// Changes the session, and starts any long work that the change asks for.
pub fn change(app: &AppHandle, change: impl FnOnce(&mut Session)) -> Status {
    let shared = Shared::of(app);
    let mut session = shared.lock();
    if catch_unwind(AssertUnwindSafe(|| change(&mut session))).is_err() {
        session.fail(Error::Internal);
    }
    if let Some(work) = session.take_work() {
        start(app.clone(), work);
    }
    shared.changed.notify_all();
    session.status()
}

fn start(app: AppHandle, work: Work) {
    spawn_blocking(move || {
        let finished = work.run();
        change(&app, |session| session.finish(finished));
    });
}
