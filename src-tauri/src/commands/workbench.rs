//! Drawing, undoing, generating and choosing a search.

use bfs_maze_engine::generate::Kind;
use bfs_maze_engine::search::Options as SearchOptions;
use bfs_maze_engine::{Cell, Diagonal};
use bfs_maze_session::{Edit, RecipeForm, Session, Status, Tool};
use strum::VariantArray;
use tauri::AppHandle;

use crate::state::{Reply, act, edit, try_act};

#[tauri::command]
pub async fn begin_stroke(app: AppHandle, tool: Tool, cell: Cell) -> Reply<Status> {
    edit(app, Edit::Begin(tool, cell)).await
}

#[tauri::command]
pub async fn extend_stroke(app: AppHandle, cells: Vec<Cell>) -> Reply<Status> {
    edit(app, Edit::Extend(cells)).await
}

#[tauri::command]
pub async fn extend_stroke_straight(app: AppHandle, cell: Cell) -> Reply<Status> {
    edit(app, Edit::ExtendStraight(cell)).await
}

#[tauri::command]
pub async fn give_up_stroke(app: AppHandle) -> Reply<Status> {
    edit(app, Edit::GiveUp).await
}

#[tauri::command]
pub async fn resize_maze(app: AppHandle, rows: usize, cols: usize) -> Reply<Status> {
    try_act(app, move |session| session.resize(rows, cols)).await
}

#[tauri::command]
pub async fn undo(app: AppHandle) -> Reply<Status> {
    edit(app, Edit::Undo).await
}

#[tauri::command]
pub async fn redo(app: AppHandle) -> Reply<Status> {
    edit(app, Edit::Redo).await
}

#[tauri::command]
pub async fn undo_replacement(app: AppHandle) -> Reply<Status> {
    act(app, Session::undo_replacement).await
}

#[tauri::command]
pub async fn set_search(app: AppHandle, options: SearchOptions) -> Reply<Status> {
    try_act(app, move |session| session.set_search(options)).await
}

#[tauri::command]
pub async fn set_diagonal(app: AppHandle, diagonal: Diagonal) -> Reply<Status> {
    act(app, move |session| session.set_diagonal(diagonal)).await
}

#[tauri::command]
pub async fn generate(app: AppHandle, form: RecipeForm) -> Reply<Status> {
    try_act(app, |session| session.generate(form)).await
}

/// Each kind, whether it is a perfect maze, and its usual density if it has one.
#[tauri::command(async)]
pub fn generators() -> Vec<(Kind, bool, Option<u8>)> {
    Kind::VARIANTS.iter().map(|&kind| (kind, kind.is_perfect(), kind.default_density())).collect()
}
