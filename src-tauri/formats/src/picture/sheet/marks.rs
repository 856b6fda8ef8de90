//! The green spot that marks the start, and the red ones that mark ends.

use bfs_maze_engine::{Bits, Cell};
use image::{GrayImage, RgbImage};

use super::tones::{Tones, luma, sample, strongest, weakest};
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::histogram::{median, percentile};
use crate::picture::ink::{Ink, bits_where};

#[derive(Default)]
pub struct Spots {
    /// The largest first.
    pub green: Vec<Area>,
    pub red: Vec<Area>,
    /// The pixels that marks cover, which show neither wall nor floor.
    pub covered: Option<Bits>,
}

/// How far a colour leans towards a hue.
type Lean = fn([u8; 3]) -> u8;

pub fn greenness([red, green, blue]: [u8; 3]) -> u8 {
    green.saturating_sub(red.max(blue))
}

/// Orange, brown and purple are not red.
pub fn redness([red, green, blue]: [u8; 3]) -> u8 {
    red.saturating_sub(green.max(blue)).saturating_sub(green.abs_diff(blue))
}

impl Spots {
    pub fn find(colours: &RgbImage, greys: &GrayImage, tones: &Tones) -> Self {
        let mut covered = None;
        let [green, red] =
            [greenness as Lean, redness].map(|lean| spots(colours, greys, tones, lean, &mut covered));
        Self { green, red, covered }
    }

    pub fn all(&self) -> impl Iterator<Item = Area> {
        self.green.iter().chain(&self.red).copied()
    }

    pub fn covers(&self, pixel: Cell) -> bool {
        self.covered.as_ref().is_some_and(|covered| covered.get(pixel))
    }
}

fn spots(
    colours: &RgbImage,
    greys: &GrayImage,
    tones: &Tones,
    lean: Lean,
    covered: &mut Option<Bits>,
) -> Vec<Area> {
    let pixels = colours.as_chunks().0;
    let whole = Area::sized(colours.height() as usize, colours.width() as usize);
    let (least, least_pixels) = limits(pixels, tones, lean);
    if !pixels.iter().any(|&pixel| lean(pixel) > least) {
        return Vec::new();
    }
    let at = |pixel: Cell| pixel.row() * whole.right + pixel.col();
    let tinted = bits_where(whole, |pixel| lean(pixels[at(pixel)]) > least);
    let blobs = Blobs::find(&tinted, whole);
    // A long thin line is somebody's solution, unless it runs all round the maze as its outer wall.
    let is_line = |&Blob { area, pixels, .. }: &Blob| {
        let is_thin = pixels * 3 <= area.size() || area.short_side() * 16 < area.long_side();
        is_thin && area.long_side() > whole.long_side() / 4
    };
    let lines = blobs.all.iter().filter(|blob| is_line(blob)).map(|blob| blob.area).reduce(Area::union);
    let is_walled = lines.is_some_and(|area| is_ring(&Ink::new(tinted), area));
    let covers = |blob: &Blob| blob.pixels >= least_pixels && !(is_walled && is_line(blob));
    let covered = covered.get_or_insert_with(|| Bits::new(whole.bottom, whole.right));
    let mut purest = vec![[0; 3]; blobs.all.len()];
    for (pixel, blob) in blobs.pixels(|_| true) {
        purest[blob] = std::cmp::max_by_key(purest[blob], pixels[at(pixel)], |&colour| lean(colour));
    }
    // Colour bleeds past a mark's edge. What it tints is the mark's, unless it is as dark or light as a wall.
    for (pixel, blob) in blobs.pixels(|blob| covers(&blobs.all[blob])) {
        let around = Area::new(pixel.row()..pixel.row() + 1, pixel.col()..pixel.col() + 1).grown(2);
        for near in around.intersection(whole).pixels() {
            let (grey, own) = (greys.as_raw()[at(near)], luma(purest[blob]));
            let is_wall = grey < own / 2;
            let leaning = lean(pixels[at(near)]);
            if leaning > least / 4 && !is_wall {
                covered.set(near, true);
            }
        }
    }
    // Specks are noise.
    let mut spots = blobs.all;
    spots.retain(|blob| !is_line(blob) && blob.pixels >= least_pixels);
    spots.sort_by_key(|blob| std::cmp::Reverse(blob.pixels));
    spots.iter().take_while(|blob| blob.pixels * 3 > spots[0].pixels).map(|blob| blob.area).collect()
}

/// Whether ink runs nearly all round `area`, at its edge or just behind a ragged one.
fn is_ring(ink: &Ink, area: Area) -> bool {
    area.short_side() > 6 && (0..3).any(|depth| ink.rim_share(area.shrunk([depth; 4])) > 0.85)
}

/// A mark must lean well beyond the walls and the paper, which may be red or green themselves.
/// Where the colours are noisy, it must also be more than a few pixels.
fn limits(pixels: &[[u8; 3]], tones: &Tones, lean: Lean) -> (u8, usize) {
    let (mut counts, middle) = ([[0; 256]; 2], tones.level(0.5));
    for &pixel in sample(pixels) {
        counts[usize::from(luma(pixel) < middle)][usize::from(lean(pixel))] += 1;
    }
    let paper = counts.iter().max_by_key(|counts| counts.iter().sum::<usize>()).expect("two tones");
    let noise = percentile(paper, 85) - median(paper);
    let least = 40 + 2 * median(&counts[0]).max(median(&counts[1])) + 3 * noise.min(15);
    ((least + vividness(pixels) / 6).min(255) as u8, if is_noisy(pixels) { 6 } else { 1 })
}

/// How strongly coloured the walls or the paper are. JPEG echoes such a colour with its opposite.
fn vividness(pixels: &[[u8; 3]]) -> usize {
    let mut counts = [0; 256];
    sample(pixels).for_each(|&pixel| counts[usize::from(strongest(pixel) - weakest(pixel))] += 1);
    percentile(&counts, 95)
}

/// Whether many pixels differ a little in hue from the next.
fn is_noisy(pixels: &[[u8; 3]]) -> bool {
    let tint = |[red, green, _]: [u8; 3]| i16::from(red) - i16::from(green);
    let pairs: &[[[u8; 3]; 2]] = pixels.as_chunks().0;
    let differing = sample(pairs).filter(|[a, b]| (2..40).contains(&tint(*a).abs_diff(tint(*b)))).count();
    differing * 3 > sample(pairs).count()
}
