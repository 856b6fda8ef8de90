//! Keeps the work in progress on disk, and brings it back at the next start.

mod record;
mod slots;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use bfs_maze_engine::Result;
use tauri::{AppHandle, Manager};

use crate::session::{Session, Stamp};
use crate::shared::Shared;
use crate::status::Notice;
use crate::window::report;
use record::Record;
use slots::Slot;

/// The edits of this long a time go into one write.
const GATHER: Duration = Duration::from_millis(300);
/// A warning after every edit would hide all else that the status line says.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(30);

struct Keeper {
    /// Taken at the first write, unless work came back from one.
    slot: Option<Slot>,
    /// What the next start would show.
    kept: Stamp,
    written: Option<Record>,
}

/// Puts the last run's work into the session, and starts the thread that keeps this run's.
pub fn start(app: &AppHandle) {
    let found = folder(app).map(|folder| slots::find(&folder)).unwrap_or_default();
    let (slot, document) = found.best.unzip();
    let mut session = document.map(Session::with).unwrap_or_default();
    if let Some(path) = found.set_aside {
        session.tell(Notice::SetAside { path: path.display().to_string() });
    } else if session.document().is_unsaved() {
        session.tell(Notice::Recovered { more: found.more });
    }
    let seen = session.stamp();
    app.manage(Mutex::new(Keeper { slot, kept: seen.clone(), written: None }));
    *Shared::of(app).lock() = session;

    let app = app.clone();
    thread::spawn(move || keep_each_change(&app, seen));
}

fn keep_each_change(app: &AppHandle, mut seen: Stamp) {
    let mut next_warning = Instant::now();
    loop {
        Shared::of(app).next(&seen, Session::stamp);
        thread::sleep(GATHER);
        seen = Shared::of(app).lock().stamp();
        if let Err(error) = keep_now(app)
            && Instant::now() >= next_warning
        {
            report(app, Ok(Notice::NotKept { error }));
            next_warning = Instant::now() + BETWEEN_WARNINGS;
        }
    }
}

/// Returns when the work, as it stands, is on disk.
pub fn keep_now(app: &AppHandle) -> Result<()> {
    let keeper = app.state::<Mutex<Keeper>>();
    let mut keeper = keeper.lock().unwrap_or_else(PoisonError::into_inner);
    let (stamp, record) = {
        let session = Shared::of(app).lock();
        if session.stamp() == keeper.kept {
            return Ok(());
        }
        (session.stamp(), Record::of(session.document(), keeper.written.take()))
    };
    let slot = match keeper.slot.take() {
        Some(slot) => slot,
        None => Slot::empty(&folder(app)?)?,
    };
    keeper.slot.insert(slot).write(&record)?;
    (keeper.kept, keeper.written) = (stamp, Some(record));
    Ok(())
}

fn folder(app: &AppHandle) -> io::Result<PathBuf> {
    Ok(app.path().app_local_data_dir().map_err(io::Error::other)?.join("recovery"))
}
