//! What can go wrong in reading or writing. The command line prints these words; the window gets the
//! code and its values, and words them in its own language.

use std::io;

use serde::Serialize;
use ts_rs::TS;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "FormatFailure")]
pub enum Error {
    #[error("{fault}")]
    Export { fault: crate::export::Fault },
    #[error("{detail}")]
    Io { cause: IoCause, detail: String },
    #[error("line {line}: {error}")]
    AtLine { line: usize, error: Box<Error> },
    #[error("expected \"{form}\", found \"{found}\"")]
    Expected { form: String, found: String },
    #[error("the file ends before \"{form}\"")]
    EndsEarly { form: String },
    #[error("this was already given on line {first}")]
    Repeated { first: usize },
    #[error("{symbol:?} in column {col} is not a cell; use one of {allowed}")]
    Symbol { symbol: char, col: usize, allowed: String },
    #[error("the header promises {expected} columns, but this row has {found}")]
    RowLength { expected: usize, found: usize },
    #[error("the header promises {expected} rows, but the file ends after {found}")]
    MissingRows { expected: usize, found: usize },
    #[error("the header promises {expected} rows, but there are more")]
    ExtraRow { expected: usize },
    #[error("this is a version {version} file, which needs a newer BFS Maze")]
    NewerVersion { version: u32 },
    #[error("this problem is for a map of {} rows and {} columns, but the map has {} and {}",
        expected[0], expected[1], found[0], found[1])]
    OtherMap { expected: [usize; 2], found: [usize; 2] },
    #[error("this is a list of problems, not a maze")]
    Scenario,
    #[error("not a maze: found no rows of walls and floor, and no picture")]
    UnknownFormat,
    #[error("{question}")]
    Question { question: Box<crate::Question> },
    #[error("{fault}")]
    Picture { fault: crate::picture::Fault },
    #[error("{fault}")]
    Text { fault: crate::text::Fault },
    #[error("{fault}")]
    Level { fault: crate::level::Fault },
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is larger than {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("every cell is a wall, so there is no place for the start and the end")]
    NoFloor,
    #[error(transparent)]
    #[serde(untagged)]
    Engine(#[from] bfs_maze_engine::Error),
}

impl From<crate::Question> for Error {
    fn from(question: crate::Question) -> Self {
        Self::Question { question: question.into() }
    }
}

impl Error {
    /// The same error, placed on a line of a file.
    pub fn at_line(self, line: usize) -> Self {
        Self::AtLine { line, error: Box::new(self) }
    }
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
