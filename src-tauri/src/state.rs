//! The managed state, and running work on it where it may block.

use std::sync::Arc;

use bfs_maze_session::recovery::Keeper;
use bfs_maze_session::{Edit, Result, Session, Shared, Status};
use tauri::async_runtime::spawn_blocking;
use tauri::{AppHandle, Emitter, Manager};

/// Has Tauri manage the session's `Mutex`, with the last run's work in it.
pub fn manage(app: &AppHandle) {
    let page = app.clone();
    let shared = Shared::new(move || _ = page.emit("changed", ()));
    let folder = app.path().app_local_data_dir().expect("every user has a folder for data");
    app.manage(Keeper::start(shared.clone(), folder.join("recovery")));
    app.manage(shared);
}

pub fn shared(app: &AppHandle) -> &Arc<Shared> {
    app.state::<Arc<Shared>>().inner()
}

pub fn keeper(app: &AppHandle) -> &Keeper {
    app.state::<Arc<Keeper>>().inner()
}

pub async fn blocking<T: Send + 'static>(
    app: AppHandle,
    work: impl FnOnce(&AppHandle) -> T + Send + 'static,
) -> Reply<T> {
    spawn_blocking(move || work(&app)).await
}

/// It fails only after a panic, which the page words as an inner fault.
pub type Reply<T> = tauri::Result<T>;

/// Does one of the user's actions, and says how things stand after it.
pub async fn act(app: AppHandle, action: impl FnOnce(&mut Session) + Send + 'static) -> Reply<Status> {
    try_act(app, |session| {
        action(session);
        Ok(())
    })
    .await
}

/// [`act`] for an action that can fail. The failure is part of the status.
pub async fn try_act(
    app: AppHandle,
    action: impl FnOnce(&mut Session) -> Result<()> + Send + 'static,
) -> Reply<Status> {
    blocking(app, |app| shared(app).act(action)).await
}

pub async fn edit(app: AppHandle, edit: Edit) -> Reply<Status> {
    blocking(app, |app| shared(app).edit(|_| Ok(edit))).await
}
