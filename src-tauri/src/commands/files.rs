//! Open and Save. Only a native dialog gives a path: the page can name none.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bfs_maze_engine::files::write_atomically;
use bfs_maze_engine::{Result, formats};
use serde::Deserialize;
use tauri::{AppHandle, Wry};
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder};

use crate::session::{Decision, File, has_maze_extension};
use crate::shared::{Shared, blocking, change};
use crate::status::{Notice, Status};
use crate::window;

/// Held while a dialog shows, so that there is never a second.
static DIALOG: Mutex<()> = Mutex::new(());
/// Held while a file is written, so that saves land in order and closing can wait for them.
static SAVING: Mutex<()> = Mutex::new(());

/// What a dialog says, in the window's language.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct DialogWords {
    title: String,
    mazes: String,
    all_files: String,
    untitled: String,
}

#[tauri::command]
pub async fn open(app: AppHandle, words: DialogWords) {
    let pick = move |app: &AppHandle| {
        let _only_dialog = DIALOG.try_lock().ok()?;
        let dialog = dialog(app, &words)
            .add_filter(&words.mazes, &["maze", "map", "MAZE", "MAP"])
            .add_filter(&words.all_files, &["*"]);
        dialog.blocking_pick_file()?.into_path().ok()
    };
    if let Ok(Some(path)) = blocking(app.clone(), pick).await {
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
        let chosen = if known.is_some() { None } else { Some(pick_save_path(app, &words)?) };
        save_to(app, chosen)
    };
    blocking(app, save).await.is_ok_and(|saved| saved.is_some())
}

pub fn wait_for_saves() {
    drop(saving());
}

fn saving() -> MutexGuard<'static, ()> {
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

fn pick_save_path(app: &AppHandle, words: &DialogWords) -> Option<PathBuf> {
    let _only_dialog = DIALOG.try_lock().ok()?;
    let name = current_file(app).map_or(words.untitled.clone(), |file| file.name);
    let mut suggestion = Path::new(&name).with_extension("maze");
    loop {
        let mut dialog = dialog(app, words)
            .add_filter(&words.mazes, &["maze"])
            .set_file_name(suggestion.file_name()?.to_string_lossy());
        if let Some(folder) = suggestion.parent().filter(|folder| folder.is_absolute()) {
            dialog = dialog.set_directory(folder);
        }
        let typed = dialog.blocking_save_file()?.into_path().ok()?;
        if has_maze_extension(&typed) {
            return Some(typed);
        }
        suggestion = typed.with_added_extension("maze");
        if !suggestion.exists() {
            return Some(suggestion);
        }
        // The dialog asks before replacing only the name that was typed, so it gets the full one.
    }
}

fn dialog(app: &AppHandle, words: &DialogWords) -> FileDialogBuilder<Wry> {
    let mut dialog = app.dialog().file().set_title(&words.title);
    if let Some(window) = window::main_window(app) {
        dialog = dialog.set_parent(&window);
    }
    if let Some(folder) = current_file(app).and_then(|file| Some(file.save_path?.parent()?.to_owned())) {
        dialog = dialog.set_directory(folder);
    }
    dialog
}

fn current_file(app: &AppHandle) -> Option<File> {
    Shared::of(app).lock().document().file.clone()
}
