//! Everything that can go wrong. The command line prints these words; the window gets the code
//! and its values, and words them in its own language.

use std::io;

use serde::Serialize;
use ts_rs::TS;

use crate::Cell;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "Failure")]
pub enum Error {
    #[error("rows and columns must be whole numbers from 1 to 16,384")]
    Size,
    #[error("{cell} is outside the grid, which has {rows} rows and {cols} columns")]
    Outside { cell: Cell, rows: usize, cols: usize },
    #[error("{cell} is a wall; the start and the end must be on floor")]
    OnWall { cell: Cell },
    #[error("no free cell is left for an obstacle")]
    Full,
    #[error("cancelled")]
    Cancelled,
    #[error("{detail}")]
    Io { cause: IoCause, detail: String },
    #[error("something went wrong inside BFS Maze")]
    Internal,
}

/// The kinds of file trouble that a person can do something about.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum IoCause {
    NotFound,
    Denied,
    DiskFull,
    Other,
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{NotFound, PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
        let cause = match error.kind() {
            NotFound => IoCause::NotFound,
            PermissionDenied | ReadOnlyFilesystem => IoCause::Denied,
            StorageFull | QuotaExceeded => IoCause::DiskFull,
            _ => IoCause::Other,
        };
        Self::Io { cause, detail: error.to_string() }
    }
}
