//! What the person must answer before anything else happens.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::document::Document;
use crate::trial::Trial;

#[derive(Clone, Serialize, TS)]
#[serde(tag = "about", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Question {
    /// A maze has been read, and would replace unsaved work. The clipboard has no name.
    UnsavedWork {
        name: Option<String>,
        #[serde(skip)]
        read: Box<Document>,
    },
    /// A file leaves its reading open, or the person wants to correct it.
    Reading { trial: Box<Trial> },
    /// Both the maze on screen and its file have changed.
    Conflict { name: String, can_overwrite: bool },
}

/// The answer to "Save your changes first?"
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Decision {
    Saved,
    Discard,
    Cancel,
}
