//! What the page is told after each command.

use bfs_maze_engine::export::Loss;
use bfs_maze_engine::search::{Algorithm, Options, Report, Side};
use bfs_maze_engine::watch::Order;
use bfs_maze_engine::{Cell, Diagonal, Error};
use serde::Serialize;
use ts_rs::TS;

use crate::session::{Account, Made, Preview};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "they are separate facts")]
pub struct Status {
    /// Grows with each status, so that the page can drop one that arrives late.
    pub serial: u32,
    /// Changes whenever frames would look different.
    pub picture: u32,
    /// Changes when another maze takes this one's place.
    pub document: u32,
    pub file_name: Option<String>,
    pub unsaved: bool,
    pub made: Option<Made>,

    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub end: Cell,
    pub diagonal: Diagonal,
    pub has_terrain: bool,
    pub can_undo: bool,
    pub can_redo: bool,

    pub options: Options,
    /// What `auto` would run.
    pub automatic: Algorithm,
    /// The algorithms that cannot serve, and why.
    pub refusals: Vec<(Algorithm, Error)>,
    pub answer: Option<Report>,
    pub barrier: Option<Barrier>,
    pub shows_distances: bool,
    /// The highest cost on the distance map.
    pub farthest: Option<f64>,
    pub playback: Option<Playing>,
    pub comparison: Option<Vec<Report>>,

    pub job: Option<Running>,
    /// The name of a file that waits for a decision about the unsaved work.
    /// It is empty for the clipboard.
    pub waiting: Option<String>,
    pub conflict: Option<Conflict>,
    /// The readings of a file to pick from.
    pub previews: Vec<Preview>,
    pub account: Option<Account>,
    pub failure: Option<Error>,
    pub notice: Option<Notice>,
}

/// Both the maze on screen and its file have changed.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Conflict {
    pub name: String,
    pub can_overwrite: bool,
}

#[derive(Serialize, TS)]
pub struct Playing {
    pub id: u32,
    pub panes: Vec<Pane>,
}

/// One recording. A generator's has no order and no report.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pane {
    pub last_step: u32,
    pub order: Option<Order>,
    pub sides: Vec<Side>,
    pub report: Option<Report>,
}

/// Why there is no path.
#[derive(Clone, Copy, Serialize, TS)]
pub struct Barrier {
    pub reachable: usize,
    /// The fewest to remove.
    pub walls: usize,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum JobKind {
    Search,
    Generate,
    Record,
    Compare,
    Export,
    Open,
}

#[derive(Serialize, TS)]
pub struct Running {
    pub kind: JobKind,
    pub percent: u8,
    /// Whether it has run long enough for its progress to be shown.
    pub slow: bool,
}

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
