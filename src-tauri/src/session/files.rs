//! Opening: read as a job, ask if work would be lost, then replace the document.

use serde::Deserialize;

use super::{Document, File, Session, Source};
use crate::status::Notice;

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
    has_replaced: bool,
}

impl Session {
    pub fn stamp(&self) -> Stamp {
        let document = self.document();
        Stamp {
            version: document.version(),
            is_unsaved: document.is_unsaved(),
            file: document.file.clone(),
            has_replaced: !self.replaced.is_empty(),
        }
    }

    pub fn open(&mut self, source: Source) {
        (self.waiting, self.failure, self.conflict) = (None, None, false);
        self.notice.take_if(|notice| !matches!(notice, Notice::SetAside { .. }));
        self.start_reading(source);
    }

    /// Over unsaved work, the document waits for [`decide_open`](Self::decide_open).
    pub(super) fn propose(&mut self, document: Document) {
        if self.document.is_unsaved() {
            self.waiting = Some(document);
        } else {
            self.replace_as_agreed(document);
        }
    }

    pub fn decide_open(&mut self, decision: Decision) {
        match (self.waiting.take(), decision) {
            // The save has just written over what was read.
            (Some(read), Decision::Saved) if read.path().is_some() && read.path() == self.document.path() => {
            }
            // Edits made during the save are asked about in their turn.
            (Some(read), Decision::Saved) => self.propose(read),
            (Some(read), Decision::Discard) => self.replace_as_agreed(read),
            _ => {}
        }
    }

    /// With no offer to undo it.
    pub(super) fn replace_as_agreed(&mut self, document: Document) {
        self.replace(document);
        self.last_drawing = None;
        self.notice.take_if(|notice| !matches!(notice, Notice::SetAside { .. }));
    }
}
