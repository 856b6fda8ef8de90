//! Watching and comparing searches.

use bfs_maze_engine::search::Algorithm;
use bfs_maze_session::{Example, RecipeForm, Session, Status};
use tauri::AppHandle;

use crate::state::{Reply, act, try_act};

#[tauri::command]
pub async fn watch(app: AppHandle, algorithms: Vec<Algorithm>) -> Reply<Status> {
    act(app, |session| session.when_ready(move |session| session.watch(&algorithms))).await
}

#[tauri::command]
pub async fn watch_generator(app: AppHandle, form: RecipeForm) -> Reply<Status> {
    try_act(app, |session| session.watch_generator(form)).await
}

#[tauri::command]
pub async fn leave_playback(app: AppHandle) -> Reply<Status> {
    act(app, Session::leave_playback).await
}

#[tauri::command]
pub async fn compare(app: AppHandle) -> Reply<Status> {
    act(app, |session| session.when_ready(Session::compare)).await
}

#[tauri::command]
pub async fn show_distances(app: AppHandle, is_shown: bool) -> Reply<Status> {
    try_act(app, move |session| session.show_distances(is_shown)).await
}

#[tauri::command]
pub async fn open_example(app: AppHandle, example: Example) -> Reply<Status> {
    act(app, move |session| session.open_example(example)).await
}
