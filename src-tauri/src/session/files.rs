//! Opening: ask if work would be lost, read as a job, then replace the document.

use std::path::Path;

use serde::Deserialize;

use super::{File, Session, Source};
use crate::status::Notice;

impl File {
    pub fn saved_at(path: &Path) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Self { name, save_path: Some(path.to_owned()) }
    }
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}

/// The answer to "Save your changes first?"
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Saved,
    Discard,
    Cancel,
}

/// Differs whenever the document does, and holds no grid.
#[derive(Clone, PartialEq)]
pub struct Stamp {
    version: u32,
    is_unsaved: bool,
    file: Option<File>,
}

impl Session {
    pub fn stamp(&self) -> Stamp {
        let document = self.document();
        Stamp { version: document.version(), is_unsaved: document.is_unsaved(), file: document.file.clone() }
    }

    /// Over unsaved work, the source waits for [`decide_open`](Self::decide_open).
    pub fn open(&mut self, source: Source) {
        if self.document().is_unsaved() {
            self.waiting = Some(source);
        } else {
            self.read(source);
        }
    }

    pub fn decide_open(&mut self, decision: Decision) {
        match (self.waiting.take(), decision) {
            // Edits made during the save are asked about in their turn.
            (Some(source), Decision::Saved) => self.open(source),
            (Some(source), Decision::Discard) => self.read(source),
            _ => {}
        }
    }

    fn read(&mut self, source: Source) {
        self.waiting = None;
        self.failure = None;
        self.notice.take_if(|notice| !matches!(notice, Notice::SetAside { .. }));
        self.start_reading(source);
    }
}
