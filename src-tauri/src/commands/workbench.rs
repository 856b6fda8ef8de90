//! Drawing, undoing, generating and choosing a search.

use bfs_maze_engine::generate::Kind;
use bfs_maze_engine::search::Options;
use bfs_maze_engine::{Cell, Diagonal};
use strum::VariantArray;
use tauri::AppHandle;

use crate::session::{RecipeForm, Session, Tool};
use crate::shared::{act, try_act};
use crate::status::Status;

#[tauri::command]
pub async fn begin_stroke(app: AppHandle, tool: Tool, cell: Cell) -> Status {
    act(app, move |session| session.begin_stroke(tool, cell)).await
}

#[tauri::command]
pub async fn extend_stroke(app: AppHandle, cells: Vec<Cell>) -> Status {
    act(app, move |session| session.extend_stroke(&cells)).await
}

#[tauri::command]
pub async fn undo(app: AppHandle) -> Status {
    act(app, Session::undo).await
}

#[tauri::command]
pub async fn undo_replacement(app: AppHandle) -> Status {
    act(app, Session::undo_replacement).await
}

#[tauri::command]
pub async fn redo(app: AppHandle) -> Status {
    act(app, Session::redo).await
}

#[tauri::command]
pub async fn set_search(app: AppHandle, options: Options) -> Status {
    try_act(app, move |session| session.set_search(options)).await
}

#[tauri::command]
pub async fn set_diagonal(app: AppHandle, diagonal: Diagonal) -> Status {
    act(app, move |session| session.set_diagonal(diagonal)).await
}

#[tauri::command]
pub async fn generate(app: AppHandle, form: RecipeForm) -> Status {
    try_act(app, |session| session.generate(form)).await
}

/// Each kind, whether it is a perfect maze, and its usual density if it has one.
#[tauri::command(async)]
pub fn generators() -> Vec<(Kind, bool, Option<u8>)> {
    Kind::VARIANTS.iter().map(|&kind| (kind, kind.is_perfect(), kind.default_density())).collect()
}
