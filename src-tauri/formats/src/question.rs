//! What is asked when a file leaves its reading open.

use std::fmt;

use bfs_maze_engine::Cell;
use serde::Serialize;
use ts_rs::TS;

use crate::text::Symbol;
use crate::{Map, ReadOptions};

/// What the file does not show.
#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Doubt {
    #[error("the text is not UTF-8. Which encoding is it in?")]
    Encoding,
    #[error("the file holds more than one grid. Which is the maze?")]
    WhichGrid,
    #[error("the header promises {expected} rows, but the file ends after {found}. Is that the whole maze?")]
    MissingRows { expected: usize, found: usize },
    #[error("nothing shows which of {} is the wall. Which is it?", listed(values))]
    WhichWall { values: Vec<String> },
    #[error("the file does not show the meaning of {}. Is it wall, floor, a cost or an end?", listed(values))]
    Unexplained { values: Vec<String> },
    #[error("it is not clear which parts of the picture are the maze and its walls. Which are they?")]
    Walls,
    #[error("the file shows {}. Where are the start and the end?", seen(*gaps, *marks))]
    Ends { gaps: usize, marks: usize },
    #[error(
        "no reading that was tried joins the two ends, so the walls or the ends may be misread. Which are they?"
    )]
    NoPath,
    #[error("the project has several levels. Which is meant?")]
    WhichLevel,
    #[error("more than one layer could hold the walls. Which does?")]
    WhichLayer,
    #[error("{error}. Without that tileset, which layer holds the walls?")]
    NoTileset { error: Box<crate::Error> },
    /// Each is true if it is the one that is missing.
    #[error("the map does not settle {}. Where should the route go?", missing(*start, *end))]
    LevelEnds { start: bool, end: bool },
}

fn missing(start: bool, end: bool) -> &'static str {
    match (start, end) {
        (true, true) => "the start and the end",
        (true, false) => "the start",
        (false, _) => "the end",
    }
}

fn listed(values: &[String]) -> String {
    values.iter().map(|value| format!("{value:?}")).collect::<Vec<_>>().join(", ")
}

fn seen(gaps: usize, marks: usize) -> String {
    let count = |amount, noun| match amount {
        0 => format!("no {noun}"),
        1 => format!("one {noun}"),
        _ => format!("{amount} {noun}s"),
    };
    format!("{} and {}", count(gaps, "gap"), count(marks, "mark"))
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(rename = "ReadingQuestion")]
pub struct Question {
    pub doubt: Doubt,
    /// The likeliest answers first. Each has all the options that were given, and more.
    pub choices: Vec<ReadOptions>,
    /// Gaps, marks, letters and sprites that could be ends: cells or, for a picture, pixels.
    pub places: Vec<Cell>,
    /// For a text, the values in its grid, commonest first.
    pub symbols: Vec<Symbol>,
    /// The likeliest map, to show while asking.
    #[serde(skip)]
    pub draft: Option<Map>,
}

impl Question {
    pub fn new(doubt: Doubt, choices: Vec<ReadOptions>) -> Self {
        Self { doubt, choices, places: Vec::new(), symbols: Vec::new(), draft: None }
    }
}

impl fmt::Display for Question {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.doubt.fmt(out)
    }
}
