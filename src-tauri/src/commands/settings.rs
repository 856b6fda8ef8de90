//! The choices that outlive the window.

use bfs_maze_formats::Result;
use tauri::AppHandle;

use crate::preferences::Preferences;
use crate::state::shared;

#[tauri::command(async)]
pub fn preferences(app: AppHandle) -> Preferences {
    Preferences::current(&app)
}

#[tauri::command(async)]
pub fn set_preferences(app: AppHandle, preferences: Preferences) -> Result<()> {
    let saved = Preferences { size: Preferences::current(&app).size, ..preferences }.save(&app);
    // The title follows the language.
    shared(&app).change(|_| ());
    saved
}
