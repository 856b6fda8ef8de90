//! Making room in the window for the side panel.

use tauri::Window;

#[tauri::command(async)]
pub fn make_room(window: Window, pixels: i32) {
    crate::size::make_room(&window, pixels);
}
