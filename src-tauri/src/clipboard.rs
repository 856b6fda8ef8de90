//! The system's clipboard.

use bfs_maze_formats::bitmap;
use bfs_maze_session::{Error, Result};
use tauri::AppHandle;
use tauri_plugin_clipboard_manager::ClipboardExt;

pub fn write(app: &AppHandle, text: String) -> Result<()> {
    app.clipboard().write_text(text).map_err(|_| Error::Clipboard)
}

/// A spreadsheet offers a picture beside its text, and a browser an address beside its picture. So
/// text of several lines comes first, then a picture, then any text.
pub fn read(app: &AppHandle) -> Result<Vec<u8>> {
    let text = app.clipboard().read_text().ok();
    if text.as_ref().is_none_or(|text| !text.trim().contains('\n'))
        && let Ok(image) = app.clipboard().read_image()
    {
        return bitmap::encode_rgba(image.width(), image.height(), image.rgba()).ok_or(Error::Clipboard);
    }
    text.map(String::into_bytes).ok_or(Error::Clipboard)
}
