//! What the page is told after each command.

use bfs_maze_engine::{Cell, Error};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Status {
    /// Grows with each status, so that the page can drop one that arrives late.
    pub serial: u32,
    /// Changes whenever frames would look different.
    pub picture: u32,
    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub end: Cell,
    pub job: Option<Running>,
    pub answer: Option<Answer>,
    pub failure: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum JobKind {
    Search,
}

#[derive(Serialize, TS)]
pub struct Running {
    pub kind: JobKind,
    pub percent: u8,
    /// Whether it has run long enough for its progress to be shown.
    pub slow: bool,
}

#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Answer {
    pub steps: Option<usize>,
    pub search_ms: f64,
}
