//! Commands that only look.

use bfs_maze_engine::Cell;
use bfs_maze_engine::draw::{self, Viewport, palette::Rgb};
use tauri::AppHandle;
use tauri::ipc::Response;

use crate::session::{Layer, PROGRESS_INTERVAL};
use crate::shared::{Shared, blocking};
use crate::status::Status;

/// While a job runs, this waits until it ends or it is time to show its progress.
#[tauri::command]
pub async fn status(app: AppHandle) -> Option<Status> {
    blocking(app, |app| Shared::of(app).when_idle(PROGRESS_INTERVAL).status()).await.ok()
}

/// A line of JSON with the frame's details, then the visible cells as palette bytes. It is empty if
/// what was asked for has meanwhile gone.
#[tauri::command]
pub async fn frame(app: AppHandle, view: Viewport, layer: Layer, with_nodes: bool) -> Response {
    let draw = move |app: &AppHandle| {
        let scene = Shared::of(app).lock().scene(view, layer)?;
        let (frame, details) = scene.draw(with_nodes);
        Some([serde_json::to_vec(&details).ok()?, vec![b'\n'], frame.paints].concat())
    };
    Response::new(blocking(app, draw).await.ok().flatten().unwrap_or_default())
}

/// 0 for a wall, else the cost; nothing outside the grid.
#[tauri::command]
pub async fn cell_value(app: AppHandle, cell: Cell) -> Option<u8> {
    blocking(app, move |app| Shared::of(app).lock().cell_value(cell)).await.ok()?
}

#[tauri::command(async)]
pub fn palette() -> Vec<Rgb> {
    draw::palette::colours()
}
