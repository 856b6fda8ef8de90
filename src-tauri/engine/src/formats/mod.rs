//! Mazes in files, one format a file. [`read`] tells the formats apart by content, not by name.

pub mod bitmap;
mod border;
mod ends;
mod lines;
pub mod map;
pub mod maze;
mod nearest;
pub mod picture;
mod rows;
pub mod scen;
pub mod text;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

pub use ends::Origin;
use serde::Serialize;
use ts_rs::TS;

use crate::{Cell, Diagonal, Error, Grid, Maze, Result};

/// Room for the largest grid at two bytes a cell.
pub const MAX_MEGABYTES: u64 = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Format {
    Maze,
    Map,
    Text,
    Picture,
}

/// What a person chose. Each choice overrides what the file says.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// For a picture, this and `to` are its own pixels.
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    pub diagonal: Option<Diagonal>,
    /// The symbol or number that means wall in a text file.
    pub wall: Option<String>,
    pub picture: picture::Options,
}

/// How a file was read.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "format", rename_all = "camelCase")]
pub enum Reading {
    Maze,
    Map,
    Text(text::Reading),
    Picture(picture::Reading),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub maze: Maze,
    pub reading: Reading,
    pub start_origin: Origin,
    pub end_origin: Origin,
    /// Where the cells lie in a picture.
    pub placement: Option<picture::Placement>,
}

impl Imported {
    pub fn format(&self) -> Format {
        match self.reading {
            Reading::Maze => Format::Maze,
            Reading::Map => Format::Map,
            Reading::Text(_) => Format::Text,
            Reading::Picture(_) => Format::Picture,
        }
    }
}

/// As much of a maze as a file holds. [`ends::choose`] finds the ends that it lacks.
struct Contents {
    grid: Arc<Grid>,
    start: Option<(Cell, Origin)>,
    /// Of several, the nearest is used.
    ends: Vec<Cell>,
    ends_origin: Origin,
    diagonal: Diagonal,
    reading: Reading,
    placement: Option<picture::Placement>,
}

impl Contents {
    /// A grid with no ends.
    fn new(grid: impl Into<Arc<Grid>>, reading: Reading) -> Self {
        Self {
            grid: grid.into(),
            start: None,
            ends: Vec::new(),
            ends_origin: Origin::Mark,
            diagonal: Diagonal::Never,
            reading,
            placement: None,
        }
    }

    /// Replaces the ends that are named.
    fn with_ends(mut self, start: Option<Cell>, end: Option<Cell>, origin: Origin) -> Self {
        self.start = start.map(|cell| (cell, origin)).or(self.start);
        if let Some(end) = end {
            (self.ends, self.ends_origin) = (vec![end], origin);
        }
        self
    }
}

/// Reads a maze in any format.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let mut contents = if picture::recognises(bytes) {
        picture::read(bytes, options)?
    } else {
        read_text(&decode(bytes), options)?.with_ends(options.from, options.to, Origin::Given)
    };
    contents.diagonal = options.diagonal.unwrap_or(contents.diagonal);
    let [(start, start_origin), (end, end_origin)] = ends::choose(&mut contents)?;
    let Contents { grid, diagonal, reading, placement, .. } = contents;
    let maze = Maze::new(grid, start, end, diagonal)?;
    Ok(Imported { maze, reading, start_origin, end_origin, placement })
}

/// Like [`read`]. The file's bytes are freed before it returns.
pub fn read_path(path: &Path, options: &ReadOptions) -> Result<Imported> {
    read(&load(path)?, options)
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Contents> {
    if maze::recognises(text) {
        let Maze { grid, start, end, diagonal } = maze::read(text)?;
        let contents = Contents { diagonal, ..Contents::new(grid, Reading::Maze) };
        Ok(contents.with_ends(Some(start), Some(end), Origin::File))
    } else if map::recognises(text) {
        Ok(Contents::new(map::read(text)?, Reading::Map))
    } else if scen::recognises(text) {
        Err(Error::Scenario)
    } else if text.trim().is_empty() {
        Err(Error::EmptyFile)
    } else {
        text::read(text, options)
    }
}

/// UTF-8, which is not copied, or whatever a byte order mark names.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A file's bytes. One above [`MAX_MEGABYTES`] is refused before any of it is read.
pub fn load(path: &Path) -> Result<Vec<u8>> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    load_stream(file, length)
}

/// All that a stream holds, up to [`MAX_MEGABYTES`]. `length` is 0 where it is not known.
pub fn load_stream(stream: impl Read, length: u64) -> Result<Vec<u8>> {
    const LIMIT: u64 = MAX_MEGABYTES * 1_000_000;
    let check =
        |length| if length > LIMIT { Err(Error::TooLarge { megabytes: MAX_MEGABYTES }) } else { Ok(()) };
    check(length)?;
    let mut bytes = Vec::with_capacity(length as usize);
    check(stream.take(LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}
