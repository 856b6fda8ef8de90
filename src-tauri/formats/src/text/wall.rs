//! Which of two values, such as 0 and 1, a maze's shape shows to be the wall.

use bfs_maze_engine::{Cell, FLOOR, Grid, Query, WALL, find_route};

use super::table::{Id, Table};
use crate::Result;
use crate::border::Border;

/// Shares of floor inside a border. A perfect maze has a half, and scattered obstacles far less.
const ROOMY: f64 = 0.4;
const SPARSE: f64 = 0.3;
/// Up to this side, an edge is easily near to solid by chance.
const SMALL: usize = 7;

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
    let corners = [table.get(0, 0), table.get(rows - 1, cols - 1)];
    let by_corners = pair.into_iter().find(|wall| ends_are_corners && !corners.contains(wall));

    // `outer` may be a border round a maze, or open ground round some obstacles.
    let grid = walled_by(outer)?;
    let Some(border) = Border::of(&grid).filter(|border| !border.has_margin(&grid)) else {
        return Ok(by_corners);
    };
    let gaps = border.gaps();
    let floor_share = grid.open_count() as f64 / ((rows - 2) * (cols - 2)) as f64;
    let has_marked_corner = corners.iter().any(|&id| table.kind(id).is_mark());
    let by_border = (floor_share >= ROOMY && !has_marked_corner).then_some(outer);
    Ok(match gaps.len() {
        // A third reading: the margin round a maze whose wall is `inner`.
        0 if ends_are_corners && has_two_gaps(&walled_by(inner)?) => None,
        0 => by_border,
        2..=8 if are_joined(&grid, &gaps) => by_border,
        1 | 2 if !ends_are_corners => by_border,
        1 | 2 if floor_share < SPARSE => by_corners,
        1 | 2 if rows.max(cols) > SMALL => by_border,
        1 if are_joined(&grid, &[table.cells(inner).collect(), gaps].concat()) => None,
        _ => by_corners,
    })
}

fn are_joined(grid: &Grid, cells: &[Cell]) -> bool {
    cells[1..].iter().all(|&cell| matches!(find_route(grid, &Query::new(cells[0], cell)), Ok(Some(_))))
}

fn has_two_gaps(grid: &Grid) -> bool {
    Border::of(grid).is_some_and(|border| border.gaps().len() == 2)
}
