//! Taking off a recovered grid what is no part of the maze.

use super::figure::Figure;
use super::ink::{Ink, bits_where};
use super::profile::Profile;
use super::{Area, Placement};
use bfs_maze_engine::{Bits, Cell};

/// At one pixel a cell there is only the margin to take off.
pub fn without_margin(ink: &Ink) -> Option<(Bits, Placement)> {
    if ink.rim_share(ink.whole()) > 0.05 {
        return None;
    }
    let area = Figure::find(ink).filter(|figure| figure.is_boxed)?.area;
    let is_pixel_sized = Profile::across(&ink.by_row, area).is_pixel_sized();
    is_pixel_sized.then(|| (bits_where(area, |pixel| !ink.by_row.get(pixel)), Placement::pixels(area)))
}

/// Takes off a margin in the walls' own colour. It shows where two entrances end blind in it.
pub fn without_mount((open, placement): (Bits, Placement)) -> (Bits, Placement) {
    let floor = Ink::new(open);
    let maze = floor
        .bounds(floor.whole())
        .filter(|&area| !floor.whole().margins(area).contains(&0))
        .and_then(|area| {
            let sides = floor.sides(area);
            let entrances =
                sides.each_ref().map(|side| if side.inked <= 2 && side.length > 6 { side.inked } else { 0 });
            let [top, bottom, left, right] = entrances.map(|count| usize::from(count == 0));
            let maze = Area::new(area.top - top..area.bottom + bottom, area.left - left..area.right + right);
            (entrances.iter().sum::<usize>() == 2).then_some(maze)
        });
    match maze {
        Some(maze) => (bits_where(maze, |cell| floor.by_row.get(cell)), placement.part(maze)),
        None => (floor.by_row, placement),
    }
}

/// Takes out the ruled lines of squared paper: thin strips between all the cells, all open or all shut,
/// or shut only in a frame and beside solid cells. Nothing if no wall is left.
pub fn without_ruling((open, placement): (Bits, Placement), has_marks: bool) -> Option<(Bits, Placement)> {
    let whole = Area::of(&open);
    let rows = squares(whole.rows().map(|row| placement.area(Cell::new(row, 0)).rows().len()));
    let cols = squares(whole.cols().map(|col| placement.area(Cell::new(0, col)).cols().len()));
    let (Some(rows), Some(cols)) = (rows, cols) else { return Some((open, placement)) };
    let is_thin =
        |cell: Cell| (rows.binary_search(&cell.row()).is_err(), cols.binary_search(&cell.col()).is_err());
    let lines = || whole.pixels().filter(|&cell| is_thin(cell) != (false, false));
    // A mark's colour may blot out the lines beside it.
    let is_uniform = || {
        let (open, all) = (lines().filter(|&cell| open.get(cell)).count(), lines().count());
        open == all || open <= if has_marks { 8.min(all / 20) } else { 0 }
    };
    let parts_floor = |cell: Cell| {
        let (down, right) = match is_thin(cell) {
            (true, true) => return false,
            (true, false) => (1, 0),
            (false, _) => (0, 1),
        };
        !open.get(cell) && open.get(cell.shifted(down, right)) && open.get(cell.shifted(-down, -right))
    };
    // Without marks, gaps in the frame are the ends, so it must stay.
    let is_framed = || (has_marks || whole.rim().all(|cell| !open.get(cell))) && !lines().any(parts_floor);
    if !is_uniform() && !is_framed() {
        return Some((open, placement));
    }
    let kept = Area::sized(rows.len(), cols.len());
    let open = bits_where(kept, |cell| open.get(Cell::new(rows[cell.row()], cols[cell.col()])));
    (1..kept.size()).contains(&open.count()).then(|| (open, placement.keeping(&rows, &cols)))
}

/// Which strips are wide, if they alternate with thin lines. A solid outer row hides the lines beside it,
/// so the inner strips set the measure.
fn squares(widths: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
    let widths: Vec<usize> = widths.collect();
    let &[_, a, b, ..] = &widths[..] else { return None };
    let (line, square) = (a.min(b), a.max(b));
    (square > 3 * line).then(|| (0..widths.len()).filter(|&strip| widths[strip] * 2 > square).collect())
}
