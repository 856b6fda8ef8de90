//! The files that were last opened or saved, and the folder of the last export.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{fs, io};

use bfs_maze_formats::Result;
use bfs_maze_formats::files::write_atomically;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::stored_path::StoredPath;
use crate::file::name_of;
use crate::shared::lock;

const NAME: &str = "recent.json";
const MOST_FILES: usize = 10;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    files: Vec<StoredPath>,
    export_folder: Option<StoredPath>,
}

#[derive(Serialize, TS)]
pub struct RecentFile {
    name: String,
    path: String,
}

impl Recent {
    pub fn load(folder: &Path) -> Self {
        let bytes = fs::read(folder.join(NAME)).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or_default()
    }

    /// The list holds no work, so a failure to write it is not reported.
    pub fn update(folder: &Path, change: impl FnOnce(&mut Self)) {
        static UPDATING: Mutex<()> = Mutex::new(());
        let _updating = lock(&UPDATING);
        let old = Self::load(folder);
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            new.save(folder).ok();
        }
    }

    fn save(&self, folder: &Path) -> Result<()> {
        fs::create_dir_all(folder)?;
        write_atomically(&folder.join(NAME), |out| {
            Ok(serde_json::to_writer(out, self).map_err(io::Error::from)?)
        })
    }

    pub fn note_file(&mut self, path: &Path) {
        self.files.retain(|file| file.path() != path);
        self.files.insert(0, StoredPath::of(path));
        self.files.truncate(MOST_FILES);
    }

    pub fn note_export(&mut self, path: &Path) {
        self.export_folder = path.parent().map(StoredPath::of);
    }

    pub fn export_folder(&self) -> Option<PathBuf> {
        self.export_folder.as_ref().map(StoredPath::path).filter(|folder| folder.is_dir())
    }

    /// Those that still exist, newest first.
    pub fn files(&self) -> Vec<RecentFile> {
        let paths = self.files.iter().map(StoredPath::path).filter(|path| path.exists());
        paths.map(|path| RecentFile { name: name_of(&path), path: path.display().to_string() }).collect()
    }

    /// The listed file whose path reads `shown`. The page can name no other.
    pub fn file(&self, shown: &str) -> Result<PathBuf> {
        let listed = self.files.iter().map(StoredPath::path).find(|path| path.to_string_lossy() == shown);
        Ok(listed.ok_or(io::Error::from(io::ErrorKind::NotFound))?)
    }
}
