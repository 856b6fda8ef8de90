//! A path in JSON.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Text, or the system's own units where it is not UTF-8.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredPath {
    Text(String),
    Units(OsString),
}

impl StoredPath {
    pub fn of(path: &Path) -> Self {
        path.to_str().map_or_else(|| Self::Units(path.into()), |text| Self::Text(text.into()))
    }

    pub fn path(&self) -> PathBuf {
        match self {
            Self::Text(text) => text.into(),
            Self::Units(units) => units.into(),
        }
    }
}
