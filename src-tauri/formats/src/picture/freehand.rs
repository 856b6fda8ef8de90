//! A picture with no lattice, read at one cell a pixel.

use bfs_maze_engine::{Bits, Cell, Grid};

use super::corridors::{self, close_diagonals, fill_pockets, without_cracks};
use super::figure::Figure;
use super::ink::{Ink, inverted, paint, runs};
use super::plan::{Cells, MOST_GAPS, Outline, Plan};
use super::profile::Profile;
use super::sheet::{Sheet, SpotKind};
use super::{Area, Placement, outline};

/// Where corridors are this wide, ink of this strength is wall, so that no thin or faint wall is lost.
const FAINT: [(usize, f64); 2] = [(8, 0.15), (4, 0.3)];
/// Narrower corridors are cells, not a drawing.
pub const LEAST_CORRIDOR: usize = 3;
/// A picture no larger than this has no room for a drawing.
const ICON: usize = 48;

/// Every pixel as a cell, with nothing changed. Outside the sheet, the `whole` picture is wall.
pub fn as_it_is(sheet: &Sheet, whole: Area) -> Plan {
    let open = placed(inverted(&sheet.ink.by_row), sheet.area, whole);
    Plan::of_cells(Grid::from_open(open), Placement::pixels(whole), sheet.threshold, Cells::Exact)
}

/// The likeliest first: with faint ink as wall, and then without. Each is made only when it is asked for.
pub fn plans(sheet: &Sheet, whole: Area) -> impl Iterator<Item = Plan> {
    let faint = std::iter::once_with(move || {
        let corridor = Profile::across(&sheet.ink.by_row, sheet.ink.whole()).floor.median;
        FAINT.iter().filter(|faint| corridor >= faint.0).find_map(|faint| sheet.faint_ink(faint.1))
    });
    let inks = faint.flatten().chain([sheet.own_ink()]);
    inks.map(move |(threshold, ink)| plan(sheet, &ink, threshold, whole))
}

pub fn plan(sheet: &Sheet, ink: &Ink, threshold: u8, whole: Area) -> Plan {
    let mut open = inverted(&ink.by_row);
    let figure = Figure::find(ink);
    let corridor = figure.as_ref().and_then(|figure| corridors::width(&open, figure.area)).unwrap_or(1);
    let Some(figure) = figure.filter(|figure| !is_map(sheet, figure, corridor)) else {
        let cells = if sheet.is_crisp() { Cells::Exact } else { Cells::Pixels };
        return Plan { cells, corridor, ..as_it_is(sheet, whole) };
    };
    close_diagonals(&mut open);
    let mut open = placed_on_paper(open, sheet.area, whole);
    let marks = sheet
        .spots
        .iter()
        .filter(|spot| spot.kind == SpotKind::Mark)
        .map(|spot| spot.area.out_of(sheet.area));
    let outline = outline::trace(&mut open, figure.area.out_of(sheet.area), corridor)
        .filter(|outline| !marks.clone().any(|mark| is_in_field(mark, outline, sheet.area)));
    let page =
        || placed(Bits::filled(sheet.area.rows().len(), sheet.area.cols().len()), sheet.area, whole).into();
    let inside = outline.as_ref().and_then(|outline| outline.inside.clone()).unwrap_or_else(page);
    paint(&mut open, &inverted(&inside), false);
    let (grid, placement) = (Grid::from_open(open).into(), Placement::pixels(whole));
    on_floor(Plan { grid, placement, threshold, cells: Cells::CrackedPixels, corridor, outline })
}

/// Whether a mark shows that the paper is floor: it lies beyond an outline that is full of holes, or in a notch
/// of one that runs off the page.
fn is_in_field(mark: Area, outline: &Outline, page: Area) -> bool {
    let is_outside = outline.inside.as_ref().is_some_and(|inside| !inside.get(mark.centre()));
    let is_cropped = !outline.is_round && outline.area.size() * 10 > page.size() * 9;
    is_outside && (outline.gaps.len() > MOST_GAPS || is_cropped && outline.area.surrounds(mark))
}

/// Whether the picture was drawn cell by cell: in two colours, with wall all round its edge or in small solid cells.
fn is_map(sheet: &Sheet, figure: &Figure, corridor: usize) -> bool {
    let (rim, share) = (sheet.ink.rim_share(sheet.ink.whole()), sheet.ink.share(figure.area));
    let is_fine = corridor < 4 * LEAST_CORRIDOR && (share > 0.25 && rim > 0.0 || !figure.is_joined);
    corridor < LEAST_CORRIDOR || sheet.is_crisp() && (is_fine || rim > 0.9 || sheet.area.long_side() <= ICON)
}

/// The plan with the cracks in its walls filled.
pub fn mended(plan: &Plan) -> Plan {
    if plan.cells != Cells::CrackedPixels {
        return plan.clone();
    }
    let mut open = without_cracks(plan.grid.open(), plan.corridor);
    close_diagonals(&mut open);
    fill_pockets(&mut open, plan.corridor);
    on_floor(Plan { grid: Grid::from_open(open).into(), cells: Cells::Pixels, ..plan.clone() })
}

/// The outline knows only the main walls, so a speck may lie on one of its places.
fn on_floor(plan: Plan) -> Plan {
    let settle = |pixel: &Cell| plan.floor_near(*pixel, plan.corridor);
    let outline = plan.outline.clone().map(|outline| Outline {
        gaps: outline.gaps.iter().filter_map(settle).collect(),
        centre: outline.centre.as_ref().and_then(settle),
        ..outline
    });
    Plan { outline, ..plan }
}

/// A sheet's bits where they lie in the `whole` picture, so that a cell is still its pixel.
fn placed(bits: Bits, sheet: Area, whole: Area) -> Bits {
    if sheet == whole {
        return bits;
    }
    let mut all = Bits::new(whole.bottom, whole.right);
    for row in 0..bits.rows() {
        let cols = runs(&bits, row, 0..bits.cols()).flatten();
        cols.for_each(|col| all.set(Cell::new(sheet.top + row, sheet.left + col), true));
    }
    all
}

fn placed_on_paper(open: Bits, sheet: Area, whole: Area) -> Bits {
    if sheet == whole { open } else { inverted(&placed(inverted(&open), sheet, whole)) }
}
