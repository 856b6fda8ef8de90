//! The choices that outlive the window, in `preferences.json` in the app's config folder.

use std::path::PathBuf;
use std::{fs, io};

use bfs_maze_engine::Result;
use bfs_maze_engine::files::write_atomically;
use serde::{Deserialize, Serialize};
use tauri::{AppHandle, Manager};
use ts_rs::TS;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Zh,
}

impl Default for Language {
    fn default() -> Self {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("zh")) {
            Self::Zh
        } else {
            Self::En
        }
    }
}

#[derive(Default, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Preferences {
    pub language: Language,
}

impl Preferences {
    /// A missing or damaged file gives the defaults.
    pub fn load(app: &AppHandle) -> Self {
        let bytes = path(app).and_then(fs::read).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    pub fn save(&self, app: &AppHandle) -> Result<()> {
        write_atomically(&path(app)?, |out| Ok(serde_json::to_writer(out, self).map_err(io::Error::from)?))
    }
}

fn path(app: &AppHandle) -> io::Result<PathBuf> {
    let folder = app.path().app_config_dir().map_err(io::Error::other)?;
    fs::create_dir_all(&folder)?;
    Ok(folder.join("preferences.json"))
}
