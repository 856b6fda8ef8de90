//! A maze, the file that it belongs to, and whether that file has it as it is now.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use bfs_maze_engine::Maze;

use super::source::{Import, Source};

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    /// Where Save writes. A file in another format has none, so that it is never overwritten.
    pub save_path: Option<PathBuf>,
}

/// A clone is a cheap snapshot.
#[derive(Clone)]
pub struct Document {
    pub maze: Maze,
    pub file: Option<File>,
    pub import: Option<Arc<Import>>,
    /// Stays the same through edits.
    pub(super) id: u32,
    pub(super) version: u32,
    pub(super) saved_version: Option<u32>,
}

/// A number that no document or version has had.
pub(super) fn fresh_number() -> u32 {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

impl Document {
    /// One that holds no work to lose: it is in its file, or it is blank.
    pub fn saved(maze: Maze, file: Option<File>) -> Self {
        let id = fresh_number();
        Self { maze, file, import: None, id, version: id, saved_version: Some(id) }
    }

    pub fn unsaved(maze: Maze, file: Option<File>) -> Self {
        Self { saved_version: None, ..Self::saved(maze, file) }
    }

    /// Where it was last saved, or else opened from.
    pub fn folder(&self) -> Option<&Path> {
        let opened = self.import.as_ref().and_then(|import| match &import.source {
            Source::Path(path) => Some(path),
            Source::Pasted(_) => None,
        });
        let saved = self.file.as_ref().and_then(|file| file.save_path.as_ref());
        saved.or(opened)?.parent().filter(|folder| folder.is_absolute())
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved_version != Some(self.version)
    }

    /// Differs for each state of the maze. Undo brings the earlier one back.
    pub fn version(&self) -> u32 {
        self.version
    }
}
