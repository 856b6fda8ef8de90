//! Taking off a recovered grid what is no part of the maze.

use super::figure::Figure;
use super::ink::{Ink, bits_where};
use super::profile::Profile;
use super::{Area, Placement};
use crate::{Bits, Cell};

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
    let width = |cell: Cell| placement.area(cell).cols().len();
    let height = |cell: Cell| placement.area(cell).rows().len();
    let [first, second] = [Cell::new(0, 0), Cell::new(1, 1)];
    let ruled = [height(first) > height(second), width(first) > width(second)].map(usize::from);
    let (line, square) = (Cell::new(ruled[0], ruled[1]), Cell::new(1 - ruled[0], 1 - ruled[1]));
    let is_line = |cell: &Cell| cell.row() % 2 == ruled[0] || cell.col() % 2 == ruled[1];
    let is_uniform = || whole.pixels().filter(is_line).all(|cell| open.get(cell) == open.get(line));
    let parts_floor = |cell: Cell| {
        let (down, right) = if cell.row() % 2 == ruled[0] { (1, 0) } else { (0, 1) };
        let is_post = cell.row() % 2 == ruled[0] && cell.col() % 2 == ruled[1];
        !is_post
            && !open.get(cell)
            && open.get(cell.shifted(down, right))
            && open.get(cell.shifted(-down, -right))
    };
    // Without marks, gaps in the frame are the ends, so it must stay.
    let is_framed = || {
        (has_marks || whole.rim().all(|cell| !open.get(cell)))
            && !whole.pixels().filter(is_line).any(parts_floor)
    };
    let is_ruled =
        height(square) > 3 * height(line) && width(square) > 3 * width(line) && (is_uniform() || is_framed());
    if !is_ruled {
        return Some((open, placement));
    }
    let placement = placement.every_other(square);
    let (rows, cols) = placement.size();
    let before = |cell: Cell| Cell::new(2 * cell.row() + square.row(), 2 * cell.col() + square.col());
    let open = bits_where(Area::sized(rows, cols), |cell| open.get(before(cell)));
    (1..rows * cols).contains(&open.count()).then_some((open, placement))
}
