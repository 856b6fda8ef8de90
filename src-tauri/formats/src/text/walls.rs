//! Which symbols are wall. Where custom does not say, each of the commonest is proposed.

use bfs_maze_engine::Cell;

use super::Meaning;
use super::evidence::Evidence;
use super::legend::{Basis, Entry, Legend, names};
use super::marks::is_lone;
use super::symbols::Kind;
use super::table::{BLANK, Table, occurrences};
use crate::Doubt;

const MOST_CANDIDATES: usize = 3;

pub fn propose(mut legend: Legend) -> Vec<Legend> {
    if legend.given.wall.is_empty() && legend.is_named() {
        legend.open().iter().for_each(|entry| legend.set(entry.id, Meaning::Wall, Basis::Assumed));
        return vec![legend];
    }
    if let Some(empty) = empty_tile(&legend) {
        legend.set(empty.id, Meaning::Floor, Basis::Custom);
        legend.open().iter().for_each(|entry| legend.set(entry.id, Meaning::Wall, Basis::Custom));
        return vec![legend.because([Evidence::UsualWall])];
    }
    if has_trail(&legend) {
        let as_wall = |entry: &Entry| {
            legend
                .with(entry.id, Meaning::Wall, Basis::Guess)
                .because([Evidence::UnshownWall(doubt(&legend))])
        };
        return legend.open().iter().map(as_wall).collect();
    }
    take_usual_walls(&mut legend);
    let open = legend.open();
    let has_walls = !legend.meaning(Meaning::Wall).is_empty();
    let has_zero_and_one =
        open.iter().filter(|entry| entry.kind == Kind::Either && entry.count > 1).count() > 1;
    if legend.is_named() || has_walls && !has_zero_and_one {
        return vec![legend];
    }
    // Beside a usual floor, the commonest other symbol is the wall if it looks like one.
    let has_floor = open.len() == 1 || open.iter().any(|entry| entry.kind == Kind::Floor);
    let other = open.iter().find(|entry| !matches!(entry.kind, Kind::Floor | Kind::Terrain));
    if let Some(wall) = other.filter(|entry| has_floor && entry.kind == Kind::LikelyWall) {
        return vec![legend.with(wall.id, Meaning::Wall, Basis::Custom).because([Evidence::UsualWall])];
    }
    match open[..] {
        [] | [_] => vec![legend],
        [_, _] => costs(&legend).into_iter().chain(candidates(&legend)).collect(),
        _ => costs(&legend).map_or_else(|| candidates(&legend), |costs| vec![costs]),
    }
}

/// The -1 of a layer that Tiled exported. Its other values are tiles' numbers: too large for costs, and
/// with gaps between them, which distances would not have.
fn empty_tile<'a>(legend: &Legend<'a>) -> Option<Entry<'a>> {
    const FLIPPED: i64 = 1 << 28;
    let empty = legend.named("-1").filter(|entry| entry.meaning.is_none() && !legend.is_named())?;
    let others = legend.all(|entry| entry.id != empty.id && entry.meaning.is_none());
    let tile = |entry: &Entry| {
        let number = entry.name.parse::<i64>().ok().filter(|it| !(-FLIPPED..0).contains(it))?;
        Some((number.rem_euclid(FLIPPED) as usize, entry.count))
    };
    let tiles: Vec<_> = others.iter().map(tile).collect::<Option<_>>()?;
    tiles.iter().any(|&(number, count)| number > tiles.len().max(9) && count > 2).then_some(empty)
}

fn take_usual_walls(legend: &mut Legend) {
    let open = legend.open();
    // To name one of two values as the wall is to say that the other is not.
    if legend.is_named() && legend.values().len() == 2 {
        return;
    }
    let has_bars = open.iter().any(|entry| entry.name == "|");
    let has_inner_walls = open.iter().filter(|entry| entry.count > 1).count() > 2 && !legend.is_named();
    for entry in &open {
        let is_stroke = has_bars && ["+", "-", "="].contains(&entry.name);
        if entry.kind == Kind::Wall || is_stroke || has_inner_walls && is_frame(legend.table, entry) {
            legend.set(entry.id, Meaning::Wall, Basis::Custom);
        }
    }
}

/// Whether what looks like the wall is one line from mark to mark, in a field of a symbol that could be wall too.
fn has_trail(legend: &Legend) -> bool {
    let (table, &[field, line]) = (legend.table, &legend.open()[..]) else { return false };
    let marks = legend.all(|entry| matches!(entry.meaning, Some(Meaning::Start | Meaning::End)));
    let links = |cell: Cell| {
        let (row, col) = (cell.row(), cell.col());
        let beside = [(row.wrapping_sub(1), col), (row + 1, col), (row, col.wrapping_sub(1)), (row, col + 1)];
        let inside = beside.into_iter().filter(|&(row, col)| row < table.rows() && col < table.cols());
        inside.filter(|&(row, col)| table.get(row, col) != field.id).count()
    };
    !legend.is_named()
        && matches!(line.kind, Kind::Wall | Kind::LikelyWall)
        && ![Kind::Floor, line.kind].contains(&field.kind)
        && marks.len() == 2
        && legend.cells(&marks).into_iter().all(|cell| links(cell) == 1)
        && table.cells(line.id).all(|cell| links(cell) == 2)
}

/// Whether a symbol is most of the grid's edge, and is nowhere else.
pub fn is_frame(table: &Table, entry: &Entry) -> bool {
    if entry.count > 2 * (table.rows() + table.cols()) {
        return false;
    }
    let edge = table.edge();
    let on_edge = occurrences(&edge, entry.id);
    entry.kind != Kind::Floor && on_edge == entry.count && 4 * on_edge > 3 * edge.len() && table.has_inside()
}

/// No wall at all, if every value is floor or a digit from 1 up.
fn costs<'a>(legend: &Legend<'a>) -> Option<Legend<'a>> {
    let open = legend.open();
    let has = |kind| open.iter().any(|entry| entry.kind == kind);
    let is_cost = |entry: &Entry| matches!(entry.kind, Kind::Floor | Kind::Terrain) || entry.name == "1";
    if !has(Kind::Terrain) || !open.iter().all(is_cost) {
        return None;
    }
    if has(Kind::Floor) || open.len() > 2 {
        return Some(legend.clone().because([Evidence::Costs]));
    }
    // Two digits may as well be a wall and a floor.
    let mut legend = legend.clone();
    for entry in open {
        legend.set(entry.id, Meaning::Cost { cost: entry.id - b'0' }, Basis::Guess);
    }
    Some(legend)
}

fn candidates<'a>(legend: &Legend<'a>) -> Vec<Legend<'a>> {
    let mut open = legend.open();
    if open.iter().filter(|entry| !is_lone(entry)).count() > 1 {
        open.retain(|entry| !is_lone(entry));
    }
    let is_all_floor = open.iter().all(|entry| entry.kind == Kind::Floor);
    let has_blanks = open.iter().any(|entry| entry.id == BLANK);
    if open.len() > 2 && !is_all_floor {
        open.retain(|entry| entry.kind != Kind::Floor);
        open.sort_by_key(|entry| entry.kind == Kind::Terrain);
    }
    let as_wall = |entry: &Entry| {
        legend.with(entry.id, Meaning::Wall, Basis::Guess).because(match entry.kind {
            Kind::LikelyWall => Some(Evidence::UsualWall),
            Kind::LikelyFloor => Some(Evidence::OddWall),
            // Among blanks, dots may well be what is drawn.
            Kind::Floor if is_all_floor && has_blanks && entry.id != BLANK => Some(Evidence::OddWall),
            Kind::Floor => Some(Evidence::FloorAsWall(doubt(legend))),
            _ => None,
        })
    };
    open.iter().take(MOST_CANDIDATES).map(as_wall).collect()
}

/// Which of the two commonest values is the wall?
pub fn doubt(legend: &Legend) -> Doubt {
    let mut values = names(&legend.values());
    values.truncate(2);
    values.sort();
    Doubt::WhichWall { values }
}
