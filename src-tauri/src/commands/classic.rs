//! The actions of the classic page.

use bfs_maze_engine::Cell;
use tauri::AppHandle;

use crate::session::Session;
use crate::shared::{act, try_act};
use crate::status::Status;

#[tauri::command]
pub async fn init_maze(app: AppHandle, rows: usize, cols: usize, keeps_rules: Option<bool>) -> Status {
    try_act(app, move |session| session.init_maze(rows, cols, keeps_rules == Some(true))).await
}

#[tauri::command]
pub async fn toggle_obstacle(app: AppHandle, cell: Cell) -> Status {
    act(app, move |session| session.toggle_obstacle(cell)).await
}

#[tauri::command]
pub async fn random_obstacle(app: AppHandle) -> Status {
    try_act(app, |session| session.random_obstacle(&mut rand::rng())).await
}

/// A long search goes on after this returns; the page follows it through `status`.
#[tauri::command]
pub async fn find_path(app: AppHandle) -> Status {
    act(app, |session| session.when_ready(Session::find_path)).await
}

#[tauri::command]
pub async fn cancel(app: AppHandle) -> Status {
    try_act(app, Session::cancel).await
}
