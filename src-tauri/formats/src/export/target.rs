//! The kinds of file that can be written.

use bfs_maze_engine::watch;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::Fault;
use super::lesson::worksheet::MOST_CELLS_A_SIDE;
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
        match self {
            Self::Gif => watch::check_size(rows, cols).map_err(|_| Fault::GifTooLarge.into()),
            Self::Trace => Ok(watch::check_size(rows, cols)?),
            Self::Worksheet if rows.max(cols) > MOST_CELLS_A_SIDE => {
                Err(Fault::TooLargeToPrint { side: MOST_CELLS_A_SIDE }.into())
            }
            _ => Ok(()),
        }
    }

    /// Whether it shows a search at work.
    pub fn shows_search(self) -> bool {
        matches!(self, Self::Gif | Self::Trace | Self::Worksheet)
    }
}
