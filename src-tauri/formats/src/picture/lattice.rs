//! Recovering the grid that a picture was drawn from. A lattice counts only if the pixels bear out every cell.

use super::Placement;
use super::area::Area;
use super::axis::Axis;
use super::figure::Figure;
use super::ink::{Ink, count};
use super::plan::{Cells, Plan};
use super::profile::Profile;
use super::sheet::{Sheet, SpotKind};
use super::trim::{without_margin, without_mount, without_ruling};
use super::verify::{Rigour, cells};
use bfs_maze_engine::{Bits, Cell, Grid};

/// Faint ink goes first, so that no thin wall is lost. It swells walls, so it needs corridors this wide.
const FAINT: [(f64, f64); 2] = [(0.15, 5.0), (0.3, 3.0)];
const FEW_CUTS: usize = 9;

pub fn recover(sheet: &Sheet) -> Option<Plan> {
    let faint = FAINT.iter().filter_map(|&(strength, corridor)| Some((sheet.faint_ink(strength)?, corridor)));
    let mut inks = faint.chain([(sheet.own_ink(), 0.0)]);
    let has_marks = marks(sheet).next().is_some();
    let fitted = inks.find_map(|((threshold, ink), least_corridor)| {
        Some((without_mount(without_ruling(fit(sheet, &ink, least_corridor)?, has_marks)?), threshold))
    });
    let ((open, placement), threshold) =
        fitted.or_else(|| Some((without_margin(&sheet.ink)?, sheet.threshold)))?;
    Some(Plan::of_cells(Grid::from_open(open), placement.out_of(sheet.area), threshold, Cells::Lattice))
}

fn marks(sheet: &Sheet) -> impl Iterator<Item = Area> {
    sheet.spots.iter().filter(|spot| spot.kind == SpotKind::Mark).map(|spot| spot.area)
}

fn fit(sheet: &Sheet, ink: &Ink, least_corridor: f64) -> Option<(Bits, Placement)> {
    let figure = Figure::find(ink)?;
    let attempt = |area, rigour| fit_area(sheet, ink, area, rigour, least_corridor);
    if figure.is_boxed {
        let keeps_outer_wall = |(open, placement): &(Bits, Placement)| {
            let rim = || Area::of(open).rim();
            let is_mostly_shut = |weight: &dyn Fn(Cell) -> usize| {
                rim().filter(|&cell| open.get(cell)).map(weight).sum::<usize>() * 3 < rim().map(weight).sum()
            };
            // Dark ruled lines make much of a rim's cells, and light ones little of its pixels.
            is_mostly_shut(&|_| 1) || is_mostly_shut(&|cell| placement.area(cell).size())
        };
        let blocks = inside_thin_frame(ink, figure.area).and_then(|inside| attempt(inside, Rigour::Blots));
        return blocks.or_else(|| attempt(figure.area, Rigour::Blots).filter(keeps_outer_wall));
    }
    if !figure.is_joined && Profile::across(&ink.by_row, figure.area).wall.median <= 1 {
        return None;
    }
    // With no outer wall, all the ink may be obstacles. They fill the picture, unless it has four margins.
    let all = marks(sheet).fold(ink.bounds(ink.whole())?, Area::union);
    let field = if ink.whole().margins(all).contains(&0) { ink.whole() } else { all };
    let rest_is_title =
        figure.is_joined && count(&ink.by_row, figure.area) * 20 > count(&ink.by_row, all) * 17;
    attempt(field, Rigour::Specks).or_else(|| rest_is_title.then(|| attempt(figure.area, Rigour::Blots))?)
}

/// What an unbroken line encloses, if that line is much thinner than the walls, as round a plot.
fn inside_thin_frame(ink: &Ink, area: Area) -> Option<Area> {
    let inside = ink.trimmed(area, |inked, length| inked < length)?;
    let wall = Profile::across(&ink.by_row, inside).wall.shortest;
    area.margins(inside).iter().all(|&line| line > 0 && line * 3 < wall).then_some(inside)
}

fn fit_area(
    sheet: &Sheet,
    ink: &Ink,
    area: Area,
    rigour: Rigour,
    least_corridor: f64,
) -> Option<(Bits, Placement)> {
    let profiles = [Profile::across(&ink.by_column, area.transposed()), Profile::across(&ink.by_row, area)];
    let is_pixel_sized = profiles.iter().any(Profile::is_pixel_sized);
    let [down, across] = profiles
        .each_ref()
        .map(|profile| Axis::find(profile).filter(|axis| axis.corridor() >= least_corridor));
    let (down, across) = (down?, across?);
    // The few edges of a collision mask fit some lattice by chance, but hardly one of squares.
    let [height, width] = [(&down, area.rows()), (&across, area.cols())]
        .map(|(axis, pixels)| pixels.len() * 10 / (axis.cuts.len() - 1));
    if height.max(width) * 4 > height.min(width) * 5 && down.cuts.len().min(across.cuts.len()) <= FEW_CUTS {
        return None;
    }
    let is_fine = is_pixel_sized || sheet.is_crisp() && down.corridor().min(across.corridor()) < 4.0;
    let cuts = |axis: &Axis, start| axis.cuts.iter().map(|cut| start + cut).collect();
    let placement = Placement::new(cuts(&down, area.top), cuts(&across, area.left));
    let post =
        [down, across].map(|axis| axis.line.filter(|&line| line < 0.4 * axis.pitch).map(|line| line + 1.5));
    Some((cells(sheet, ink, &placement, if is_fine { Rigour::Nothing } else { rigour }, post)?, placement))
}
