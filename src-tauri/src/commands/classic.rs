//! The actions of the classic page.

use bfs_maze_engine::Cell;
use bfs_maze_session::{Edit, Session, Status};
use tauri::AppHandle;

use crate::state::{Reply, act, blocking, edit, shared, try_act};

#[tauri::command]
pub async fn init_maze(app: AppHandle, rows: usize, cols: usize, keeps_rules: Option<bool>) -> Reply<Status> {
    try_act(app, move |session| session.init_maze(rows, cols, keeps_rules == Some(true))).await
}

#[tauri::command]
pub async fn toggle_obstacle(app: AppHandle, cell: Cell) -> Reply<Status> {
    edit(app, Edit::Toggle(cell)).await
}

#[tauri::command]
pub async fn random_obstacle(app: AppHandle) -> Reply<Status> {
    blocking(app, |app| shared(app).edit(|session| session.random_obstacle(&mut rand::rng()))).await
}

/// A long search goes on after this returns; the page follows it through `status`.
#[tauri::command]
pub async fn find_path(app: AppHandle) -> Reply<Status> {
    act(app, |session| session.when_ready(Session::find_path)).await
}

#[tauri::command]
pub async fn cancel(app: AppHandle) -> Reply<Status> {
    try_act(app, Session::cancel).await
}
