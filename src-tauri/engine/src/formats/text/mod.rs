//! Mazes as people type them, keep them in spreadsheets, and paste them from programs.

use serde::Serialize;
use ts_rs::TS;

use super::{Contents, ReadOptions};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Characters,
    Separated,
    Array,
    LineArt,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TextReading")]
pub struct Reading {
    pub layout: Layout,
    /// The symbols that were read as wall.
    pub walls: Vec<String>,
    /// In a file of two values, the one that could be the wall instead.
    pub other_wall: Option<String>,
}

pub(super) fn read(_text: &str, _options: &ReadOptions) -> Result<Contents> {
    Err(Error::UnknownFormat)
}
