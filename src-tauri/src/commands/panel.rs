//! Making room in the window for the side panel.

use tauri::{PhysicalPosition, PhysicalSize, Window};

/// Widens the window by up to `pixels`, or narrows it, as far as its screen allows. Returns by how much.
#[tauri::command(async)]
pub fn widen_window(window: Window, pixels: i32) -> i32 {
    widen(&window, pixels).unwrap_or(0)
}

fn widen(window: &Window, pixels: i32) -> tauri::Result<i32> {
    let Some(screen) = window.current_monitor()? else { return Ok(0) };
    if window.is_maximized()? || window.is_fullscreen()? {
        return Ok(0);
    }
    let (area, size, position) = (screen.work_area(), window.inner_size()?, window.outer_position()?);
    let outer_width = window.outer_size()?.width as i32;
    let change = pixels.min((area.size.width as i32 - outer_width).max(0));
    let overhang = position.x + outer_width + change - (area.position.x + area.size.width as i32);
    if change > 0 && overhang > 0 {
        window.set_position(PhysicalPosition::new(position.x - overhang, position.y))?;
    }
    window.set_size(PhysicalSize::new(size.width.saturating_add_signed(change), size.height))?;
    Ok(change)
}
