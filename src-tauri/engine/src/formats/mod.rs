//! Mazes in files, one format a file. [`read`] tells the formats apart by content, not by name.

mod ends;
mod lines;
pub mod map;
pub mod maze;
mod rows;
pub mod scen;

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
}

/// What a person chose. Each choice overrides what the file says.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    pub diagonal: Option<Diagonal>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub maze: Maze,
    pub format: Format,
    pub start_origin: Origin,
    pub end_origin: Origin,
}

/// As much of a maze as a file holds.
struct Contents {
    grid: Arc<Grid>,
    start: Option<Cell>,
    end: Option<Cell>,
    diagonal: Diagonal,
}

impl From<Maze> for Contents {
    fn from(Maze { grid, start, end, diagonal }: Maze) -> Self {
        Self { grid, start: Some(start), end: Some(end), diagonal }
    }
}

impl From<Grid> for Contents {
    fn from(grid: Grid) -> Self {
        Self { grid: grid.into(), start: None, end: None, diagonal: Diagonal::Never }
    }
}

/// Reads a maze in any format.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    let (format, Contents { grid, start, end, diagonal }) = read_contents(bytes)?;
    let (start, start_origin) = ends::choose(options.from, start, || ends::nearest_top_left(&grid))?;
    let (end, end_origin) = ends::choose(options.to, end, || ends::nearest_bottom_right(&grid))?;
    let maze = Maze::new(grid, start, end, options.diagonal.unwrap_or(diagonal))?;
    Ok(Imported { maze, format, start_origin, end_origin })
}

/// Like [`read`]. The file's bytes are freed before it returns.
pub fn read_path(path: &Path, options: &ReadOptions) -> Result<Imported> {
    read(&load(path)?, options)
}

fn read_contents(bytes: &[u8]) -> Result<(Format, Contents)> {
    let text = decode(bytes);
    if maze::recognises(&text) {
        Ok((Format::Maze, maze::read(&text)?.into()))
    } else if map::recognises(&text) {
        Ok((Format::Map, map::read(&text)?.into()))
    } else if scen::recognises(&text) {
        Err(Error::Scenario)
    } else if text.trim().is_empty() {
        Err(Error::EmptyFile)
    } else {
        Err(Error::UnknownFormat)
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
