//! The `.scen` file of the Moving AI benchmarks: problems on a map, with their shortest lengths.

use std::sync::Arc;

use bfs_maze_engine::{Cell, Diagonal, Grid, Query};

use super::lines::{Line, below_title, cell, lines};
use crate::{Error, Maze, Result};

const VERSION: &str = "version 1";
const PROBLEM: &str = "BUCKET MAP WIDTH HEIGHT START-X START-Y END-X END-Y LENGTH";

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    /// Its line in the file.
    pub line: usize,
    /// As written: often a path on its author's machine.
    pub map: String,
    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub end: Cell,
    /// The least cost under [`Diagonal::NoCorners`].
    pub length: f64,
}

impl Problem {
    /// The map's file name, without folders.
    pub fn map_name(&self) -> &str {
        self.map.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    /// This problem on `grid`, which must have the size that it was set for.
    pub fn maze(&self, grid: &Arc<Grid>, diagonal: Diagonal) -> Result<Maze> {
        let (expected, found) = ([self.rows, self.cols], [grid.rows(), grid.cols()]);
        if expected != found {
            return Err(Error::OtherMap { expected, found }.at_line(self.line));
        }
        let query = Query::new(self.start, self.end).diagonal(diagonal);
        Maze::new(Arc::clone(grid), query).map_err(|error| error.at_line(self.line))
    }
}

fn version(line: Line) -> Option<f64> {
    line.values().filter(|_| line.has_key_of(VERSION)).map(|[version]| version)
}

fn is_first(line: Line) -> bool {
    version(line).is_some()
}

pub(super) fn recognises(text: &str) -> bool {
    below_title(text, is_first).is_some()
}

pub fn read(text: &str) -> Result<Vec<Problem>> {
    let Some(mut lines) = below_title(text, |line| version(line) == Some(1.0)) else {
        return Err(lines(text).next().map_or(Error::EmptyFile, |line| line.is_not(VERSION)));
    };
    lines.next();
    lines.map(|line| problem(line).ok_or_else(|| line.is_not(PROBLEM))).collect()
}

fn problem(line: Line) -> Option<Problem> {
    // A lone comma is part of a name, or a decimal comma that must not split a number in two.
    let commas_separate = line.text.matches(',').count() >= 8;
    let separates =
        |symbol: char| symbol.is_whitespace() || symbol == ';' || commas_separate && symbol == ',';
    let words = line.text.split(separates).map(|word| word.trim_matches('"')).filter(|word| !word.is_empty());
    // Names may hold spaces, but no name has this many.
    let words: Vec<&str> = words.take(100).collect();
    let [bucket, name @ .., width, height, start_x, start_y, end_x, end_y, length] = &words[..] else {
        return None;
    };
    let whole = |word: &str| word.parse::<usize>().ok();
    whole(bucket)?;
    Some(Problem {
        line: line.number,
        map: Some(name.join(" ")).filter(|name| !name.is_empty() && !name.contains(char::is_control))?,
        rows: whole(height)?,
        cols: whole(width)?,
        start: cell(whole(start_y)?, whole(start_x)?)?,
        end: cell(whole(end_y)?, whole(end_x)?)?,
        length: length.parse().ok().filter(|length| (0.0..f64::INFINITY).contains(length))?,
    })
}
