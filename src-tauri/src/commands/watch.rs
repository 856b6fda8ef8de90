//! Watching and comparing searches.

use bfs_maze_engine::Cell;
use bfs_maze_engine::search::Options as SearchOptions;
use bfs_maze_engine::watch::{Guess, Node, Recording};
use bfs_maze_session::{Example, RecipeForm, Session, Status};
use tauri::{AppHandle, Window};

use crate::state::{Reply, act, blocking, shared, try_act};

#[tauri::command]
pub async fn watch(app: AppHandle, searches: Vec<SearchOptions>) -> Reply<Status> {
    act(app, |session| session.when_ready(move |session| session.watch(&searches))).await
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

/// What the search knows of a cell after `step`.
#[tauri::command]
pub async fn inspect(app: AppHandle, pane: usize, step: u32, cell: Cell) -> Reply<Option<Node>> {
    ask(app, pane, cell, move |recording| recording.node(step, cell)).await
}

/// Whether the step after `step` takes this cell, and why.
#[tauri::command]
pub async fn guess(app: AppHandle, pane: usize, step: u32, cell: Cell) -> Reply<Option<Guess>> {
    ask(app, pane, cell, move |recording| Some(recording.guess(step, cell))).await
}

/// There is no answer if the playback has meanwhile ended, or about a cell outside its grid.
async fn ask<T: Send + 'static>(
    app: AppHandle,
    pane: usize,
    cell: Cell,
    question: impl FnOnce(&Recording) -> Option<T> + Send + 'static,
) -> Reply<Option<T>> {
    blocking(app, move |app| {
        let recording = shared(app).lock().recording(pane)?;
        recording.grid().get(cell)?;
        question(&recording)
    })
    .await
}

#[tauri::command(async)]
pub fn fill_screen(window: Window, is_full: bool) -> Reply<()> {
    window.set_fullscreen(is_full)
}
