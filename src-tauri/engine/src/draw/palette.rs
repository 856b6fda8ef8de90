//! What each byte of a frame means, and its colour. Bytes 0 to 9 are a cell's own value.

use crate::{FLOOR, MAX_COST, WALL};

pub const PATH: u8 = 10;
/// Keeps a thin yellow line visible on white.
pub const PATH_OUTLINE: u8 = 11;
pub const START: u8 = 12;
pub const END: u8 = 13;
pub const REACHABLE: u8 = 14;
/// A wall whose removal helps to open a path.
pub const BREACH: u8 = 15;

/// From here on, pixels that hold both walls and floor, from nearly all wall to nearly all floor.
pub const MIXED: u8 = 32;
pub const MIXED_SHADES: u8 = 16;

pub type Rgb = [u8; 3];

pub fn colour(paint: u8) -> Rgb {
    match paint {
        WALL => rgb(0x3d_3d3d),
        2..=MAX_COST => blend(rgb(0xf0_e4d0), rgb(0x9a_6b3f), paint - 2, MAX_COST - 2),
        PATH => rgb(0xff_ff00),
        PATH_OUTLINE => rgb(0xa8_7900),
        START => rgb(0x1a_9c48),
        END => rgb(0xd9_2626),
        REACHABLE => rgb(0xcf_e5f5),
        BREACH => rgb(0xe0_3fb4),
        // The lightest shade is clearly grey, so that one wall among thousands of cells still shows.
        MIXED..48 => blend(colour(WALL), colour(FLOOR), paint - MIXED + 1, MIXED_SHADES + 4),
        _ => rgb(0xff_ffff),
    }
}

/// The colour of every byte.
pub fn colours() -> Vec<Rgb> {
    (0..=u8::MAX).map(colour).collect()
}

fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

fn blend(from: Rgb, to: Rgb, part: u8, whole: u8) -> Rgb {
    let share = f32::from(part) / f32::from(whole);
    std::array::from_fn(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8)
}
