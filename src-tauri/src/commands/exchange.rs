//! Mazes from and for other programs: the clipboard, corrections to a reading, and exports.

use bfs_maze_formats::ReadOptions;
use bfs_maze_formats::export::Target;
use bfs_maze_formats::picture::Options as PictureOptions;
use bfs_maze_session::{Notice, Source, Status};
use tauri::AppHandle;

use crate::clipboard;
use crate::dialogs::{DialogWords, pick_save_path};
use crate::state::{Reply, act, blocking, keeper, shared, try_act};

#[tauri::command]
pub async fn copy(app: AppHandle) -> Reply<Status> {
    let copied = blocking(app.clone(), |app| clipboard::write(app, shared(app).text_to_copy()?)).await?;
    try_act(app, |session| copied.map(|()| session.tell(Notice::Copied))).await
}

#[tauri::command]
pub async fn paste(app: AppHandle) -> Reply<Status> {
    let pasted = blocking(app.clone(), clipboard::read).await?;
    try_act(app, |session| pasted.map(|bytes| session.open(Source::pasted(bytes)))).await
}

#[tauri::command]
pub async fn pick_reading(app: AppHandle, index: Option<usize>) -> Reply<Status> {
    act(app, move |session| session.pick_reading(index)).await
}

#[tauri::command]
pub async fn correct_reading(
    app: AppHandle,
    wall: Option<String>,
    picture: Option<PictureOptions>,
) -> Reply<Status> {
    let options = ReadOptions { wall, picture: picture.unwrap_or_default(), ..ReadOptions::default() };
    act(app, |session| session.correct_reading(options)).await
}

#[tauri::command]
pub async fn export(app: AppHandle, words: DialogWords, target: Target, with_path: bool) -> Reply<()> {
    let export = move |app: &AppHandle| {
        if let Some(path) = pick_save_path(app, &words, target.extension(), keeper(app).export_folder()) {
            keeper(app).note_export(&path);
            shared(app).export(&path, target, with_path);
        }
    };
    blocking(app, export).await
}
