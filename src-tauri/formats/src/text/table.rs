//! Rows of symbols, a byte a cell, before anyone knows what they mean.

use bfs_maze_engine::{Cell, Grid, MAX_SIDE, Progress};

use super::arrows;
use super::body::is_numbering;
use super::split::{Rows, Split, characters, commonest};
use super::symbols::{Kind, plain_spelling};
use crate::{Error, Result};

/// An ASCII character stands for itself. Other symbols are numbered from 128 as they turn up.
pub type Id = u8;
pub const BLANK: Id = b' ';

/// Line art takes up to a few characters for a cell.
const MAX_WIDTH: usize = 4 * MAX_SIDE;
/// No maze has more symbols than this outside ASCII, or a longer one.
const MAX_SPELLINGS: usize = 100;
const MAX_SPELLING_BYTES: usize = 80;

pub struct Table {
    /// Without their blank ends, so that a ragged text takes no more memory than its length.
    rows: Vec<Vec<Id>>,
    cols: usize,
    names: Vec<String>,
    counts: [usize; 256],
}

impl Table {
    pub fn read<'a>(
        Rows { lines: rows, split, keeps_margin, .. }: &Rows<'a>,
        progress: &Progress,
    ) -> Result<Self> {
        Grid::check_size(rows.len().div_ceil(if *split == Split::Characters { 2 } else { 1 }), 1)?;
        let mut symbols = Symbols::new();
        let padded_width = rows[0].len();
        let inner_cells = rows.iter().take(8).flat_map(|row| split.cells(row).skip(1).take(100));
        let is_numbered = *split != Split::Characters
            && is_numbering(rows.iter().filter_map(|row| split.cells(row).next()), inner_cells);
        let read_row = |(done, row): (usize, &&'a str)| {
            progress.report(done, rows.len())?;
            let ids: Vec<Id> = if *split == Split::Characters && row.is_ascii() {
                characters(row).bytes().take(MAX_WIDTH + 1).map(ascii_id).collect()
            } else {
                let cells = split.cells(row).skip(usize::from(is_numbered)).take(MAX_WIDTH + 1);
                cells.map(|cell| symbols.id(cell)).collect::<Option<_>>().ok_or(Error::UnknownFormat)?
            };
            if ids.len() > MAX_WIDTH { Err(bfs_maze_engine::Error::Size.into()) } else { Ok(ids) }
        };
        let mut rows: Vec<Vec<Id>> = rows.iter().enumerate().map(read_row).collect::<Result<_>>()?;
        if *split == Split::Characters {
            arrows::move_in(&mut rows);
        }
        if *keeps_margin {
            let widths = rows.iter().map(Vec::len);
            let cols = if *split == Split::Characters { padded_width } else { commonest(widths) };
            return Ok(Self::new(rows, cols, symbols.names));
        }
        let indent = rows.iter().filter_map(|row| row.iter().position(|&id| id != BLANK)).min().unwrap_or(0);
        for row in &mut rows {
            row.drain(..indent.min(row.len()));
        }
        Ok(Self::new(rows, 0, symbols.names))
    }

    fn new(mut rows: Vec<Vec<Id>>, least_cols: usize, names: Vec<String>) -> Self {
        for row in &mut rows {
            row.truncate(row.iter().rposition(|&id| id != BLANK).map_or(0, |last| last + 1));
        }
        let cols = rows.iter().map(Vec::len).fold(least_cols, usize::max);
        Self { counts: tally(&rows, cols), cols, rows, names }
    }

    /// Other rows of the same symbols.
    pub fn with_rows(&self, rows: Vec<Vec<Id>>) -> Self {
        Self::new(rows, 0, self.names.clone())
    }

    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn check_size(&self) -> Result<()> {
        Ok(Grid::check_size(self.rows(), self.cols)?)
    }

    pub fn row(&self, row: usize) -> &[Id] {
        &self.rows[row]
    }

    pub fn get(&self, row: usize, col: usize) -> Id {
        self.rows[row].get(col).copied().unwrap_or(BLANK)
    }

    pub fn name(&self, id: Id) -> &str {
        &self.names[usize::from(id)]
    }

    pub fn kind(&self, id: Id) -> Kind {
        Kind::of(self.name(id))
    }

    /// How many cells hold each symbol.
    pub fn counts(&self) -> [usize; 256] {
        self.counts
    }

    pub fn area(&self) -> usize {
        self.rows() * self.cols
    }

    pub fn has_inside(&self) -> bool {
        self.rows().min(self.cols) > 2
    }

    /// The symbols of the first and last rows and columns.
    pub fn edge(&self) -> Vec<Id> {
        let (bottom, right) = (self.rows() - 1, self.cols - 1);
        let across = (0..self.cols).flat_map(|col| [self.get(0, col), self.get(bottom, col)]);
        across.chain((1..bottom).flat_map(|row| [self.get(row, 0), self.get(row, right)])).collect()
    }

    /// Whether one symbol runs round nearly all of the edge, the top and the bottom included.
    pub fn is_framed(&self) -> bool {
        let edge = self.edge();
        let frame = commonest(edge.iter().map(|&id| usize::from(id))) as Id;
        let count = |ids: &[Id]| occurrences(ids, frame);
        let is_closed = |row| 3 * count(self.row(row)) >= 2 * self.cols;
        self.kind(frame) != Kind::Floor
            && 4 * count(&edge) >= 3 * edge.len()
            && is_closed(0)
            && is_closed(self.rows() - 1)
    }

    /// The cells that hold a symbol, in reading order.
    pub fn cells(&self, id: Id) -> impl Iterator<Item = Cell> {
        let rows = (0..self.rows()).filter(move |&row| id == BLANK || self.rows[row].contains(&id));
        rows.flat_map(move |row| {
            (0..self.cols).filter(move |&col| self.get(row, col) == id).map(move |col| Cell::new(row, col))
        })
    }

    pub fn grid(&self, value_of: &[u8; 256]) -> Result<Grid> {
        Grid::from_rows(self.rows(), self.cols, |row, values| {
            values.fill(value_of[usize::from(BLANK)]);
            values
                .iter_mut()
                .zip(&self.rows[row])
                .for_each(|(value, &id)| *value = value_of[usize::from(id)]);
            Ok(())
        })
    }

    /// A row of unusual length, and the usual one. Where floor is blank, a short row was only trimmed.
    pub fn ragged_row(&self) -> Option<(usize, usize)> {
        let usual = commonest(self.rows.iter().map(Vec::len));
        let row = self.rows.iter().position(|row| row.len() != usual)?;
        (!self.rows.iter().any(|row| row.is_empty() || row.contains(&BLANK))).then_some((row, usual))
    }

    /// Half as wide, if every cell is written twice, as in `██`, or has a space after it.
    pub fn halved(&self) -> Option<Self> {
        let pairs = || {
            self.rows
                .iter()
                .flat_map(|row| row.chunks(2))
                .map(|pair| (pair[0], *pair.get(1).unwrap_or(&BLANK)))
        };
        let is_lone_mark = |mark, other| self.kind(mark).is_mark() && self.kind(other) == Kind::Floor;
        let is_spaced = || pairs().all(|(_, right)| right == BLANK);
        let is_doubled = || {
            pairs().all(|(left, right)| left == right || is_lone_mark(left, right) || is_lone_mark(right, left))
                // `##..` is an ordinary row, and so is any row of a maze that is twice as tall too.
                && pairs().any(|(left, _)| left == BLANK || !left.is_ascii())
                && self.rows.chunks(2).any(|pair| pair.len() == 1 || pair[0] != pair[1])
        };
        let one_of = |pair: &[Id]| match *pair {
            [left, right] if left != right && self.kind(right).is_mark() => right,
            _ => pair[0],
        };
        (self.cols >= 5 && (is_spaced() || is_doubled())).then(|| {
            self.with_rows(self.rows.iter().map(|row| row.chunks(2).map(one_of).collect()).collect())
        })
    }
}

pub fn occurrences(ids: &[Id], wanted: Id) -> usize {
    ids.iter().map(|&id| usize::from(id == wanted)).sum()
}

fn tally(rows: &[Vec<Id>], cols: usize) -> [usize; 256] {
    // Four tallies, so that a run of one symbol does not wait on one counter.
    let mut tallies = [[0; 256]; 4];
    for row in rows {
        for (col, &id) in row.iter().enumerate() {
            tallies[col % 4][usize::from(id)] += 1;
        }
        tallies[0][usize::from(BLANK)] += cols - row.len();
    }
    std::array::from_fn(|id| tallies.iter().map(|tally| tally[id]).sum())
}

fn ascii_id(byte: u8) -> Id {
    if byte == b'\t' { BLANK } else { byte.to_ascii_lowercase() }
}

/// Gives each symbol its id.
struct Symbols<'a> {
    names: Vec<String>,
    spellings: Vec<(&'a str, Id)>,
}

impl<'a> Symbols<'a> {
    fn new() -> Self {
        Self { names: (0..128).map(|byte| char::from(byte).into()).collect(), spellings: Vec::new() }
    }

    /// Nothing once there are too many for a maze.
    fn id(&mut self, spelling: &'a str) -> Option<Id> {
        if let [byte] = spelling.as_bytes() {
            return Some(ascii_id(*byte));
        }
        if let Some(&(_, id)) = self.spellings.iter().find(|(known, _)| known.bytes().eq(spelling.bytes())) {
            return Some(id);
        }
        if self.spellings.len() == MAX_SPELLINGS || spelling.len() > MAX_SPELLING_BYTES {
            return None;
        }
        let name = plain_spelling(spelling);
        let id = self.names.iter().position(|known| *known == name).unwrap_or_else(|| {
            self.names.push(name);
            self.names.len() - 1
        });
        self.spellings.push((spelling, id as Id));
        Some(id as Id)
    }
}
