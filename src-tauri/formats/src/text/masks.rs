//! Wall masks: a number from 0 to 15 for each room, with a bit for each side. R × C rooms become 2R+1 × 2C+1 cells.

use bfs_maze_engine::Grid;

use super::split::{Rows, Split};
use super::table::{BLANK, Id, Table};

/// With fewer different masks, neighbours could agree by chance.
const LEAST_MASKS: usize = 5;

/// The longest run of equally long lines of hexadecimal digits, which would otherwise pass for words.
pub fn find<'a>(lines: &[&'a str]) -> Option<Rows<'a>> {
    let length =
        |line: &str| line.trim().bytes().take(8).all(|it| it.is_ascii_hexdigit()).then(|| line.trim().len());
    let run = lines
        .chunk_by(|one, next| length(one).is_some() && length(one) == length(next))
        .max_by_key(|run| run.len())?;
    let has_letter = run.iter().take(4).any(|line| line.contains(|it: char| it.is_ascii_alphabetic()));
    let is_hex = |line: &&str| line.trim().bytes().all(|byte| byte.is_ascii_hexdigit());
    (has_letter && run.iter().all(is_hex))
        .then(|| Rows { skipped: lines.len() - run.len(), ..Rows::new(run.to_vec(), Split::Characters) })
}

/// The cells that the masks draw, if in some order of the bits every two neighbours agree on their wall.
pub fn rooms(table: &Table) -> Option<Table> {
    let (rows, cols) = (table.rows(), table.cols());
    let mut mask_of = [0; 256];
    let present: Vec<Id> = (0..=Id::MAX).zip(table.counts()).filter(|it| it.1 > 0).map(|it| it.0).collect();
    for &id in &present {
        let name = table.name(id);
        let mask = name.parse().or_else(|_| u8::from_str_radix(name.trim_start_matches("0x"), 16));
        mask_of[usize::from(id)] = mask.ok().filter(|&mask| mask < 16)?;
    }
    if present.len() < LEAST_MASKS || !table.has_inside() {
        return None;
    }
    Grid::check_size(2 * rows + 1, 2 * cols + 1).ok()?;
    let has = |row, col, bit: u8| mask_of[usize::from(table.get(row, col))] >> bit & 1 == 1;
    let sides =
        || (0..4).flat_map(|near| (0..4).map(move |far| (near, far))).filter(|(near, far)| near != far);
    let (north, south) = sides().find(|&(north, south)| {
        (1..rows).all(|row| (0..cols).all(|col| has(row, col, north) == has(row - 1, col, south)))
    })?;
    let (west, east) = sides().find(|&(west, east)| {
        [west, east].iter().all(|bit| ![north, south].contains(bit))
            && (0..rows).all(|row| (1..cols).all(|col| has(row, col, west) == has(row, col - 1, east)))
    })?;
    // A bit is a wall in one program and a passage in the next, but the outside is mostly wall.
    let bit_is_wall = 2 * (0..cols).filter(|&col| has(0, col, north)).count() > cols;
    let cell = |row: usize, col: usize| {
        let (room_row, room_col) = ((row / 2).min(rows - 1), (col / 2).min(cols - 1));
        let side = match (row % 2, col % 2) {
            (0, 0) => return b'#',
            (0, _) => {
                if row == 2 * rows {
                    south
                } else {
                    north
                }
            }
            (_, 0) => {
                if col == 2 * cols {
                    east
                } else {
                    west
                }
            }
            _ => return BLANK,
        };
        if has(room_row, room_col, side) == bit_is_wall { b'#' } else { BLANK }
    };
    Some(
        table.with_rows(
            (0..=2 * rows).map(|row| (0..=2 * cols).map(|col| cell(row, col)).collect()).collect(),
        ),
    )
}
