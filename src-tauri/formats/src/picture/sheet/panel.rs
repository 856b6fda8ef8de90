//! The part of a picture that holds the maze, where something surrounds it: the axes of a plot, the rest
//! of a screenshot, or the table under a scanned page.

use super::{Sheet, SpotKind};
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::figure::Figure;
use crate::picture::ink::Ink;
use crate::picture::profile::Profile;

/// The pixels along an edge that its blur may have tinted.
const FRINGE: usize = 3;

/// Nothing if the maze has the picture to itself.
pub fn find(sheet: &Sheet) -> Option<Area> {
    // A surround can mislead the sheet about which colour is wall, so either may be the paper.
    let other = sheet.ink.inverted();
    [(&sheet.ink, &other), (&other, &sheet.ink)].into_iter().find_map(|(ink, paper)| {
        let mut areas = enclosures(paper).into_iter().filter(|&area| area != ink.whole());
        areas.find_map(|area| if has_thin_frame(ink, area) { Some(area) } else { card(sheet, ink, area) })
    })
}

/// Where the maze may lie: round the most winding stretch of paper or, since that may be the page with
/// its text, round one that winds nearly as much.
fn enclosures(paper: &Ink) -> Vec<Area> {
    let blobs = Blobs::find(&paper.by_row, paper.whole()).all;
    let Some(most) = blobs.iter().max_by_key(|blob| blob.runs) else { return Vec::new() };
    let within = blobs.iter().filter(|blob| blob.area != most.area && most.area.surrounds(blob.area));
    let next = within.max_by_key(|blob| blob.runs).filter(|blob| 3 * blob.runs > most.runs);
    std::iter::once(most).chain(next).flat_map(|winding| layers(&blobs, winding)).collect()
}

/// The bounds of `winding`, and then of each stretch round it, from the inside out.
fn layers(blobs: &[Blob], winding: &Blob) -> Vec<Area> {
    let (mut outer, pieces): (Vec<&Blob>, Vec<_>) = blobs
        .iter()
        .filter(|blob| blob.area.overlaps(winding.area))
        .partition(|blob| blob.area.surrounds(winding.area));
    outer.sort_by_key(|blob| blob.area.size());
    let inmost = pieces.iter().map(|blob| blob.area).fold(winding.area, Area::union);
    std::iter::once(inmost).chain(outer.iter().map(|blob| blob.area)).collect()
}

/// Whether an unbroken line runs round `area` that is much thinner than the ink within, as round a plot.
fn has_thin_frame(ink: &Ink, area: Area) -> bool {
    let clear = Profile::across(&ink.by_row, area).wall.shortest / 2;
    let beyond = area.grown(clear);
    clear >= 2
        && ink.whole().surrounds(beyond)
        && ink.rim_share(area.grown(1)) > 0.99
        && ink.rim_share(beyond) < 0.2
}

/// The clear paper in `area`, if a whole maze lies on it, so that the ink round it is no outer wall.
fn card(sheet: &Sheet, ink: &Ink, area: Area) -> Option<Area> {
    let card = with_clear_rim(ink, area)?;
    let figure = Figure::within(ink, card).filter(|figure| figure.is_joined)?;
    let corridor = Profile::across(&ink.by_row, figure.area).floor.usual;
    let margins = area.margins(figure.area);
    // Marks may lie in a corridor that runs all the way round, just inside the outer wall.
    let is_corridor = margins.iter().all(|margin| margin.abs_diff(corridor) <= 1 + corridor / 8)
        && sheet.spots.iter().any(|spot| spot.kind == SpotKind::Mark);
    let is_walled = figure.is_boxed && ink.gaps(figure.area).iter().sum::<usize>() <= 2;
    // A tilted outer wall does not look like one.
    let is_on_scanned_page = !sheet.is_crisp() && margins.iter().any(|&margin| margin > 2 * corridor);
    let is_whole = is_walled && !is_corridor || is_on_scanned_page;
    let is_maze = corridor > 2 && figure.area.short_side() > 3 * corridor && ink.share(figure.area) < 0.7;
    let room = card.margins(figure.area).into_iter().min()?;
    (is_whole && is_maze).then(|| card.shrunk([FRINGE.min(room / 2); 4]))
}

/// `area` less the wedges and round corners that reach into it. Nothing if that takes half of it.
fn with_clear_rim(ink: &Ink, area: Area) -> Option<Area> {
    let mut clear = area;
    while clear.short_side() > 2 && clear.size() * 2 > area.size() {
        let inked = ink.sides(clear).map(|side| side.inked);
        let most = inked.into_iter().max()?;
        if most == 0 {
            return Some(clear);
        }
        clear = clear.shrunk(inked.map(|inked| usize::from(inked == most)));
    }
    None
}
