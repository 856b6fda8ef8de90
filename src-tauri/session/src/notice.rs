//! What the status line has to say of the latest action.

use bfs_maze_engine::search::Report;
use bfs_maze_formats::export::Loss;
use serde::Serialize;
use ts_rs::TS;

use crate::Error;

/// News that is not a failure.
#[derive(Clone, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Notice {
    Copied,
    Exported {
        name: String,
        losses: Vec<Loss>,
        /// On the path or the search that the file shows.
        report: Option<Report>,
    },
    /// A drawing has given way to a new maze.
    Replaced,
    /// Another program has changed the file.
    Reloaded {
        name: String,
    },
    NotReloaded {
        name: String,
        error: Error,
    },
    Saved {
        name: String,
    },
    /// Unsaved work is back from an earlier run, and perhaps there is `more`.
    Recovered {
        more: bool,
    },
    /// The recovery file could not be read, and is now at `path`.
    SetAside {
        path: String,
    },
    /// The recovery file could not be written.
    NotKept {
        error: Error,
    },
    /// The same, when the window was about to close.
    NotClosed {
        error: Error,
    },
}
