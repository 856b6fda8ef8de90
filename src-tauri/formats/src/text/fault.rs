//! Why a text that looks like a maze cannot be read as one.

use serde::Serialize;
use ts_rs::TS;

use crate::Error;

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "TextFault")]
pub enum Fault {
    #[error("this row has a length of {found}, but the others have {expected} cells")]
    Ragged { expected: usize, found: usize },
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
