//! Sheets whose floor is the empty cell. There an empty row or column is floor too, unless it lies outside a border.

use std::ops::Range;

use super::split::Split;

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

fn filled(split: Split, row: &str) -> usize {
    split.cells(row).filter(|cell| !cell.trim().is_empty()).count()
}

fn columns(split: Split, rows: &[&str]) -> Range<usize> {
    let first = rows.iter().filter_map(|row| split.cells(row).position(|cell| !cell.trim().is_empty())).min();
    first.unwrap_or(0)..rows.iter().map(|row| split.width(row)).max().unwrap_or(0)
}
