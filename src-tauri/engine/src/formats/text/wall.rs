//! Which of two values, such as 0 and 1, a maze's shape shows to be the wall.

use super::table::{Id, Table};
use crate::formats::border::Border;
use crate::formats::nearest::nearest;
use crate::{Cell, Diagonal, FLOOR, Grid, Result, WALL};

/// Nothing if both readings are plausible. `ends_are_corners` says that no cell is marked.
pub fn shown(table: &Table, pair: [Id; 2], ends_are_corners: bool) -> Result<Option<Id>> {
    let (rows, cols) = (table.rows(), table.cols());
    let on_edge = |id| {
        let sides = (0..rows).flat_map(|row| [table.get(row, 0), table.get(row, cols - 1)]);
        sides.chain([table.row(0), table.row(rows - 1)].concat()).filter(|&other| other == id).count()
    };
    let [outer, inner] = if on_edge(pair[0]) >= on_edge(pair[1]) { pair } else { [pair[1], pair[0]] };
    let walled_by =
        |wall: Id| table.grid(&std::array::from_fn(|id| if id == usize::from(wall) { WALL } else { FLOOR }));
    let grid = walled_by(outer)?;
    if let Some(border) = Border::of(&grid).filter(|border| !border.has_margin(&grid)) {
        let gaps = border.gaps();
        let joined = |gap: &Cell| nearest(&grid, gaps[0], &[*gap], Diagonal::Never).is_some();
        if (2..=8).contains(&gaps.len()) && gaps[1..].iter().all(joined) && is_roomy(&grid) {
            return Ok(Some(outer));
        }
        if gaps.len() <= 2 {
            // The edge could also be open ground round a few obstacles, or a margin round a maze.
            let is_margin = gaps.is_empty() && ends_are_corners && has_two_gaps(&walled_by(inner)?);
            return Ok((is_roomy(&grid) && !is_margin).then_some(outer));
        }
    }
    let corners = [table.get(0, 0), table.get(rows - 1, cols - 1)];
    Ok(pair.into_iter().find(|&wall| ends_are_corners && !corners.contains(&wall)))
}

/// Whether at least two fifths of what lies inside the border is floor. A perfect maze has half.
fn is_roomy(grid: &Grid) -> bool {
    5 * grid.open_count() >= 2 * (grid.rows() - 2) * (grid.cols() - 2)
}

fn has_two_gaps(grid: &Grid) -> bool {
    Border::of(grid).is_some_and(|border| border.gaps().len() == 2)
}
