//! How light each pixel is, and the two tones that a maze is drawn in.

use bfs_maze_engine::Bits;
use image::{DynamicImage, GrayImage, RgbImage};

use super::rainbow;
use crate::picture::histogram::median;

pub fn luma([red, green, blue]: [u8; 3]) -> u8 {
    ((77 * u16::from(red) + 150 * u16::from(green) + 29 * u16::from(blue)) >> 8) as u8
}

pub fn weakest([red, green, blue]: [u8; 3]) -> u8 {
    red.min(green).min(blue)
}

pub fn strongest([red, green, blue]: [u8; 3]) -> u8 {
    red.max(green).max(blue)
}

/// Bright yellow marks a path, and so is as light as the paper under it.
fn shade(pixel @ [red, green, _]: [u8; 3]) -> u8 {
    let yellow = red.min(green);
    if yellow >= 240 { yellow.max(luma(pixel)) } else { luma(pixel) }
}

/// The picture in grey, and in colour if that may show marks.
pub fn split(image: DynamicImage) -> (GrayImage, Option<RgbImage>) {
    let colours = match image.color() {
        kind if kind.has_alpha() => on_paper(image),
        kind if kind.has_color() => image.into_rgb8(),
        _ => return (image.into_luma8(), None),
    };
    let pixels = colours.as_chunks().0;
    let has_colour = pixels.iter().any(|&[red, green, blue]| red != green || green != blue);
    let rainbow = has_colour.then(|| rainbow::shade(pixels)).flatten();
    let greys = match rainbow {
        Some(shade) => pixels.iter().map(|&pixel| shade(pixel)).collect(),
        None => pixels.iter().map(|&pixel| shade(pixel)).collect(),
    };
    let greys = GrayImage::from_raw(colours.width(), colours.height(), greys).expect("a grey for each pixel");
    (greys, (has_colour && rainbow.is_none()).then_some(colours))
}

/// Lays a transparent picture on white paper, or on black if it is drawn in light colours alone.
fn on_paper(image: DynamicImage) -> RgbImage {
    let image = image.into_rgba8();
    let pixels: &[[u8; 4]] = image.as_chunks().0;
    let (mut clear, mut dark, mut light) = (0, 0, 0);
    for &[red, green, blue, alpha] in sample(pixels) {
        match (alpha, luma([red, green, blue])) {
            (..64, _) => clear += 1,
            // Red and green marks are lighter than this, or too few to count.
            (_, ..170) => dark += 1,
            _ => light += 1,
        }
    }
    let paper = if clear > 2 * dark && light > 8 * dark { 0 } else { 255 };
    let blend = |&[red, green, blue, alpha]: &[u8; 4]| {
        let alpha = u16::from(alpha);
        [red, green, blue].map(|value| ((u16::from(value) * alpha + paper * (255 - alpha)) / 255) as u8)
    };
    let blended = pixels.iter().map(blend).collect::<Vec<_>>().into_flattened();
    RgbImage::from_raw(image.width(), image.height(), blended).expect("a colour for each pixel")
}

/// All of a small picture, and an even spread of a large one.
pub fn sample<T>(pixels: &[T]) -> impl Iterator<Item = &T> {
    // A prime step does not fall in with a lattice.
    let step = [1, 7, 37, 211].into_iter().find(|step| pixels.len() / step < 200_000);
    pixels.iter().step_by(step.unwrap_or(1009))
}

/// The pixels that are darker than `threshold`, or with `light` all the others.
pub fn darker(greys: &GrayImage, threshold: u8, light: bool) -> Bits {
    let cols = greys.width() as usize;
    let mut bits = Bits::new(greys.height() as usize, cols);
    let (mut flags, mut packed) = (vec![0; cols.next_multiple_of(8)], vec![0; cols.div_ceil(8)]);
    for (row, values) in greys.chunks_exact(cols).enumerate() {
        flags.iter_mut().zip(values).for_each(|(flag, &grey)| *flag = u8::from((grey < threshold) != light));
        packed.iter_mut().zip(flags.as_chunks().0).for_each(|(byte, &eight)| *byte = Bits::pack(eight));
        bits.set_row(row, &packed);
    }
    bits
}

pub struct Tones {
    counts: [usize; 256],
    /// The usual grey on each side of the best split.
    pub dark: u8,
    pub light: u8,
    /// How much of the variance that split explains: 1 for two tones, 0.75 for an even spread.
    pub separation: f64,
}

impl Tones {
    /// Splits the greys by Otsu's method.
    pub fn of(greys: &GrayImage) -> Self {
        let mut counts = [0; 256];
        sample(greys).for_each(|&grey| counts[usize::from(grey)] += 1);
        let moment = |end: usize, power| -> f64 {
            (0..end).map(|grey| counts[grey] as f64 * (grey as f64).powi(power)).sum()
        };
        let [total, sum, squares] = [0, 1, 2].map(|power| moment(256, power));
        let explained = |split: usize| {
            let below = moment(split, 0);
            (moment(split, 1) - below * sum / total).powi(2) * total / (below * (total - below)).max(1.0)
        };
        let scores = (1..256).map(|split| (explained(split), split));
        let (best, split) = scores.max_by(|a, b| a.0.total_cmp(&b.0)).expect("255 splits");
        let (dark, light) = (median(&counts[..split]), split + median(&counts[split..]));
        let separation = best / (squares - sum * sum / total).max(1.0);
        let light = if best < 1.0 { dark } else { light };
        Self { counts, dark: dark as u8, light: light as u8, separation }
    }

    pub fn contrast(&self) -> u8 {
        self.light - self.dark
    }

    /// The threshold that lies `share` of the way from light to dark.
    pub fn level(&self, share: f64) -> u8 {
        (f64::from(self.light) - share * f64::from(self.contrast())).ceil() as u8
    }

    /// How far the greys about `tone` usually stray from it.
    pub fn noise(&self, tone: u8) -> f64 {
        let mut strays = vec![0; usize::from(self.contrast() / 2) + 1];
        for (grey, count) in self.counts.iter().enumerate() {
            if let Some(stray) = strays.get_mut(grey.abs_diff(tone.into())) {
                *stray += count;
            }
        }
        median(&strays) as f64
    }

    /// Whether there are only two greys, so that every threshold gives the same ink.
    pub fn is_crisp(&self) -> bool {
        self.counts.iter().filter(|&&count| count > 0).count() <= 2
    }

    /// A robot's map has 0 for obstacles, 205 for unknown ground and 254 for free ground.
    pub fn is_robot_map(&self) -> bool {
        let [obstacle, unknown, free] = [0, 205, 254].map(|grey| self.counts[grey]);
        free > 0 && obstacle + unknown > 0 && obstacle + unknown + free == self.counts.iter().sum::<usize>()
    }
}
