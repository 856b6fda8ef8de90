//! Words such as `START-->` and `<--END` beside a grid of characters, which point at a gap.

use super::symbols::Kind;
use super::table::{BLANK, Id};

/// The longest word, with its arrow and the spaces round it.
const LONGEST: usize = 24;

/// Rubs the words out, and marks the gaps that they point at.
pub fn move_in(rows: &mut [Vec<Id>]) {
    let mut marks = Vec::new();
    for (at, row) in rows.iter_mut().enumerate() {
        marks.extend(rub_out(row.iter_mut()).map(|mark| (at, mark, true)));
        marks.extend(rub_out(row.iter_mut().rev()).map(|mark| (at, mark, false)));
    }
    let left = rows.iter().filter_map(|row| row.iter().position(|&id| id != BLANK)).min().unwrap_or(0);
    let right = rows.iter().filter_map(|row| row.iter().rposition(|&id| id != BLANK)).max().unwrap_or(0);
    for (at, mark, is_left) in marks {
        let row = &mut rows[at];
        row.resize(row.len().max(right + 1), BLANK);
        let mut inward = (left..=right).map(|col| if is_left { col } else { left + right - col });
        if let Some(col) = inward.find(|&col| matches!(row[col], BLANK | b'.')) {
            row[col] = mark;
        }
    }
}

/// The mark for a word and an arrow that come first, seen from the outside.
fn rub_out<'a>(inward: impl Iterator<Item = &'a mut Id>) -> Option<Id> {
    let mut cells: Vec<&mut Id> = inward.skip_while(|id| **id == BLANK).take(LONGEST).collect();
    let tip = cells.iter().position(|id| matches!(**id, b'<' | b'>'))?;
    let text: String = cells[..tip].iter().map(|id| char::from(**id)).collect();
    let word = text.trim_end_matches([' ', '-', '=']);
    let word = if *cells[tip] == b'<' { word.chars().rev().collect() } else { word.to_owned() };
    let mark = match Kind::of(&word) {
        Kind::Start if word.len() > 1 => b's',
        Kind::End if word.len() > 1 => b'e',
        _ => return None,
    };
    cells[..=tip].iter_mut().for_each(|id| **id = BLANK);
    Some(mark)
}
