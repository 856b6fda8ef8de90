//! The kinds of file that can be written.

use bfs_maze_engine::watch;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::Fault;
use crate::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Target {
    Png,
    Svg,
    Gif,
    Trace,
    Worksheet,
    PathCsv,
    PathJson,
    Maze,
    Map,
    Txt,
    Csv,
}

impl Target {
    /// In lower case, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Gif => "gif",
            Self::Worksheet => "pdf",
            Self::Trace | Self::PathCsv | Self::Csv => "csv",
            Self::PathJson => "json",
            Self::Maze => "maze",
            Self::Map => "map",
            Self::Txt => "txt",
        }
    }

    /// Refuses what can be known to fail before any work.
    pub fn check_size(self, rows: usize, cols: usize) -> Result<()> {
        if self == Self::Gif && watch::check_size(rows, cols).is_err() {
            return Err(Fault::GifTooLarge.into());
        }
        Ok(())
    }
}
