//! A picture with no lattice, read at one cell a pixel.

use super::figure::Figure;
use super::ink::{Ink, bits_where, inverted, runs};
use super::outline::Outline;
use super::profile::Profile;
use super::sheet::Sheet;
use super::{Area, Found, Placement};
use bfs_maze_engine::{Bits, Cell, Grid};

pub fn as_it_is(ink: &Ink, threshold: u8) -> Found {
    found(inverted(&ink.by_row), threshold, Vec::new())
}

/// A way is kept open to each of the `given` pixels, and to each mark, that lies outside an entrance.
pub fn read(sheet: &Sheet, given: &[Cell]) -> Found {
    let profile =
        Profile::across(&sheet.ink.by_row, sheet.ink.bounds(sheet.ink.whole()).unwrap_or(sheet.ink.whole()));
    if sheet.is_crisp() && profile.floor.median < 3 {
        return as_it_is(&sheet.ink, sheet.threshold);
    }
    // Where corridors have room for it, even faint ink is wall.
    let mut faint =
        [(0.15, 8), (0.3, 4)].into_iter().filter(|&(_, corridor)| profile.floor.median >= corridor);
    let (threshold, ink) =
        faint.find_map(|(strength, _)| sheet.faint_ink(strength)).unwrap_or_else(|| sheet.own_ink());
    let Some(figure) = Figure::find(&ink).filter(|figure| figure.is_joined) else {
        return as_it_is(&ink, threshold);
    };
    let floor = Profile::across(&ink.by_row, figure.area).floor;
    let mut open = inverted(&ink.by_row);
    // A map in two colours that reaches the picture's edge is drawn cell by cell, unless it is all thin lines.
    let is_map = sheet.is_crisp() && ink.rim_share(ink.whole()) > 0.0 && ink.share(figure.area) > 0.25;
    if floor.median < 3 || is_map {
        return found(open, threshold, Vec::new());
    }
    close_diagonals(&mut open);
    let mut gaps = Vec::new();
    if ink.rim_share(ink.whole()) < 0.7
        && let Some(outline) = Outline::trace(&open, figure.area, floor.median)
    {
        let wanted = given.iter().copied().chain(sheet.marks.all().take(16).map(Area::centre));
        gaps = outline.gaps();
        open = outline.floor_reaching(wanted);
    }
    found(open, threshold, gaps)
}

/// What was read in a `panel`, with the rest of the `whole` picture as wall, so that a cell is still its pixel.
pub fn walled_in(part: &Found, panel: Area, whole: Area) -> Found {
    let (down, right) = (panel.top as i32, panel.left as i32);
    let open =
        bits_where(whole, |pixel| panel.contains(pixel) && part.grid.is_open(pixel.shifted(-down, -right)));
    found(open, part.threshold, part.gaps.iter().map(|gap| gap.shifted(down, right)).collect())
}

fn found(open: Bits, threshold: u8, gaps: Vec<Cell>) -> Found {
    let placement = Placement::pixels(Area::of(&open));
    Found { grid: Grid::from_open(open), placement, threshold, lattice: false, gaps }
}

/// Where two pixels of wall meet only at a corner, adds a third, so that no diagonal move slips between.
fn close_diagonals(open: &mut Bits) {
    for row in 1..open.rows() {
        for run in runs(open, row, 0..open.cols()).collect::<Vec<_>>() {
            for (col, outwards) in [(run.start, -1), (run.end - 1, 1)] {
                let mut pixel = Cell::new(row, col);
                while open.get(pixel)
                    && open.get(pixel.shifted(-1, outwards))
                    && !open.get(pixel.shifted(-1, 0))
                {
                    open.set(pixel, false);
                    pixel = pixel.shifted(0, -outwards);
                }
            }
        }
    }
}
