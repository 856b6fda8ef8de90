//! Watching and comparing searches.

use bfs_maze_engine::search::Algorithm;
use tauri::AppHandle;

use crate::examples::Example;
use crate::session::{RecipeForm, Session};
use crate::shared::{act, try_act};
use crate::status::Status;

#[tauri::command]
pub async fn watch(app: AppHandle, algorithms: Vec<Algorithm>) -> Status {
    act(app, |session| session.when_ready(move |session| session.watch(&algorithms))).await
}

#[tauri::command]
pub async fn watch_generator(app: AppHandle, form: RecipeForm) -> Status {
    try_act(app, |session| session.watch_generator(form)).await
}

#[tauri::command]
pub async fn leave_playback(app: AppHandle) -> Status {
    act(app, Session::leave_playback).await
}

#[tauri::command]
pub async fn compare(app: AppHandle) -> Status {
    act(app, |session| session.when_ready(Session::compare)).await
}

#[tauri::command]
pub async fn show_distances(app: AppHandle, is_shown: bool) -> Status {
    try_act(app, move |session| session.show_distances(is_shown)).await
}

#[tauri::command]
pub async fn open_example(app: AppHandle, example: Example) -> Status {
    act(app, move |session| session.open_example(example)).await
}
