//! Which parts of a text could be its grid, and how each comes apart into cells.

use std::ops::RangeInclusive;

use bfs_maze_engine::Progress;

use super::body::{self, line_number, offset, whole_numbers};
use super::places::Places;
use super::split::{Rows, Split};
use super::symbols::Kind;
use super::table::{BLANK, Table};
use super::{Fault, Layout, array, art, json, labels, masks, room_list, spreadsheet};
use crate::{Doubt, Error, Result};

/// No more grids of one file are told apart.
const MOST_BLOCKS: usize = 100;
/// Beside a larger grid, one with a shorter side than this is a list of moves or a note.
const LEAST_SIDE: usize = 3;

/// One grid of a text.
pub struct Block {
    pub table: Table,
    pub layout: Layout,
    pub places: Places,
    /// From 1.
    pub lines: RangeInclusive<usize>,
    pub skipped: usize,
    /// What to ask, if a size line promises more rows.
    pub missing_rows: Option<Doubt>,
}

/// At least one, in the text's order. A last one may be several others taken as one maze.
pub fn propose(text: &str, progress: &Progress) -> Result<Vec<Block>> {
    if let Some(masks) = room_list::as_masks(text) {
        let rows = Rows::new(masks.lines().collect(), Split::Characters);
        let block = Block::new(&masks, &masks, &rows, progress)?;
        return if block.layout == Layout::WallMasks { Ok(vec![block]) } else { Err(Error::UnknownFormat) };
    }
    let lines = spreadsheet::without_notes(labels::stripped(body::lines(text)));
    let arrays = match json::find(text) {
        Some(arrays) if arrays.is_empty() => return Err(Error::UnknownFormat),
        Some(arrays) => arrays,
        None => array::find(text, body::plain_bytes(&lines))?,
    };
    if !arrays.is_empty() {
        return of_arrays(text, &arrays, progress);
    }
    let read = |lines: &[&str], own: &str| {
        let masks = masks::find(lines).and_then(|rows| Block::new(text, own, &rows, progress).ok());
        match masks.filter(|block| block.layout == Layout::WallMasks) {
            Some(block) => Ok(block),
            None => Block::new(text, own, &body::find(lines)?, progress),
        }
    };
    let whole = read(&lines, text);
    let mut paragraphs = body::paragraphs(text, &lines);
    paragraphs.retain(|lines| lines.len() >= LEAST_SIDE);
    if paragraphs.len() < 2 {
        return Ok(vec![whole?]);
    }
    let parts = (0..paragraphs.len().min(MOST_BLOCKS))
        .filter_map(|at| read(paragraphs[at], share(text, &paragraphs, at)).ok());
    let mut parts: Vec<Block> = parts.filter(Block::is_sizeable).collect();
    progress.report(1, 1)?;
    if parts.len() < 2 || whole.as_ref().is_ok_and(|whole| is_one_maze(whole, &parts)) {
        return Ok(vec![whole?]);
    }
    // The line after the first part stands for the whole.
    let seam = parts[0].lines.end() + 1;
    let whole = whole.ok().filter(|_| !parts.iter().all(|part| part.table.is_framed()));
    parts.extend(whole.map(|whole| Block { lines: seam..=seam, ..whole }));
    Ok(parts)
}

/// The part of the text that goes with a paragraph: from the line above it, which may be its size, to the next one's.
fn share<'a>(text: &'a str, paragraphs: &[&[&str]], at: usize) -> &'a str {
    let start = |at: usize| {
        let before = text[..offset(text, paragraphs[at][0])].trim_end();
        let line = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let is_size = whole_numbers(line).is_some()
            && offset(text, line) > offset(text, paragraphs[at - 1][paragraphs[at - 1].len() - 1]);
        offset(text, if is_size { line } else { paragraphs[at][0] })
    };
    &text[if at == 0 { 0 } else { start(at) }..if at + 1 < paragraphs.len() {
        start(at + 1)
    } else {
        text.len()
    }]
}

/// Whether the empty lines between the parts are only slips, or rows of floor.
fn is_one_maze(whole: &Block, parts: &[Block]) -> bool {
    let counts = whole.table.counts();
    let has = |block: &Block, kind| {
        (0..=u8::MAX).zip(block.table.counts()).any(|(id, count)| count > 0 && block.table.kind(id) == kind)
    };
    let is_sheet = whole.layout == Layout::Separated && counts[usize::from(BLANK)] > 0;
    !parts.iter().all(|part| part.table.is_framed())
        && parts.iter().filter(|part| has(part, Kind::Start)).count() < 2
        && (whole.table.is_framed() || has(whole, Kind::Start) || is_sheet)
}

/// A program also has lists of moves, and arrays of one value such as `visited`.
fn of_arrays(text: &str, arrays: &[Rows], progress: &Progress) -> Result<Vec<Block>> {
    let mut arrays: Vec<&Rows> = arrays.iter().collect();
    let is_sizeable =
        |rows: &&Rows| rows.lines.len().min(rows.split.cells(rows.lines[0]).count()) >= LEAST_SIDE;
    if arrays.iter().any(is_sizeable) {
        arrays.retain(is_sizeable);
    }
    let (mut blocks, mut error) = (Vec::new(), None);
    for rows in arrays.into_iter().take(MOST_BLOCKS) {
        match Block::new(text, text, rows, progress) {
            Ok(block) if block.layout == Layout::Characters || block.layout == Layout::Separated => {
                blocks.push(Block { layout: Layout::Array, ..block });
            }
            Ok(block) => blocks.push(block),
            Err(Error::UnknownFormat) => {}
            Err(other) => error = error.or(Some(other)),
        }
    }
    let is_varied = |block: &Block| block.table.counts().iter().filter(|&&count| count > 0).count() > 1;
    if blocks.len() > 1 && blocks.iter().any(is_varied) {
        blocks.retain(is_varied);
    }
    if blocks.is_empty() || blocks.len() == 1 && error.is_some() {
        return Err(error.unwrap_or(Error::UnknownFormat));
    }
    // Grids that share a line count on from it, so that a line can name each.
    for at in 1..blocks.len() {
        let first = *blocks[at].lines.start().max(&(blocks[at - 1].lines.end() + 1));
        blocks[at].lines = first..=first.max(*blocks[at].lines.end());
    }
    Ok(blocks)
}

impl Block {
    fn new(text: &str, own: &str, rows: &Rows, progress: &Progress) -> Result<Self> {
        let table = Table::read(rows, progress)?;
        let is_literal = rows.split == Split::Code && table.has_inside();
        if is_chance(&table, text) && !is_literal {
            return Err(Error::UnknownFormat);
        }
        let (table, layout) = cells(table, rows.split)?;
        table.check_size()?;
        let has_rooms = matches!(layout, Layout::LineArt | Layout::WallMasks);
        if !has_rooms {
            check_rows(text, rows, &table)?;
        }
        let missing_rows = missing_rows(rows, &table).filter(|_| !has_rooms);
        let line = |row: usize| line_number(text, rows.lines[row]);
        let (lines, places) =
            (line(0)..=line(rows.lines.len() - 1), Places::find(text, own, rows, &table, layout));
        Ok(Self { table, layout, places, lines, skipped: rows.skipped, missing_rows })
    }

    fn is_sizeable(&self) -> bool {
        self.table.rows().min(self.table.cols()) >= LEAST_SIDE
    }
}

/// The cells that a table of characters or values draws.
fn cells(table: Table, split: Split) -> Result<(Table, Layout)> {
    Ok(if let Some(rooms) = masks::rooms(&table) {
        (rooms, Layout::WallMasks)
    } else if split == Split::Rooms {
        return Err(Error::UnknownFormat);
    } else if split != Split::Characters {
        (table, Layout::Separated)
    } else if let Some(rooms) = art::rooms(&table)? {
        (rooms, Layout::LineArt)
    } else if let Some(halved) = table.halved() {
        (halved, Layout::Doubled)
    } else {
        (table, Layout::Characters)
    })
}

fn check_rows(text: &str, rows: &Rows, table: &Table) -> Result<()> {
    if let Some((row, expected)) = table.ragged_row().filter(|_| !rows.keeps_margin) {
        let fault = Fault::Ragged { expected, found: table.row(row).len() };
        return Err(Error::from(fault).at_line(line_number(text, rows.lines[row])));
    }
    Ok(())
}

fn missing_rows(rows: &Rows, table: &Table) -> Option<Doubt> {
    match rows.size? {
        [expected, cols] | [cols, expected] if cols == table.cols() && expected > table.rows() => {
            Some(Doubt::MissingRows { expected, found: table.rows() })
        }
        _ => None,
    }
}

/// Any long text has a few lines or brackets that look like rows.
fn is_chance(table: &Table, text: &str) -> bool {
    table.area() < 25 && 30 * table.area() < text.len() && !text.trim_start().starts_with(['{', '['])
}
