//! Mazes in pictures.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Contents, ReadOptions};
use crate::{Error, Result};

/// What a person chose. `None` leaves it to the picture.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "PictureOptions")]
pub struct Options {
    pub invert: Option<bool>,
    pub threshold: Option<u8>,
    pub lattice: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { invert: None, threshold: None, lattice: true }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PictureReading")]
pub struct Reading {
    pub width: u32,
    pub height: u32,
    pub inverted: bool,
    pub threshold: u8,
    /// Whether one was recovered.
    pub lattice: bool,
    pub robot_map: bool,
}

/// Where the cells lie in the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement;

pub(super) fn recognises(_bytes: &[u8]) -> bool {
    false
}

/// `options.from` and `options.to` are pixels, so this turns them into cells: see `Contents::with_ends`.
pub(super) fn read(_bytes: &[u8], _options: &ReadOptions) -> Result<Contents> {
    Err(Error::UnknownFormat)
}
