//! Which part of a picture is the maze, as against its margins, titles and captions.

use super::area::Area;
use super::blobs::{Blob, Blobs};
use super::ink::{Ink, count, runs};
use super::profile::Profile;
use bfs_maze_engine::Bits;

/// Ink along this share of its own bounds, and this share of every side, is an outer wall with nothing outside.
const PLAIN_RIM: f64 = 0.7;
const PLAIN_SIDE: f64 = 0.2;
/// An outer wall that had to be looked for must be more complete.
const FOUND_RIM: f64 = 0.75;
/// A maze's walls cross each row more often than a frame or a block does.
const LEAST_CROSSINGS: usize = 3;
/// Thin walls cover less than this share of their maze, and their main pieces hold this share of its ink.
const THIN_COVER: f64 = 1.0 / 3.0;
const MAIN_PIECES: f64 = 2.0 / 3.0;
/// A piece of wall is at least this share as long as the largest piece is wide. A letter is shorter.
const LEAST_PIECE: f64 = 0.2;
/// A piece may touch the largest only by way of others, so joining is repeated.
const JOINING_ROUNDS: usize = 3;
/// The two halves of a maze end level to within this share of their length.
const LEVEL: f64 = 0.01;
/// Arrows and words cover no more than this share of the margin that they stand in.
const LABEL_COVER: f64 = 0.4;
/// A maze with less ink than this is drawn in lines, and one with more in blocks.
const LINE_COVER: f64 = 0.4;

/// What may stick out of an outer wall before it is rather an inner wall of a maze that has none.
struct Leeway {
    /// As a share of the figure's long side.
    longest_label: f64,
    most_gaps: usize,
}

const AMONG_LINES: Leeway = Leeway { longest_label: 1.0 / 4.0, most_gaps: 6 };
/// Here stubs are more often walls.
const AMONG_BLOCKS: Leeway = Leeway { longest_label: 1.0 / 6.0, most_gaps: 4 };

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
        let has_four_sides = ink.sides(bounds).iter().all(|side| share(side.inked, side.length) > PLAIN_SIDE);
        if ink.rim_share(bounds) > PLAIN_RIM && has_four_sides {
            return Some(Self { area: bounds, is_joined: true, is_boxed: true });
        }
        let blobs = Blobs::find(&ink.by_row, bounds).all;
        let Blob { area, pixels, runs } = join_large(ink, &blobs)?;
        // Thin walls that wind about, and are most of the ink there, are a maze however much text is round them.
        let inked = count(&ink.by_row, area);
        let winds = runs > LEAST_CROSSINGS * area.rows().len()
            && share(inked, area.size()) < THIN_COVER
            && share(pixels, inked) > MAIN_PIECES;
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
    let mut rest: Vec<_> = blobs
        .iter()
        .filter(|blob| share(blob.area.long_side(), largest.short_side()) >= LEAST_PIECE)
        .collect();
    let mut joined = Blob { area: largest, pixels: 0, runs: 0 };
    for _ in 0..JOINING_ROUNDS {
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
    let slack = 1 + (a.rows().len() as f64 * LEVEL) as usize;
    let facing = if b.left < a.left { a.left } else { a.right - 1 };
    let is_shut = || runs(columns, facing, a.rows()).any(|wall| wall.len() + 2 * slack >= a.rows().len());
    // An arrow may stick out of one half, at one end.
    let (above, below) = (a.top.abs_diff(b.top), a.bottom.abs_diff(b.bottom));
    let is_level =
        above.min(below) <= slack && share(above.max(below), a.rows().len()) <= AMONG_BLOCKS.longest_label;
    is_level && !is_shut()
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
    let leeway = if ink.share(walled) < LINE_COVER { AMONG_LINES } else { AMONG_BLOCKS };
    let has_arrows = area != ink.whole()
        && margins.iter().all(|&margin| share(margin, area.long_side()) <= leeway.longest_label)
        && share(sticking_out, area.size() - walled.size()) <= LABEL_COVER
        && ink.gaps(walled).iter().sum::<usize>() <= leeway.most_gaps;
    ((is_ragged || has_arrows) && ink.rim_share(walled) > FOUND_RIM).then_some(walled)
}

fn share(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::ink::bits_where;

    /// Where the figure lies, and whether it is joined and boxed, among rectangles of ink on a page of 100 × 100.
    fn figure(rectangles: &[Area]) -> Option<(Area, bool, bool)> {
        let bits =
            bits_where(Area::sized(100, 100), |pixel| rectangles.iter().any(|area| area.contains(pixel)));
        Figure::find(&Ink::new(bits)).map(|figure| (figure.area, figure.is_joined, figure.is_boxed))
    }

    /// Two halves from 30 to 80, which a straight way parts.
    fn maze() -> Vec<Area> {
        let across =
            [30, 79].into_iter().flat_map(|row| [30..50, 58..80].map(|cols| Area::new(row..row + 1, cols)));
        let sides = [30, 79].map(|col| Area::new(30..80, col..col + 1));
        let stubs = [40, 49, 58, 68].map(|col| Area::new(30..70, col..col + 1));
        across.chain(sides).chain(stubs).collect()
    }

    fn maze_with(extra: Area) -> Option<(Area, bool, bool)> {
        figure(&[maze(), vec![extra]].concat())
    }

    #[test]
    fn a_blank_page_has_none() {
        assert_eq!(figure(&[]), None);
    }

    #[test]
    fn titles_and_arrows_are_left_out() {
        let walled = Some((Area::new(30..80, 30..80), true, true));
        assert_eq!(figure(&maze()), walled);
        assert_eq!(maze_with(Area::new(5..10, 10..40)), walled, "a title");
        assert_eq!(maze_with(Area::new(22..30, 48..50)), walled, "an arrow that touches the wall");
    }

    #[test]
    fn scattered_obstacles_are_all_kept() {
        let blocks = [(10, 10), (20, 70), (50, 40), (80, 15), (75, 80)]
            .map(|(top, left)| Area::new(top..top + 9, left..left + 9));
        assert_eq!(figure(&blocks), Some((Area::new(10..89, 10..89), false, false)));
    }

    #[test]
    fn walls_with_no_border_are_joined_but_not_boxed() {
        let mut comb = vec![Area::new(50..51, 10..90)];
        comb.extend((10..90).step_by(10).map(|col| Area::new(10..90, col + 5..col + 6)));
        assert_eq!(figure(&comb), Some((Area::new(10..90, 10..90), true, false)));
    }
}
