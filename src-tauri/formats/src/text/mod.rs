//! Mazes as people type them, keep them in spreadsheets, and paste them from programs.
//!
//! `body` or `array` finds the rows, `table` turns them into symbols, and `legend` gives those a meaning.

mod array;
mod art;
mod bars;
mod body;
mod code;
mod fault;
mod legend;
mod places;
mod split;
mod symbols;
mod table;
mod wall;

use bfs_maze_engine::Cell;
pub use fault::Fault;
use serde::Serialize;
use ts_rs::TS;

use self::legend::Legend;
use self::places::Places;
use self::split::{Rows, Split};
use self::symbols::Kind;
use self::table::Table;
use super::{Contents, Origin, ReadOptions};
use crate::{Error, Map, Marks, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Characters,
    /// Two characters a cell, so that cells look square.
    Doubled,
    Separated,
    Array,
    LineArt,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TextReading")]
pub struct Reading {
    pub layout: Layout,
    /// The symbols that were read as wall.
    pub walls: Vec<String>,
    /// In a file of two values, the one that could be the wall instead.
    pub other_wall: Option<String>,
    /// How many lines above and below the rows were taken as titles, headings or notes.
    pub skipped_lines: usize,
    /// Commonest first. Empty for line art and wall masks.
    pub symbols: Vec<Symbol>,
    /// Those that are floor only because the walls were named.
    pub assumed_floor: Vec<String>,
}

pub(super) fn read(text: &str, options: &ReadOptions) -> Result<Contents> {
    if text.contains('\0') {
        return Err(Error::UnknownFormat);
    }
    let lines = body::lines(text);
    let (rows, in_array) = match array::find(text, body::plain_bytes(&lines))? {
        Some(rows) => (rows, true),
        None => (body::find(&lines)?, false),
    };
    let (table, layout) = tabulate(text, &rows)?;
    // Numbers beside a drawing could count its rooms or its characters.
    let is_drawing = matches!(layout, Layout::LineArt | Layout::Doubled);
    let places = if is_drawing { Places::default() } else { Places::find(text, &rows, &table) };
    let legend = Legend::new(
        &table,
        &places,
        Some(options.text.wall.join(",")).filter(|_| !options.text.wall.is_empty()).as_deref(),
    )?;
    let reading = Reading {
        layout: if in_array && layout != Layout::LineArt { Layout::Array } else { layout },
        walls: legend.walls(),
        other_wall: legend.other_wall().filter(|_| layout != Layout::LineArt),
        skipped_lines: rows.skipped,
        symbols: Vec::new(),
        assumed_floor: Vec::new(),
    };
    let grid = legend.grid()?;
    let [placed_start, placed_end] = places.ends(&grid);
    let marked = |kind, placed: Option<Cell>| {
        let cells: Vec<Cell> = legend.cells(kind).collect();
        if cells.is_empty() { Vec::from_iter(placed) } else { cells }
    };
    let marks = Marks { starts: marked(Kind::Start, placed_start), goals: marked(Kind::End, placed_end) };
    let start = match marks.starts[..] {
        [first, second, ..] if options.from.is_none() => {
            return Err(Fault::TwoStarts { first, second }.into());
        }
        ref starts => starts.first().map(|&cell| (cell, Origin::Mark)),
    };
    let ends = marks.goals.clone();
    Ok(Contents { start, ends, ..Contents::new(Map { marks, ..grid.into() }, super::Reading::Text(reading)) })
}

fn tabulate(text: &str, rows: &Rows) -> Result<(Table, Layout)> {
    let mut table = Table::read(rows)?;
    if is_chance(&table, text) {
        return Err(Error::UnknownFormat);
    }
    let mut layout = Layout::Separated;
    if rows.split == Split::Characters {
        (table, layout) = if let Some(rooms) = art::rooms(&table)? {
            (rooms, Layout::LineArt)
        } else if let Some(halved) = table.halved() {
            (halved, Layout::Doubled)
        } else {
            (table, Layout::Characters)
        };
    }
    table.check_size()?;
    if let Some((row, expected)) = table.ragged_row().filter(|_| layout != Layout::LineArt) {
        let fault = Fault::Ragged { expected, found: table.row(row).len() };
        return Err(Error::from(fault).at_line(body::line_number(text, rows.lines[row])));
    }
    match rows.size {
        Some([expected, cols] | [cols, expected])
            if cols == table.cols() && expected > table.rows() && layout != Layout::LineArt =>
        {
            Err(Error::MissingRows { expected, found: table.rows() })
        }
        _ => Ok((table, layout)),
    }
}

/// Any long text has a few lines or brackets that look like rows.
fn is_chance(table: &Table, text: &str) -> bool {
    let cells: usize = (0..table.rows()).map(|row| table.row(row).len()).sum();
    cells < 25 && 30 * cells < text.len()
}

/// What a value stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Meaning {
    Wall,
    Floor,
    Cost { cost: u8 },
    Start,
    End,
}

/// One of the values in a text's grid.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Symbol {
    /// As [`TextOptions`](crate::TextOptions) take it.
    pub value: String,
    pub count: usize,
    /// In the reading that was chosen or is likeliest. Nothing if it is unexplained.
    pub meaning: Option<Meaning>,
}
