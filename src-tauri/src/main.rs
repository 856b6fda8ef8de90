//! The BFS Maze window: managed state and thin commands over the engine.

// Without this, Windows opens a console beside the window.
#![windows_subsystem = "windows"]

mod commands;
mod preferences;
mod session;
mod shared;
mod status;
#[cfg(test)]
mod wire;

use commands::{classic, look, panel, settings, workbench};

fn main() {
    tauri::Builder::default()
        .manage(shared::Shared::default())
        .invoke_handler(tauri::generate_handler![
            classic::init_maze,
            classic::toggle_obstacle,
            classic::random_obstacle,
            classic::find_path,
            classic::cancel,
            look::status,
            look::frame,
            look::cell_value,
            look::palette,
            workbench::begin_stroke,
            workbench::extend_stroke,
            workbench::undo,
            workbench::redo,
            workbench::set_search,
            workbench::set_diagonal,
            workbench::generate,
            workbench::generators,
            panel::widen_window,
            settings::preferences,
            settings::set_preferences,
        ])
        .run(tauri::generate_context!())
        .expect("BFS Maze could not open its window");
}
