//! Line art, where walls are strokes between rooms. R × C rooms become 2R+1 × 2C+1 cells.

use bfs_maze_engine::Grid;

use super::Fault;
use super::symbols::only_char;
use super::table::{BLANK, Id, Table};
use crate::Result;

const WALL: Id = b'#';
const DASHES: &str = "-=─━═";
const BARS: &str = "|│┃║";
const POSTS: &str = "+o.*:·";
/// The box-drawing characters with an arm that points down.
const DOWN_ARMS: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";

/// The table of cells that `art` draws, if it is line art.
pub fn rooms(art: &Table) -> Result<Option<Table>> {
    let with_marks = marks_moved_in(art);
    let art = with_marks.as_ref().unwrap_or(art);
    let rows = if art.row(0).contains(&b'_') {
        underscored(narrowed(art).as_ref().unwrap_or(art))
    } else {
        Drawing::new(art).and_then(|it| it.rows())
    };
    match rows {
        Some(rows) if rows.len() % 2 == 0 => Err(Fault::CutShort.into()),
        rows => Ok(rows.map(|rows| art.with_rows(rows))),
    }
}

/// Marks on a line of their own, above or below, go to the first blank that they point at.
fn marks_moved_in(art: &Table) -> Option<Table> {
    let is_marks = |row: usize| art.row(row).iter().all(|&id| id == BLANK || art.kind(id).is_mark());
    let last = art.rows().checked_sub(1).filter(|&last| last > 3)?;
    let outside = [(0, [1, 2]), (last, [last - 1, last - 2])].map(|it| is_marks(it.0).then_some(it));
    outside.iter().flatten().next()?;
    let mut rows: Vec<Vec<Id>> = (0..art.rows()).map(|row| art.row(row).to_vec()).collect();
    for (from, inward) in outside.into_iter().flatten().rev() {
        for (col, &mark) in art.row(from).iter().enumerate().filter(|&(_, &id)| id != BLANK) {
            let row = &mut rows[inward.into_iter().find(|&row| art.get(row, col) == BLANK)?];
            row.resize(row.len().max(col + 1), BLANK);
            row[col] = mark;
        }
        rows.remove(from);
    }
    Some(art.with_rows(rows))
}

#[derive(Clone, Copy, PartialEq)]
enum Stroke {
    Dash,
    Bar,
    Post,
    Mark,
    None,
}

struct Drawing<'a> {
    art: &'a Table,
    strokes: [Stroke; 256],
    points_down: [bool; 256],
    /// Characters from one post to the next.
    pitch: usize,
}

impl<'a> Drawing<'a> {
    fn new(art: &'a Table) -> Option<Self> {
        let symbol = |id: Id| only_char(art.name(id)).unwrap_or_default();
        art.row(0).iter().find(|&&id| DASHES.contains(symbol(id)))?;
        let corner = art.row(0).iter().map(|&id| symbol(id)).find(|&first| first != ' ')?;
        let mut drawing = Self { art, strokes: [Stroke::None; 256], points_down: [false; 256], pitch: 0 };
        for (id, _) in art.counts().into_iter().enumerate().filter(|&(_, count)| count > 0) {
            let (symbol, kind) = (symbol(id as Id), art.kind(id as Id));
            drawing.points_down[id] = DOWN_ARMS.contains(symbol);
            drawing.strokes[id] = match symbol {
                _ if DASHES.contains(symbol) => Stroke::Dash,
                _ if BARS.contains(symbol) => Stroke::Bar,
                '+' | '─'..='╿' => Stroke::Post,
                _ if symbol == corner && POSTS.contains(symbol) => Stroke::Post,
                _ if kind.is_mark() => Stroke::Mark,
                _ => Stroke::None,
            };
        }
        for row in 0..art.rows() {
            for (col, &id) in art.row(row).iter().enumerate() {
                if matches!(drawing.stroke(id), Stroke::Bar | Stroke::Post) {
                    drawing.pitch = gcd(col, drawing.pitch);
                }
            }
        }
        let has_bars = drawing.strokes.contains(&Stroke::Bar);
        (has_bars && (2..=8).contains(&drawing.pitch)).then_some(drawing)
    }

    fn stroke(&self, id: Id) -> Stroke {
        self.strokes[usize::from(id)]
    }

    fn rows(&self) -> Option<Vec<Vec<Id>>> {
        let Self { art, pitch, .. } = *self;
        let has_posts =
            |row| art.row(row).iter().any(|&id| matches!(self.stroke(id), Stroke::Dash | Stroke::Post));
        let alternates = !(1..art.rows()).step_by(2).any(has_posts);
        let mut rows: Vec<Vec<Id>> = Vec::new();
        for row in 0..art.rows() {
            let mut cells = self.cells(art.row(row))?;
            let is_post_row = if alternates { row % 2 == 0 } else { has_posts(row) };
            let follows_post_row = rows.len() % 2 == 1;
            if is_post_row {
                if follows_post_row {
                    // Box drawing can leave out the rooms, since its corners show which walls go on.
                    let below =
                        |&id: &Id| [if self.points_down[usize::from(id)] { WALL } else { BLANK }, BLANK];
                    rows.push(art.row(row - 1).iter().step_by(pitch).flat_map(below).collect());
                }
                cells.iter_mut().step_by(2).filter(|post| **post == BLANK).for_each(|post| *post = WALL);
                rows.push(cells);
            } else if follows_post_row {
                rows.push(cells);
            } else {
                // Another line of the same tall rooms.
                let above = rows.last_mut()?;
                above.resize(above.len().max(cells.len()), BLANK);
                for (cell, more) in above.iter_mut().zip(cells) {
                    *cell = merged(*cell, more)?;
                }
            }
        }
        Some(rows)
    }

    /// One cell for each post's column, and one for all that lies between two.
    fn cells(&self, line: &[Id]) -> Option<Vec<Id>> {
        let cell = |id: Id| if matches!(self.stroke(id), Stroke::Mark | Stroke::None) { id } else { WALL };
        let mut cells = Vec::new();
        for room in line.chunks(self.pitch) {
            // A frame of strokes round walls of another kind is no line art.
            if room.contains(&WALL) {
                return None;
            }
            cells.push(cell(room[0]));
            if room.len() > 1 {
                // The mark in `+-S-+` is a door.
                let has_mark = room[1..].iter().any(|&id| self.stroke(id) == Stroke::Mark);
                let mut inside = room[1..].iter().filter(|&&id| !has_mark || self.stroke(id) != Stroke::Dash);
                cells.push(inside.try_fold(BLANK, |all, &id| merged(all, cell(id)))?);
            }
        }
        Some(cells)
    }
}

/// Nothing if one cell would have to be two things.
fn merged(first: Id, second: Id) -> Option<Id> {
    if first == BLANK { Some(second) } else { (second == BLANK || second == first).then_some(first) }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// `|__|  |` as `|_| |`, if every room is two characters wide.
fn narrowed(art: &Table) -> Option<Table> {
    if art.cells(b'|').fold(0, |pitch, bar| gcd(bar.col(), pitch)) != 3 {
        return None;
    }
    let narrow = |room: &[Id]| {
        let inside = room[1..].iter().try_fold(BLANK, |all, &id| merged(all, id))?;
        Some([room[0], inside])
    };
    let row = |row| Some(art.row(row).chunks(3).map(narrow).collect::<Option<Vec<_>>>()?.concat());
    Some(art.with_rows((0..art.rows()).map(row).collect::<Option<_>>()?))
}

/// The style of `|_  |_|`, where one line holds a row of rooms and the walls below them.
fn underscored(art: &Table) -> Option<Vec<Vec<Id>>> {
    let is_stroke =
        |col: usize, id: Id| matches!(id, b'_' | b'.' | BLANK) || id == b'|' && col.is_multiple_of(2);
    let is_drawn =
        |row| art.row(row).iter().enumerate().all(|(col, &id)| is_stroke(col, id) || art.kind(id).is_mark());
    if !(0..art.rows()).any(|row| art.row(row).contains(&b'|')) || !(0..art.rows()).all(is_drawn) {
        return None;
    }
    let cols = art.cols() | 1;
    if (1..art.rows()).any(|row| 2 * art.row(row).len() < cols) {
        return None;
    }
    Grid::check_size(2 * art.rows() - 1, cols).ok()?;
    let room = |&id: &Id| match id {
        b'|' => WALL,
        b'_' | b'.' => BLANK,
        _ => id,
    };
    let below = |row| {
        (0..cols).map(|col| if col % 2 == 0 || art.get(row, col) == b'_' { WALL } else { BLANK }).collect()
    };
    Some(
        (0..art.rows())
            .flat_map(|row| [art.row(row).iter().map(room).collect(), below(row)])
            .skip(1)
            .collect(),
    )
}
