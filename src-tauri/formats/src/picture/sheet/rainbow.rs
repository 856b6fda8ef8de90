//! Walls drawn in many hues. Their red and green stretches are no marks, and their yellow ones no paper.

use super::tones::{sample, strongest, weakest};

const HUES: usize = 12;

/// If the picture is in many hues on plain paper: the shade that sets them all equally far from the paper.
pub fn shade(pixels: &[[u8; 3]]) -> Option<fn([u8; 3]) -> u8> {
    let (mut hues, mut black, mut white) = ([0; HUES], 0, 0);
    for &pixel in sample(pixels) {
        match (weakest(pixel), strongest(pixel)) {
            (low, high) if high - low > 80 => hues[hue(pixel)] += 1,
            (_, ..100) => black += 1,
            (200.., _) => white += 1,
            _ => {}
        }
    }
    let coloured: usize = hues.iter().sum();
    let has_many_hues = hues.iter().filter(|&&count| count * 12 > coloured).count() >= 4;
    // With much black and white both, one of them is the walls, and the colour is only decoration.
    let is_on_paper = black.min(white) * 8 < coloured && black.max(white) * 2 > coloured;
    (has_many_hues && is_on_paper).then_some(if white > black { weakest } else { strongest })
}

/// Which slice of the colour wheel it lies in.
fn hue(pixel: [u8; 3]) -> usize {
    let [red, green, blue] = pixel.map(f32::from);
    let angle = (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue);
    (angle / std::f32::consts::TAU * HUES as f32 + HUES as f32).round() as usize % HUES
}
