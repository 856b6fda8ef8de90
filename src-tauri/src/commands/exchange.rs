//! Mazes from and for other programs: the clipboard, corrections to a reading, and exports.

use std::path::Path;
use std::sync::Arc;

use bfs_maze_engine::export::{Export, Target};
use bfs_maze_engine::files::write_atomically;
use bfs_maze_engine::formats::{self, ReadOptions, picture};
use bfs_maze_engine::{Error, Progress, Result, search};
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

use super::dialogs::{self, DialogWords};
use crate::recovery::Recent;
use crate::session::{Source, Turn, name_of};
use crate::shared::{Shared, act, blocking, try_act};
use crate::status::{Notice, Status};
use crate::window;

/// On X11 the text must fit one request of 16 MiB, or the program that pastes it waits for ever.
const MOST_CELLS_TO_COPY: usize = 4000 * 4000;

#[tauri::command]
pub async fn copy(app: AppHandle) -> Status {
    let copy = |app: &AppHandle| {
        let maze = Shared::of(app).lock().maze().clone();
        if maze.grid.rows() * maze.grid.cols() > MOST_CELLS_TO_COPY {
            return Err(Error::TooLargeToCopy);
        }
        let mut text = Vec::new();
        formats::maze::write(&maze, &mut text)?;
        app.clipboard().write_text(String::from_utf8_lossy(&text)).map_err(|_| Error::Clipboard)
    };
    let copied = blocking(app.clone(), copy).await.flatten();
    try_act(app, |session| copied.map(|()| session.tell(Notice::Copied))).await
}

#[tauri::command]
pub async fn paste(app: AppHandle) -> Status {
    let pasted = blocking(app.clone(), read_clipboard).await.flatten();
    try_act(app, |session| pasted.map(|bytes| session.open(Source::Pasted(Arc::new(bytes))))).await
}

/// A spreadsheet offers a picture beside its text, and a browser an address beside its picture. So
/// text of several lines comes first, then a picture, then any text.
fn read_clipboard(app: &AppHandle) -> Result<Vec<u8>> {
    let text = app.clipboard().read_text().ok();
    if text.as_ref().is_none_or(|text| !text.trim().contains('\n'))
        && let Ok(image) = app.clipboard().read_image()
    {
        return formats::bitmap::encode_rgba(image.width(), image.height(), image.rgba());
    }
    text.map(String::into_bytes).ok_or(Error::Clipboard)
}

#[tauri::command]
pub async fn pick_reading(app: AppHandle, index: Option<usize>) -> Status {
    act(app, move |session| session.pick_reading(index)).await
}

#[tauri::command]
pub async fn correct_reading(
    app: AppHandle,
    wall: Option<String>,
    picture: Option<picture::Options>,
) -> Status {
    let options = ReadOptions { wall, picture: picture.unwrap_or_default(), ..ReadOptions::default() };
    act(app, |session| session.correct_reading(options)).await
}

/// Edits go on meanwhile, and do not cancel it.
#[tauri::command]
pub async fn export(app: AppHandle, words: DialogWords, target: Target, with_path: bool) {
    let export = move |app: &AppHandle| {
        let path =
            dialogs::pick_save_path(app, &words, target.extension(), Recent::load(app).export_folder())?;
        Recent::update(app, |recent| recent.note_export(&path));
        let _saving = super::files::saving();
        let progress = Shared::of(app).lock().begin_export();
        window::announce(app, |_| ());
        Some(write_export(app, &path, target, with_path, &progress))
    };
    if let Some(exported) = blocking(app.clone(), export).await.unwrap_or_else(|error| Some(Err(error))) {
        Shared::of(&app).lock().end_export();
        window::report(&app, exported);
    }
}

fn write_export(
    app: &AppHandle,
    path: &Path,
    target: Target,
    with_path: bool,
    progress: &Progress,
) -> Result<Notice> {
    let (document, options) = {
        let session = Shared::of(app).lock();
        (session.document().clone(), session.options())
    };
    let maze = &document.maze;
    let solve = || Turn::on(&maze.grid).run(progress, || search::solve(maze, &options, progress));
    let solution = (with_path || target == Target::Gif).then(solve).transpose()?;
    let original = document.import.as_ref().and_then(|import| import.original(maze));
    let export = Export { maze, solution: solution.as_ref(), search: options, original };
    let losses = write_atomically(path, |out| export.write(target, out, progress))?;
    Ok(Notice::Exported { name: name_of(path), losses, report: solution.map(|solution| solution.report) })
}
