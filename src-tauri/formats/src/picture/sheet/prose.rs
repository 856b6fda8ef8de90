//! A page of text, which is no field of obstacles.

use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::ink::{Ink, count};

const LEAST_LETTERS: usize = 30;
/// Ink that spans this many lines of text each way could be a maze among them.
const LEAST_MAZE: usize = 3;

/// Whether nearly all the ink is small curly shapes, in lines with blank rows between them.
pub fn is_prose(ink: &Ink) -> bool {
    let Some(text) = ink.bounds(ink.whole()) else { return false };
    let is_blank = |row: usize| count(&ink.by_row, Area::new(row..row + 1, text.cols())) == 0;
    let lines = 1 + text.rows().skip(1).filter(|&row| is_blank(row) && !is_blank(row - 1)).count();
    if lines < 3 {
        return false;
    }
    let blobs = Blobs::find(&ink.by_row, text).all;
    let mut heights: Vec<usize> = blobs.iter().map(|blob| blob.area.rows().len()).collect();
    heights.sort_unstable();
    // Dots and commas are the lowest.
    let line_height = heights[heights.len() * 2 / 3];
    let is_letter = |blob: &&Blob| {
        (4..=2 * line_height).contains(&blob.area.rows().len()) && blob.pixels * 6 < blob.area.size() * 5
    };
    let is_large = |blob: &Blob| blob.area.short_side() > LEAST_MAZE * line_height;
    let letters = blobs.iter().filter(is_letter).filter(|blob| blob.area.rows().len() * 4 < text.long_side());
    !blobs.iter().any(is_large)
        && letters.clone().count() >= LEAST_LETTERS
        && letters.map(|blob| blob.pixels).sum::<usize>() * 10 > count(&ink.by_row, text) * 7
}
