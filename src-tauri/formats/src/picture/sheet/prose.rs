//! A page of text, which is no field of obstacles.

use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::ink::{Ink, count};

const LEAST_LETTERS: usize = 30;

/// Whether nearly all the ink is small curly shapes, in lines with blank rows between them.
pub fn is_prose(ink: &Ink) -> bool {
    let Some(text) = ink.bounds(ink.whole()) else { return false };
    let is_blank = |row: usize| count(&ink.by_row, Area::new(row..row + 1, text.cols())) == 0;
    let lines = 1 + text.rows().skip(1).filter(|&row| is_blank(row) && !is_blank(row - 1)).count();
    if lines < 3 {
        return false;
    }
    let line_height = text.rows().len() / lines;
    let is_letter = |blob: &&Blob| {
        (4..=2 * line_height).contains(&blob.area.rows().len()) && blob.pixels * 6 < blob.area.size() * 5
    };
    let blobs = Blobs::find(&ink.by_row, text).all;
    let letters = blobs.iter().filter(is_letter).filter(|blob| blob.area.rows().len() * 4 < text.long_side());
    letters.clone().count() >= LEAST_LETTERS
        && letters.map(|blob| blob.pixels).sum::<usize>() * 10 > count(&ink.by_row, text) * 7
}
