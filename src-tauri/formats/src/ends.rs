//! Where the start and the end go.

use bfs_maze_engine::{Cell, Grid, Query, find_route};
use serde::Serialize;
use ts_rs::TS;

use super::border::Border;
use super::{Contents, Reading};
use crate::{Error, Map, Result};

/// Where an end came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum Origin {
    Given,
    /// The header of a `.maze` file.
    File,
    /// A letter or a pair of numbers in a text, or a coloured spot in a picture.
    Mark,
    /// Of this many marked ends, the one with the cheapest path from the start.
    NearestMark {
        of: usize,
    },
    /// The floor that a given pixel stands for, since that is on a wall or in the margin.
    NearGiven {
        pixel: Cell,
    },
    /// A letter, an arrow or a sprite in a picture.
    Symbol,
    /// The middle of a picture's maze, which is built round it.
    Centre,
    /// An opening in the outer wall.
    Gap,
    /// Nothing named one, so it is the floor nearest a corner.
    Corner,
}

/// The start and the end: those that are named, else the gaps in the border, else the corners.
pub(super) fn choose(contents: &mut Contents) -> Result<[(Cell, Origin); 2]> {
    if contents.start.is_none() || contents.ends.is_empty() {
        use_gaps(contents)?;
    }
    let Contents { map: Map { grid, .. }, start, ends, ends_origin, diagonal, .. } = &*contents;
    let corner = |cell: Option<Cell>| cell.map(|cell| (cell, Origin::Corner)).ok_or(Error::NoFloor);
    let start = start.map_or_else(|| corner(nearest_top_left(grid)), Ok)?;
    let end = match ends[..] {
        [] => corner(nearest_bottom_right(grid))?,
        [end] => (end, *ends_origin),
        [first, ..] => {
            let mut query = Query::new(start.0, first).diagonal(*diagonal);
            query.goals.clone_from(ends);
            let nearest = find_route(grid, &query)?.map_or(first, |route| route.end());
            (nearest, Origin::NearestMark { of: ends.len() })
        }
    };
    Ok([start, end])
}

fn use_gaps(contents: &mut Contents) -> Result<()> {
    let Some(border) = Border::of(&contents.map.grid).filter(|border| border.gaps().len() <= 2) else {
        return Ok(());
    };
    // A benchmark's map must stay as it is, so its margin cannot be sealed.
    if contents.reading == Reading::Map && border.has_margin(&contents.map.grid) {
        return Ok(());
    }
    let named = contents.start.map(|(cell, _)| cell).or(contents.ends.first().copied());
    let gaps = border.gaps_without(named);
    // With no end named, one gap does not say whether it is the way in or the way out.
    if gaps.len() < if named.is_some() { 1 } else { 2 } {
        return Ok(());
    }
    contents.start.get_or_insert((gaps[0], Origin::Gap));
    if contents.ends.is_empty() {
        (contents.ends, contents.ends_origin) = (vec![gaps[gaps.len() - 1]], Origin::Gap);
    }
    if named.is_none() && border.has_margin(&contents.map.grid) {
        contents.map.grid = border.sealed(&contents.map.grid)?.into();
    }
    Ok(())
}

/// By rows plus columns. Of equals, the highest.
pub fn nearest_top_left(grid: &Grid) -> Option<Cell> {
    let first_in = |row| {
        let (index, byte) = grid.open().row(row).iter().enumerate().find(|(_, byte)| **byte != 0)?;
        Some(Cell::new(row, index * 8 + byte.trailing_zeros() as usize))
    };
    (0..grid.rows()).filter_map(first_in).min_by_key(|cell| cell.row() + cell.col())
}

/// By rows plus columns. Of equals, the lowest.
pub fn nearest_bottom_right(grid: &Grid) -> Option<Cell> {
    let last_in = |row| {
        let (index, byte) = grid.open().row(row).iter().enumerate().rfind(|(_, byte)| **byte != 0)?;
        Some(Cell::new(row, index * 8 + byte.ilog2() as usize))
    };
    (0..grid.rows()).filter_map(last_in).max_by_key(|cell| cell.row() + cell.col())
}
