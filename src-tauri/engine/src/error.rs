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
    #[error("the seed must be a whole number, 0 or more")]
    Seed,
    #[error("no free cell is left for an obstacle")]
    Full,
    #[error("jps needs every cell to cost the same, and this maze has terrain; use astar")]
    JpsTerrain,
    #[error("jps cannot cut corners: it needs the diagonal rule never or no-corners; use astar")]
    JpsCorners,
    #[error("wavefront cannot move diagonally; use bfs for the fewest steps, or astar for the least cost")]
    WavefrontDiagonal,
    #[error("the weight must be a number from 0 to 100")]
    Weight,
    #[error("density and loops must be whole percentages from 0 to 100")]
    Percent,
    #[error("only grids of up to 4096 × 4096 cells can be recorded")]
    TooLargeToWatch,
    #[error("{fault}")]
    Export { fault: crate::export::Fault },
    #[error("only grids of up to 4000 × 4000 cells can be copied")]
    TooLargeToCopy,
    #[error("the clipboard holds no text and no picture, or cannot be used")]
    Clipboard,
    #[error("cancelled")]
    Cancelled,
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
    #[error("this is a list of problems, not a maze; run it with \"bfs-maze-cli scen\"")]
    Scenario,
    #[error("not a maze: found no rows of walls and floor, and no picture")]
    UnknownFormat,
    #[error("nothing shows whether {a} or {b} is the wall; say which with --wall {a} or --wall {b}",
        a = as_typed(&values[0]), b = as_typed(&values[1]))]
    WhichWall { values: [String; 2] },
    #[error("{fault}")]
    Picture { fault: crate::formats::picture::Fault },
    #[error("{fault}")]
    Text { fault: crate::formats::text::Fault },
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is larger than {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("every cell is a wall, so there is no place for the start and the end")]
    NoFloor,
    #[error("something went wrong inside BFS Maze")]
    Internal,
}

impl Error {
    /// The same error, placed on a line of a file.
    pub fn at_line(self, line: usize) -> Self {
        Self::AtLine { line, error: Box::new(self) }
    }
}

/// A blank or a symbol needs quotes, to be seen and to get past a shell.
fn as_typed(value: &str) -> String {
    let is_plain = !value.is_empty() && value.chars().all(char::is_alphanumeric);
    if is_plain { value.into() } else { format!("{value:?}") }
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
