//! Why a text that looks like a maze cannot be read as one.

use bfs_maze_engine::Cell;
use serde::Serialize;
use ts_rs::TS;

use crate::Error;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "TextFault")]
pub enum Fault {
    #[error("there are two starts, at {first} and {second}; remove one")]
    TwoStarts { first: Cell, second: Cell },
    #[error("nothing shows what {value:?} at {cell} means; write S for the start and E for the end")]
    UnknownValue { value: String, cell: Cell },
    #[error("the cell at {cell} is empty, but other cells spell out both wall and floor")]
    EmptyCell { cell: Cell },
    #[error("this row has a length of {found}, but the others have {expected} cells")]
    Ragged { expected: usize, found: usize },
    #[error("no cell holds {value:?}, so it cannot be the wall")]
    NoSuchWall { value: String },
    #[error("no cell holds {value:?}")]
    NoSuchValue { value: String },
    #[error("{value:?} was given two meanings")]
    TwoMeanings { value: String },
    #[error("the cost of {value:?} must be from 1 to 9")]
    BadCost { value: String },
    #[error("{label:?} is not a known encoding; try one such as gbk or windows-1252")]
    UnknownEncoding { label: String },
    #[error("the file ends in the middle of the maze")]
    CutShort,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Text { fault }
    }
}
