//! Open and Save.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};

use bfs_maze_engine::files::write_atomically;
use bfs_maze_engine::{Result, formats};
use tauri::AppHandle;

use super::dialogs::{DialogWords, current_file, pick_open_path, pick_save_path};
use crate::session::{Decision, File};
use crate::shared::{Shared, blocking, change};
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

/// Returns whether the maze was saved. Edits go on meanwhile.
#[tauri::command]
pub async fn save(app: AppHandle, words: DialogWords, rename: bool) -> bool {
    let save = move |app: &AppHandle| {
        let known = current_file(app).and_then(|file| file.save_path).filter(|_| !rename);
        let chosen = if known.is_some() { None } else { Some(pick_save_path(app, &words, "maze")?) };
        save_to(app, chosen)
    };
    blocking(app, save).await.is_ok_and(|saved| saved.is_some())
}

pub fn wait_for_saves() {
    drop(saving());
}

pub(super) fn saving() -> MutexGuard<'static, ()> {
    SAVING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no path chosen, the snapshot goes to its own file, even if another has just been opened.
fn save_to(app: &AppHandle, chosen: Option<PathBuf>) -> Option<()> {
    let _saving = saving();
    let snapshot = Shared::of(app).lock().document().clone();
    let path = chosen.or_else(|| snapshot.file.clone()?.save_path)?;
    let written = write_atomically(&path, |out| formats::maze::write(&snapshot.maze, out));
    let file = File::saved_at(&path);
    if written.is_ok() {
        change(app, |session| session.mark_saved(&snapshot, file.clone()));
    }
    window::report(app, written.clone().map(|()| Notice::Saved { name: file.name }));
    written.ok()
}
