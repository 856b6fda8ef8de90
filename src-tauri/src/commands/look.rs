//! Commands that only look.

use bfs_maze_engine::draw::{self, Viewport, palette::Rgb};
use tauri::AppHandle;
use tauri::ipc::Response;

use crate::shared::{Shared, blocking};
use crate::status::Status;

/// While a job runs, this waits until it ends or it is time to show its progress.
#[tauri::command]
pub async fn status(app: AppHandle) -> Option<Status> {
    blocking(app, |app| Shared::of(app).after_waiting().status()).await.ok()
}

/// The visible cells as palette bytes, or nothing if the maze has meanwhile shrunk.
#[tauri::command]
pub async fn frame(app: AppHandle, view: Viewport) -> Response {
    let paints = blocking(app, move |app| Shared::of(app).lock().frame(view)).await;
    Response::new(paints.ok().flatten().unwrap_or_default())
}

#[tauri::command(async)]
pub fn palette() -> Vec<Rgb> {
    draw::palette::colours()
}
