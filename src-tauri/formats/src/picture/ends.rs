//! From given pixels, marks and entrances to the cells of the start and the end.

use std::collections::HashSet;

use bfs_maze_engine::{Cell, Error};

use super::sheet::Spots;
use super::{Area, Found, Reading};
use crate::{Contents, Map, Marks, Origin, ReadOptions, Result};

pub fn place(found: Found, spots: &Spots, options: &ReadOptions, reading: Reading) -> Result<Contents> {
    let given = |pixel: Option<Cell>| pixel.map(|pixel| given_cell(&found, pixel)).transpose();
    let (from, to) = (given(options.from)?, given(options.to)?);
    let (mut green, mut red) = (marked_cells(&found, &spots.green), marked_cells(&found, &spots.red));
    // Two marks in one colour, such as the arrows on a worksheet, are the two ends.
    if let ([a, b], []) | ([], [a, b]) = (&green[..], &red[..])
        && from.or(to).is_none()
    {
        (green, red) = (vec![*a.min(b)], vec![*a.max(b)]);
    }
    let marks = Marks { starts: green.clone(), goals: red.clone() };
    if red.len() > 1 {
        red.retain(|&cell| Some(cell) != from);
    }
    let mut start = green.first().map(|&cell| (cell, Origin::Mark));
    start = from.map(|cell| (cell, Origin::Given)).or(start);
    let (mut ends, mut ends_origin) = to.map_or((red, Origin::Mark), |end| (vec![end], Origin::Given));
    if let [first, second] = found.gaps[..] {
        let farther_from = |cell| std::cmp::max_by_key(first, second, |&gap| distance(gap, cell));
        let (start, _) =
            *start.get_or_insert((ends.first().map_or(first, |&end| farther_from(end)), Origin::Gap));
        if ends.is_empty() {
            (ends, ends_origin) = (vec![farther_from(start)], Origin::Gap);
        }
    }
    let map = Map { grid: found.grid.into(), marks, frame: Some(found.placement) };
    Ok(Contents { start, ends, ends_origin, ..Contents::new(map, crate::Reading::Picture(reading)) })
}

/// A pixel in the margin stands for the nearest entrance.
fn given_cell(found: &Found, pixel: Cell) -> Result<Cell> {
    let cell = found.placement.cell_at(pixel).or_else(|| nearest_entrance(found, pixel));
    cell.filter(|&cell| found.grid.is_open(cell)).ok_or(Error::OnWall { cell: pixel }.into())
}

/// Marks inside the maze count before those outside, which may be part of a title.
fn marked_cells(found: &Found, marks: &[Area]) -> Vec<Cell> {
    let Found { grid, placement, .. } = found;
    let inside = |mark: &Area| {
        // The middle of a mark may be on a wall that it overlaps.
        let under =
            mark.pixels().filter(|&pixel| placement.cell_at(pixel).is_some_and(|cell| grid.is_open(cell)));
        placement.cell_at(under.min_by_key(|&pixel| distance(pixel, mark.centre()))?)
    };
    let outside = |mark: &Area| {
        let cell = nearest_entrance(found, mark.centre())?;
        placement.area(cell).grown(placement.bounds().long_side() / 5).overlaps(*mark).then_some(cell)
    };
    let mut cells: Vec<Cell> = marks.iter().filter_map(inside).collect();
    if cells.is_empty() {
        cells.extend(marks.iter().filter_map(outside));
    }
    let mut seen = HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

fn nearest_entrance(Found { grid, placement, .. }: &Found, pixel: Cell) -> Option<Cell> {
    let entrances = Area::of(grid.open()).rim().filter(|&cell| grid.is_open(cell));
    entrances.min_by_key(|&cell| distance(placement.area(cell).centre(), pixel))
}

/// Squared.
fn distance(a: Cell, b: Cell) -> i32 {
    let (down, right) = a.offset_to(b);
    down * down + right * right
}
