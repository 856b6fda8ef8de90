//! What the person must answer before anything else happens.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::document::Document;
use crate::thumbnail::Thumbnail;

#[derive(Clone, Serialize, TS)]
#[serde(tag = "about", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// A maze has been read, and would replace unsaved work. The clipboard has no name.
    UnsavedWork {
        name: Option<String>,
        #[serde(skip)]
        read: Box<Document>,
    },
    /// A file does not show which of its values is wall.
    Reading { candidates: Vec<Candidate> },
    /// Both the maze on screen and its file have changed.
    Conflict { name: String, can_overwrite: bool },
}

/// One way to read a file.
#[derive(Clone, Serialize, TS)]
pub struct Candidate {
    pub wall: String,
    pub thumbnail: Thumbnail,
    #[serde(skip)]
    pub document: Document,
}

/// The answer to "Save your changes first?"
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Saved,
    Discard,
    Cancel,
}
