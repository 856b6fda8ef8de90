//! Which part of a picture is the maze, as against its margins, titles and captions.

use super::area::Area;
use super::blobs::{Blob, Blobs};
use super::ink::{Ink, count, runs};
use super::profile::Profile;
use bfs_maze_engine::Bits;

pub struct Figure {
    pub area: Area,
    /// Whether its walls hang together, as a maze's do and scattered obstacles do not.
    pub is_joined: bool,
    /// Whether a straight outer wall runs along the rim of `area`.
    pub is_boxed: bool,
}

impl Figure {
    /// Nothing if there is no ink.
    pub fn find(ink: &Ink) -> Option<Self> {
        Self::within(ink, ink.whole())
    }

    pub fn within(ink: &Ink, page: Area) -> Option<Self> {
        let bounds = ink.bounds(page)?;
        if ink.rim_share(bounds) > 0.7 && ink.sides(bounds).iter().all(|side| side.inked * 5 > side.length) {
            return Some(Self { area: bounds, is_joined: true, is_boxed: true });
        }
        let blobs = Blobs::find(&ink.by_row, bounds).all;
        let Blob { area, pixels, runs } = join_large(ink, &blobs)?;
        // Thin walls that wind about, and are most of the ink there, are a maze however much text is round them.
        let inked = count(&ink.by_row, area);
        let winds = runs > 3 * area.rows().len() && inked * 3 < area.size() && pixels * 3 > inked * 2;
        if let Some(area) = outer_wall(ink, area).filter(|area| winds || is_main(&blobs, *area)) {
            return Some(Self { area, is_joined: true, is_boxed: true });
        }
        let is_joined = winds || pixels * 2 > blobs.iter().map(|blob| blob.pixels).sum();
        Some(Self { area: if is_joined { area } else { bounds }, is_joined, is_boxed: false })
    }
}

/// The largest blob together with the other pieces of wall that entrances cut off from it.
fn join_large(ink: &Ink, blobs: &[Blob]) -> Option<Blob> {
    let largest = blobs.iter().max_by_key(|blob| blob.area.size())?.area;
    let mut rest: Vec<_> =
        blobs.iter().filter(|blob| blob.area.long_side() * 5 >= largest.short_side()).collect();
    let mut joined = Blob { area: largest, pixels: 0, runs: 0 };
    for _ in 0..3 {
        rest.retain(|blob| {
            let area = joined.area;
            let belongs = blob.area.overlaps(area)
                || is_beside(&ink.by_column, area, blob.area)
                || is_beside(&ink.by_row, area.transposed(), blob.area.transposed());
            if belongs {
                joined.add(**blob);
            }
            !belongs
        });
    }
    Some(joined)
}

/// Whether two areas span the same rows, as the halves of a maze with a straight way through do.
/// If `a` turns an unbroken wall to `b`, that is something else, such as the colour bar of a plot.
fn is_beside(columns: &Bits, a: Area, b: Area) -> bool {
    let slack = 1 + a.rows().len() / 100;
    let facing = if b.left < a.left { a.left } else { a.right - 1 };
    let is_shut = || runs(columns, facing, a.rows()).any(|wall| wall.len() + 2 * slack >= a.rows().len());
    a.top.abs_diff(b.top) <= slack && a.bottom.abs_diff(b.bottom) <= slack && !is_shut()
}

/// Whether `area` holds most of the ink, so that it is not one block among many.
fn is_main(blobs: &[Blob], area: Area) -> bool {
    let (inside, outside): (Vec<&Blob>, Vec<_>) = blobs.iter().partition(|blob| blob.area.overlaps(area));
    let pixels = |blobs: Vec<&Blob>| blobs.iter().map(|blob| blob.pixels).sum::<usize>();
    pixels(inside) > pixels(outside)
}

/// `area` without the ragged edges and the arrows and words that stick out of a straight outer wall.
fn outer_wall(ink: &Ink, area: Area) -> Option<Area> {
    let walled = ink.trimmed(area, |inked, length| inked * 2 > length)?;
    let margins = area.margins(walled);
    let wall = Profile::across(&ink.by_row, walled).wall.usual;
    let is_ragged = margins.iter().all(|&margin| margin * 2 < wall);
    // A maze with no outer wall has long walls one corridor in, but they have more gaps and more stubs.
    let sticking_out = count(&ink.by_row, area) - count(&ink.by_row, walled);
    // Among blocks, such stubs are more often walls than among lines.
    let (least_shortness, most_gaps) = if ink.share(walled) < 0.4 { (4, 6) } else { (6, 4) };
    let has_arrows = area != ink.whole()
        && margins.iter().all(|&margin| margin * least_shortness <= area.long_side())
        && sticking_out * 5 <= 2 * (area.size() - walled.size())
        && ink.gaps(walled).iter().sum::<usize>() <= most_gaps;
    ((is_ragged || has_arrows) && ink.rim_share(walled) > 0.75).then_some(walled)
}
