//! Among thick walls and wide corridors, a hairline is neither: it is a ruled line, a pencil note, a watermark
//! or the seam between two tiles.

use bfs_maze_engine::{Bits, Cell};

use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::histogram::percentile;
use crate::picture::ink::{Ink, inverted, runs};

/// Walls and corridors are both at least this many times as wide as a hairline.
const THINNER: usize = 4;
const LEAST_SQUARES: usize = 8;

/// How wide a hairline may be: 0 where the walls are thin themselves.
pub fn width(ink: &Ink) -> usize {
    let Some(area) = ink.bounds(ink.whole()) else { return 0 };
    let both_ways =
        |ink: &Ink| thickness(&ink.by_row, area).min(thickness(&ink.by_column, area.transposed()));
    both_ways(ink).min(both_ways(&ink.inverted())) / THINNER
}

/// Fills the cracks in the walls.
pub fn filled(ink: Ink, width: usize) -> Ink {
    if width == 0 { ink } else { Ink::new(bridged(bridged(ink.by_column, width).transposed(), width)) }
}

/// Clears the lines off the floor.
pub fn cleared(ink: Ink, width: usize) -> Ink {
    let thinned = |mut bits: Bits| {
        for row in 0..bits.rows() {
            let thin: Vec<_> = runs(&bits, row, 0..bits.cols()).filter(|run| run.len() <= width).collect();
            thin.into_iter().flatten().for_each(|col| bits.set(Cell::new(row, col), false));
        }
        bits
    };
    if width == 0 { ink } else { Ink::new(thinned(thinned(ink.by_column).transposed())) }
}

/// Whether the ink shuts much of the floor into small squares, as the lines of squared paper would.
pub fn is_ruled(ink: &Bits) -> bool {
    let whole = Area::of(ink);
    let is_square = |&Blob { area, pixels, .. }: &Blob| {
        let is_compact = pixels * 2 > area.size() && area.long_side() < 2 * area.short_side();
        is_compact && area.short_side() > 3 && area.long_side() * 4 < whole.long_side()
    };
    let squares: Vec<Blob> = Blobs::find(&inverted(ink), whole).all.into_iter().filter(is_square).collect();
    let ruled = squares.iter().map(|square| square.area).reduce(Area::union).map_or(0, Area::size);
    squares.len() > LEAST_SQUARES && squares.iter().map(|square| square.pixels).sum::<usize>() * 5 > ruled
}

/// The width of the strokes that hold most of the pixels, however many thinner ones there are.
fn thickness(bits: &Bits, area: Area) -> usize {
    let mut pixels = vec![0; area.cols().len() + 1];
    for row in area.rows().step_by((area.rows().len() / 200) | 1) {
        // What reaches the edge may be a table, which is no stroke.
        let strokes = runs(bits, row, area.cols()).filter(|run| run.start > 0 && run.end < bits.cols());
        strokes.for_each(|run| pixels[run.len()] += run.len());
    }
    percentile(&pixels, 25)
}

/// Sets each short stretch between two set ones in a row.
fn bridged(mut bits: Bits, width: usize) -> Bits {
    for row in 0..bits.rows() {
        let set: Vec<_> = runs(&bits, row, 0..bits.cols()).collect();
        let gaps = set.windows(2).map(|pair| pair[0].end..pair[1].start);
        gaps.filter(|gap| gap.len() <= width).flatten().for_each(|col| bits.set(Cell::new(row, col), true));
    }
    bits
}
