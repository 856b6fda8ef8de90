//! Evening out the light on a scanned or photographed page.

use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};

use crate::picture::histogram::percentile;

const TILES: u32 = 20;

/// Divides each pixel by the brightness of the paper round it, if that changes, and changes smoothly.
/// Says whether it did.
pub fn even_out(greys: &mut GrayImage) -> bool {
    let (width, height) = greys.dimensions();
    if width.min(height) < 6 * TILES {
        return false;
    }
    let paper = GrayImage::from_fn(TILES, TILES, |x, y| Luma([brightness(greys, x, y)]));
    let (dimmest, brightest) = paper.iter().fold((u8::MAX, 0), |(low, high), &v| (low.min(v), high.max(v)));
    let is_step = |(a, b): (&u8, &u8)| a.abs_diff(*b) > brightest / 4;
    let side = TILES as usize;
    let steps_across = paper.chunks(side).any(|row| row.iter().zip(&row[1..]).any(is_step));
    let steps_down = paper.iter().zip(paper.iter().skip(side)).any(is_step);
    if brightest - dimmest <= brightest / 12 || dimmest <= brightest / 5 || steps_across || steps_down {
        return false;
    }
    for (grey, &paper) in greys.iter_mut().zip(resize(&paper, width, height, FilterType::Triangle).iter()) {
        *grey = (u16::from(*grey) * 240 / u16::from(paper.max(1))).min(255) as u8;
    }
    true
}

fn brightness(greys: &GrayImage, tile_x: u32, tile_y: u32) -> u8 {
    let part = |tile, side: u32| {
        (tile * side / TILES..(tile + 1) * side / TILES).step_by(((side / TILES / 24) | 1) as usize)
    };
    let mut counts = [0; 256];
    for y in part(tile_y, greys.height()) {
        part(tile_x, greys.width()).for_each(|x| counts[usize::from(greys[(x, y)].0[0])] += 1);
    }
    percentile(&counts, 90) as u8
}
