//! The choices that outlive the window.

use bfs_maze_engine::Result;
use tauri::AppHandle;

use crate::preferences::Preferences;

#[tauri::command(async)]
pub fn preferences(app: AppHandle) -> Preferences {
    Preferences::load(&app)
}

#[tauri::command(async)]
pub fn set_preferences(app: AppHandle, preferences: Preferences) -> Result<()> {
    preferences.save(&app)
}
