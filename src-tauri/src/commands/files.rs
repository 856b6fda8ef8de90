//! Open and Save.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bfs_maze_engine::files::write_atomically;
use bfs_maze_engine::{Result, formats};
use serde::Deserialize;
use tauri::AppHandle;
use ts_rs::TS;

use super::dialogs::{DialogWords, current_file, pick_open_path, pick_save_path};
use crate::recovery::{self, Listing, Recent};
use crate::session::{Checksum, Decision, File, Source, name_of};
use crate::shared::{Shared, act, blocking, change, try_act};
use crate::status::{Notice, Status};
use crate::window;

/// Held while a file is written, so that saves land in order and closing can wait for them.
static SAVING: Mutex<()> = Mutex::new(());

#[tauri::command]
pub async fn open(app: AppHandle, words: DialogWords) {
    if let Ok(Some(path)) = blocking(app.clone(), move |app| pick_open_path(app, &words)).await {
        window::open(&app, path);
    }
}

/// Says what becomes of the unsaved work that a file is waiting to replace.
#[tauri::command]
pub async fn decide_open(app: AppHandle, decision: Decision) -> Result<Status> {
    // Not through `act`, which would clear the message of a save that has just failed.
    blocking(app, move |app| change(app, |session| session.decide_open(decision))).await
}

/// The earlier mazes and the recent files, newest first.
#[tauri::command]
pub async fn recent(app: AppHandle) -> Result<Listing> {
    blocking(app, recovery::listing).await
}

/// It asks nothing, since the maze on screen takes its place in the list.
#[tauri::command]
pub async fn open_earlier(app: AppHandle, id: String) -> Status {
    let read = blocking(app.clone(), move |app| recovery::earlier_maze(app, &id)).await.flatten();
    try_act(app, |session| read.map(|document| session.replace(document))).await
}

#[tauri::command]
pub async fn open_recent(app: AppHandle, path: String) -> Status {
    let listed = blocking(app.clone(), move |app| Recent::load(app).file(&path)).await.flatten();
    try_act(app, |session| listed.map(|path| session.open(Source::Path(path)))).await
}

#[tauri::command]
pub async fn settle_conflict(app: AppHandle, takes_theirs: bool) -> Status {
    act(app, move |session| session.settle_conflict(takes_theirs)).await
}

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum SaveTo {
    /// Unless another program has changed it.
    OwnFile,
    OwnFileRegardless,
    NewFile,
}

/// Returns whether the maze was saved. Edits go on meanwhile.
#[tauri::command]
pub async fn save(app: AppHandle, words: DialogWords, to: SaveTo) -> bool {
    let save = move |app: &AppHandle| {
        let has_own = to != SaveTo::NewFile && current_file(app).is_some_and(|file| file.is_ours);
        let chosen = if has_own { None } else { Some(pick_save_path(app, &words, "maze", None)?) };
        save_to(app, chosen, to == SaveTo::OwnFile)
    };
    blocking(app, save).await.is_ok_and(|saved| saved.is_some())
}

/// Looks whether another program has changed the maze's file.
pub fn check_file(app: &AppHandle) {
    let _saving = saving();
    let Some(file) = current_file(app) else { return };
    let on_disk = file.checksum_on_disk();
    window::announce(app, |session| session.compare_with_disk(&file, on_disk, false));
}

pub fn wait_for_saves() {
    drop(saving());
}

pub(super) fn saving() -> MutexGuard<'static, ()> {
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no path chosen, the snapshot goes to its own file, even if another has just been opened.
fn save_to(app: &AppHandle, chosen: Option<PathBuf>, spares_changes: bool) -> Option<()> {
    let _saving = saving();
    let snapshot = Shared::of(app).lock().document().clone();
    if let Some(file) = snapshot.file.as_ref().filter(|_| chosen.is_none() && spares_changes)
        && let on_disk @ Some(_) = file.checksum_on_disk()
        && on_disk != file.checksum
    {
        window::announce(app, |session| session.compare_with_disk(file, on_disk, true));
        return None;
    }
    let path = chosen.or_else(|| Some(snapshot.file.as_ref()?.save_path()?.to_owned()))?;
    let written = write_atomically(&path, |out| {
        Checksum::of_written(out, |out| formats::maze::write(&snapshot.maze, out))
    });
    if let Ok(checksum) = written {
        change(app, |session| session.mark_saved(&snapshot, File::at(&path, true, checksum)));
    }
    window::report(app, written.clone().map(|_| Notice::Saved { name: name_of(&path) }));
    written.ok().map(drop)
}
