//! The `.map` file of the Moving AI benchmarks: a grid with no ends.

use bfs_maze_engine::{FLOOR, Grid, WALL};

use super::lines::{Header, Line, below_title};
use super::rows::Alphabet;
use crate::{Error, Result};

const TYPE: &str = "type octile";
const HEIGHT: &str = "height ROWS";
const WIDTH: &str = "width COLS";
const MAP: &str = "map";

/// Ground and swamp can be crossed. Out of bounds, trees and water cannot.
const ALPHABET: Alphabet =
    Alphabet { symbols: ".GS@OTW", values: &[FLOOR, FLOOR, FLOOR, WALL, WALL, WALL, WALL] };

fn is_first(line: Line) -> bool {
    let is_side = (line.has_key_of(HEIGHT) || line.has_key_of(WIDTH)) && line.values::<usize, 1>().is_some();
    is_side || line.has_key_of(TYPE) && line.words().count() == 2
}

pub(super) fn recognises(text: &str) -> bool {
    below_title(text, is_first).is_some()
}

pub fn read(text: &str) -> Result<Grid> {
    let mut lines = below_title(text, is_first).ok_or(Error::UnknownFormat)?.peekable();
    let header = Header::read(&mut lines, &[TYPE, HEIGHT, WIDTH, MAP])?;
    let (rows, cols) = (read_side(&header, HEIGHT)?, read_side(&header, WIDTH)?);
    header.line(MAP)?;
    ALPHABET.read(lines, header.last_line(), rows, cols)
}

fn read_side(header: &Header, form: &str) -> Result<usize> {
    let [side] = header.values(form)?;
    Grid::check_size(side, side).map_err(|error| header.blame(form, error))?;
    Ok(side)
}
