//! Keeps the work in progress on disk, and brings it back at the next start.

mod earlier;
mod recent;
mod record;
mod slots;
mod stored_path;

use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{io, thread};

use bfs_maze_engine::{Maze, Result};
use serde::Serialize;
use tauri::{AppHandle, Manager};
use ts_rs::TS;

use crate::session::{Document, Session, Stamp};
use crate::shared::Shared;
use crate::status::Notice;
use crate::window::{announce, report};
use earlier::{Earlier, Entry};
pub use recent::Recent;
use recent::RecentFile;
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
    let on_screen = session.maze().clone();
    *Shared::of(app).lock() = session;

    let app = app.clone();
    thread::spawn(move || {
        if let Some(document) = last_replaced(&app, on_screen) {
            announce(&app, |session| session.precede_with(document));
        }
        keep_each_change(&app, seen);
    });
}

fn last_replaced(app: &AppHandle, on_screen: Maze) -> Option<Document> {
    let store = Earlier::beside(&folder(app).ok()?);
    store.entries().iter().filter_map(|entry| store.read(&entry.id)).find(|earlier| earlier.maze != on_screen)
}

/// What Open offers beside its dialog.
#[derive(Serialize, TS)]
pub struct Listing {
    earlier: Vec<Entry>,
    files: Vec<RecentFile>,
}

pub fn listing(app: &AppHandle) -> Listing {
    // So that the list has what was replaced a moment ago. A failure has its own warning.
    keep_now(app).ok();
    let earlier = folder(app).map(|folder| Earlier::beside(&folder).entries()).unwrap_or_default();
    Listing { earlier, files: Recent::load(app).files() }
}

pub fn earlier_maze(app: &AppHandle, id: &str) -> Result<Document> {
    Ok(Earlier::beside(&folder(app)?).read(id).ok_or(io::Error::from(io::ErrorKind::NotFound))?)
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
    // The recovery file may be the only copy of a replaced maze, so that goes into the store first.
    let (stamp, record, path) = loop {
        let session = Shared::of(app).lock();
        let Some(replaced) = session.replaced.first().cloned() else {
            if session.stamp() == keeper.kept {
                return Ok(());
            }
            let document = session.document();
            break (
                session.stamp(),
                Record::of(document, keeper.written.take()),
                document.path().map(PathBuf::from),
            );
        };
        drop(session);
        Earlier::beside(&folder(app)?).add(&replaced)?;
        Shared::of(app).lock().replaced.retain(|queued| queued.version() != replaced.version());
    };
    if let Some(path) = path {
        Recent::update(app, |recent| recent.note_file(&path));
    }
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
