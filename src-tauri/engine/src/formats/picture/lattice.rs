//! Recovering the grid that a picture was drawn from. A lattice counts only if the pixels bear out every cell.

use std::ops::Range;

use super::area::Area;
use super::axis::Axis;
use super::figure::Figure;
use super::ink::{Ink, bits_where, count};
use super::profile::Profile;
use super::sheet::Sheet;
use super::{Found, Placement};
use crate::{Bits, Cell, Grid};

/// Faint ink goes first, so that no thin wall is lost. It swells walls, so it needs corridors this wide.
const FAINT: [(f64, f64); 2] = [(0.15, 5.0), (0.3, 3.0)];

pub fn recover(sheet: &Sheet) -> Option<Found> {
    let faint = FAINT.iter().filter_map(|&(strength, corridor)| Some((sheet.faint_ink(strength)?, corridor)));
    let mut inks = faint.chain([(sheet.own_ink(), 0.0)]);
    let fitted = inks.find_map(|((threshold, ink), least_corridor)| {
        Some((without_ruling(fit(sheet, &ink, least_corridor)?)?, threshold))
    });
    let ((open, placement), threshold) =
        fitted.or_else(|| Some((without_margin(&sheet.ink)?, sheet.threshold)))?;
    Some(Found { grid: Grid::from_open(open), placement, threshold, lattice: true, gaps: Vec::new() })
}

fn fit(sheet: &Sheet, ink: &Ink, least_corridor: f64) -> Option<(Bits, Placement)> {
    let figure = Figure::find(ink)?;
    let attempt = |area, rigour| fit_area(sheet, ink, area, rigour, least_corridor);
    if figure.is_boxed {
        let keeps_outer_wall = |(open, _): &(Bits, Placement)| {
            let rim = || Area::of(open).rim();
            rim().filter(|&cell| open.get(cell)).count() * 3 < rim().count()
        };
        return attempt(figure.area, Rigour::Blots).filter(keeps_outer_wall);
    }
    if !figure.is_joined && Profile::across(&ink.by_row, figure.area).wall.median <= 1 {
        return None;
    }
    // With no outer wall, all the ink may be obstacles. They fill the picture, unless it has four margins.
    let all = sheet.marks.all().fold(ink.bounds(ink.whole())?, Area::union);
    let field = if ink.whole().margins(all).contains(&0) { ink.whole() } else { all };
    let rest_is_title =
        figure.is_joined && count(&ink.by_row, figure.area) * 20 > count(&ink.by_row, all) * 17;
    attempt(field, Rigour::Specks).or_else(|| rest_is_title.then(|| attempt(figure.area, Rigour::Blots))?)
}

/// What a cell may hold besides its own colour.
#[derive(Clone, Copy, PartialEq)]
enum Rigour {
    Nothing,
    Specks,
    Blots,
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
    let [downs, acrosses] = profiles.each_ref().map(|profile| {
        Axis::candidates(profile)
            .take_while(|axis| axis.corridor() >= least_corridor)
            .take(3)
            .collect::<Vec<_>>()
    });
    let mut pairs = downs.iter().flat_map(|down| acrosses.iter().map(move |across| (down, across)));
    pairs.find_map(|(down, across)| {
        let is_fine = is_pixel_sized || sheet.is_crisp() && down.corridor().min(across.corridor()) < 4.0;
        let cuts = |axis: &Axis, start| axis.cuts.iter().map(|cut| start + cut).collect();
        let placement = Placement::new(cuts(down, area.top), cuts(across, area.left));
        let post =
            [down, across].map(|axis| axis.line.filter(|&line| line < 0.4 * axis.pitch).map(|l| l + 1.5));
        Some((
            cells(sheet, ink, &placement, if is_fine { Rigour::Nothing } else { rigour }, post)?,
            placement,
        ))
    })
}

/// At one pixel a cell there is only the margin to take off.
fn without_margin(ink: &Ink) -> Option<(Bits, Placement)> {
    if ink.rim_share(ink.whole()) > 0.05 {
        return None;
    }
    let area = Figure::find(ink).filter(|figure| figure.is_boxed)?.area;
    let is_pixel_sized = Profile::across(&ink.by_row, area).is_pixel_sized();
    is_pixel_sized.then(|| (bits_where(area, |pixel| !ink.by_row.get(pixel)), Placement::pixels(area)))
}

/// Which cells are open. Nothing if one of them is neither wall nor floor.
/// `post` is the most that a crossing of thin lines measures, down and across.
fn cells(
    sheet: &Sheet,
    ink: &Ink,
    placement: &Placement,
    rigour: Rigour,
    post: [Option<f64>; 2],
) -> Option<Bits> {
    let (rows, cols) = placement.size();
    let mut open = Bits::new(rows, cols);
    for cell in Area::sized(rows, cols).pixels() {
        let area = placement.area(cell);
        let is_thin =
            |side: Range<usize>, most: Option<f64>| most.is_some_and(|most| side.len() as f64 <= most);
        let is_wall = if rigour == Rigour::Nothing {
            Some(count(&ink.by_row, area)).filter(|inked| inked % area.size() == 0)? > 0
        } else if is_thin(area.rows(), post[0]) && is_thin(area.cols(), post[1]) {
            // A line may end in any shape.
            ink.share(area) > 0.2
        } else {
            is_wall(sheet, ink, Area::new(core(area.rows()), core(area.cols())), rigour)?
        };
        open.set(cell, !is_wall);
    }
    Some(open)
}

/// A strip without its edges, which blur and noise make uncertain.
fn core(strip: Range<usize>) -> Range<usize> {
    let edge = (strip.len() / 3).min(1 + strip.len() / 8);
    strip.start + edge..strip.end - edge
}

/// A speck or a letter changes nothing, but a stroke that could cross the cell leaves it undecided.
fn is_wall(sheet: &Sheet, ink: &Ink, core: Area, rigour: Rigour) -> Option<bool> {
    let inked = count(&ink.by_row, core);
    if inked.min(core.size() - inked) < core.short_side() {
        return Some(inked * 2 > core.size());
    }
    if rigour == Rigour::Specks && !core.pixels().any(|pixel| sheet.marks.covers(pixel)) {
        return None;
    }
    let rim: Vec<bool> =
        core.rim().filter(|&pixel| !sheet.marks.covers(pixel)).map(|pixel| ink.by_row.get(pixel)).collect();
    let inked = rim.iter().filter(|&&is_ink| is_ink).count();
    let changes = rim.iter().zip(rim.iter().cycle().skip(1)).filter(|(a, b)| a != b).count();
    (changes <= 2 && inked.min(rim.len() - inked) < core.short_side()).then_some(inked * 2 > rim.len())
}

/// Takes out the ruled lines of squared paper: thin strips between all the cells, all open or all shut.
/// Nothing if no wall is left.
fn without_ruling((open, placement): (Bits, Placement)) -> Option<(Bits, Placement)> {
    let whole = Area::of(&open);
    let width = |cell: Cell| placement.area(cell).cols().len();
    let height = |cell: Cell| placement.area(cell).rows().len();
    let [first, second] = [Cell::new(0, 0), Cell::new(1, 1)];
    let ruled = [height(first) > height(second), width(first) > width(second)].map(usize::from);
    let (line, square) = (Cell::new(ruled[0], ruled[1]), Cell::new(1 - ruled[0], 1 - ruled[1]));
    let is_line = |cell: &Cell| cell.row() % 2 == ruled[0] || cell.col() % 2 == ruled[1];
    let is_ruled = height(square) > 3 * height(line)
        && width(square) > 3 * width(line)
        && whole.pixels().filter(is_line).all(|cell| open.get(cell) == open.get(line));
    if !is_ruled {
        return Some((open, placement));
    }
    let placement = placement.every_other(square);
    let (rows, cols) = placement.size();
    let in_ruled = |cell: Cell| Cell::new(2 * cell.row() + square.row(), 2 * cell.col() + square.col());
    let open = bits_where(Area::sized(rows, cols), |cell| open.get(in_ruled(cell)));
    (1..rows * cols).contains(&open.count()).then_some((open, placement))
}
