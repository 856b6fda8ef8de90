//! The `.maze` file: a short header, then a row of symbols for each row of cells.

mod additions;

use std::io::Write;

use bfs_maze_engine::{Cell, Diagonal, Grid, Progress, Query};

use super::lines::{Header, Line, below_title, cell};
use super::rows::Alphabet;
use crate::{Error, Map, Maze, Result};

const NEWEST_VERSION: u32 = 2;

const SIGNATURE: &str = "bfs-maze 1";
const SIZE: &str = "size ROWS COLS";
const START: &str = "start ROW COL";
const END: &str = "end ROW COL";
const DIAGONAL: &str = "diagonal never|no-corners|one-corner|always";

const ALPHABET: Alphabet = Alphabet { symbols: "#.23456789", values: &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9] };

/// A title may begin with the program's name too, but does not go on with a number.
fn is_signature(line: Line) -> bool {
    line.has_key_of(SIGNATURE) && line.words().nth(1).is_none_or(|word| word.starts_with(char::is_numeric))
}

pub(super) fn recognises(text: &str) -> bool {
    below_title(text, is_signature).is_some()
}

pub fn read(text: &str) -> Result<Maze> {
    let mut lines = below_title(text, is_signature).ok_or(Error::UnknownFormat)?.peekable();
    let forms = [&[SIGNATURE, SIZE, START, END, DIAGONAL], additions::FORMS].concat();
    let header = Header::read(&mut lines, &forms)?;
    match header.values(SIGNATURE)? {
        [1..=NEWEST_VERSION] => {}
        [0] => return Err(header.line(SIGNATURE)?.is_not(SIGNATURE)),
        [version] => return Err(header.blame(SIGNATURE, Error::NewerVersion { version })),
    }
    let [rows, cols] = header.values(SIZE)?;
    Grid::check_size(rows, cols).map_err(|error| header.blame(SIZE, error))?;
    let (start, end) = (read_cell(&header, START)?, read_cell(&header, END)?);
    let [diagonal] =
        if header.find(DIAGONAL).is_some() { header.values(DIAGONAL)? } else { [Diagonal::Never] };

    let grid = ALPHABET.read(lines, header.last_line(), rows, cols)?;
    let start_is_good = grid.is_open(start);
    let mut maze = Maze::new(Map::from(grid), Query::new(start, end).diagonal(diagonal))
        .map_err(|error| header.blame(if start_is_good { END } else { START }, error))?;
    additions::read(&header, &mut maze)?;
    maze.map.marks.starts = vec![start];
    maze.map.marks.goals.clone_from(&maze.query.goals);
    Ok(maze)
}

fn read_cell(header: &Header, form: &str) -> Result<Cell> {
    let line = header.line(form)?;
    line.values().and_then(|[row, col]| cell(row, col)).ok_or_else(|| line.is_not(form))
}

pub fn write(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    write_reporting(maze, out, &Progress::default())
}

pub(crate) fn write_reporting(maze: &Maze, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    let (grid, start, end) = (maze.grid(), maze.start(), maze.end());
    let additions = additions::lines(maze);
    // Version 1 wherever it will do, so that BFS Maze 1.0 opens the file too.
    writeln!(out, "bfs-maze {}", if additions.is_empty() { 1 } else { NEWEST_VERSION })?;
    writeln!(out, "size {} {}", grid.rows(), grid.cols())?;
    writeln!(out, "start {} {}", start.row(), start.col())?;
    writeln!(out, "end {} {}", end.row(), end.col())?;
    writeln!(out, "diagonal {}", maze.diagonal())?;
    additions.iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out)?;
    write_rows(grid, out, progress, |row| symbols(grid, row))
}

/// A line of text for each row.
pub(crate) fn write_rows(
    grid: &Grid,
    out: &mut dyn Write,
    progress: &Progress,
    line: impl Fn(usize) -> Vec<u8>,
) -> Result<()> {
    for row in 0..grid.rows() {
        progress.report(row, grid.rows())?;
        out.write_all(&line(row))?;
        out.write_all(b"\n")?;
    }
    Ok(())
}

pub(crate) fn symbols(grid: &Grid, row: usize) -> Vec<u8> {
    grid.row(row).into_iter().map(symbol).collect()
}

/// The ASCII symbol for a cell's value.
pub fn symbol(value: u8) -> u8 {
    ALPHABET.symbols.as_bytes()[usize::from(value)]
}
