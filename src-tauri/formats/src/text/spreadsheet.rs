//! Sheets, with their notes and their empty cells. Where those are floor, an empty row or column is floor too,
//! unless it lies outside a border.

use std::ops::Range;

use super::body::is_prose;
use super::split::{SEPARATORS, Split, is_one_value, unpadded};

/// Whether many of these rows have an empty cell among the columns in use.
pub fn has_empty_floor(split: Split, rows: &[&str]) -> bool {
    let width = columns(split, rows).len();
    let with_holes = rows.iter().filter(|row| filled(split, row) < width).count();
    matches!(split, Split::At(_)) && with_holes >= 2 && 3 * with_holes >= rows.len()
}

/// Whether rows of characters are filled out with spaces to one length, which makes them a sheet too.
pub fn is_padded(rows: &[&str]) -> bool {
    rows.iter()
        .all(|row| row.ends_with(' ') && row.len() == rows[0].len() && row.is_ascii() && !row.contains('|'))
}

/// Whether the first and last rows are mostly filled, as a border's are.
pub fn is_bordered(split: Split, rows: &[&str]) -> bool {
    let width = columns(split, rows).len();
    rows.len() > 2 && [rows[0], rows[rows.len() - 1]].iter().all(|row| 3 * filled(split, row) >= 2 * width)
}

/// The lines without the columns on the right that hold nothing but words.
pub fn without_notes(lines: Vec<&str>) -> Vec<&str> {
    let middle = lines.get(lines.len() / 2).copied().unwrap_or_default();
    let Some(separator) = SEPARATORS.into_iter().find(|&it| middle.contains(it)) else { return lines };
    let split = Split::At(separator);
    let note_column = |line: &&str| {
        unpadded(line).rsplit(separator).next().filter(|last| is_prose(last))?;
        split.cells(line).position(|cell| !cell.is_empty() && !is_one_value(cell)).filter(|&col| col > 1)
    };
    let Some(col) = lines.iter().filter_map(note_column).min() else { return lines };
    let is_clear =
        |line: &&str| split.cells(line).skip(col).all(|cell| cell.is_empty() || !is_one_value(cell));
    if !lines.iter().all(is_clear) {
        return lines;
    }
    let cut = lines
        .into_iter()
        .map(|line| line.match_indices(separator).nth(col - 1).map_or(line, |(at, _)| &line[..at]));
    cut.collect()
}

fn filled(split: Split, row: &str) -> usize {
    split.cells(row).filter(|cell| !cell.trim().is_empty()).count()
}

fn columns(split: Split, rows: &[&str]) -> Range<usize> {
    let first = rows.iter().filter_map(|row| split.cells(row).position(|cell| !cell.trim().is_empty())).min();
    first.unwrap_or(0)..rows.iter().map(|row| split.width(row)).max().unwrap_or(0)
}
