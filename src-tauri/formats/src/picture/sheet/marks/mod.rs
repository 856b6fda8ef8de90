//! What is drawn in colour over the walls and the floor.

mod hues;
mod role;
mod stroke;

use bfs_maze_engine::{Bits, Cell, Direction};
use hues::{Hues, is_noisy};
use role::Role;
use stroke::Stroke;

use super::canvas::Canvas;
use super::colour::{Colour, Tint, luma};
use super::spot::{Spot, SpotKind};
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::ink::paint;

/// More patches of one hue than this are a pattern.
const MOST_MARKS: usize = 16;
/// A patch has a pixel this much stranger than the least that counts.
const PLAINLY: f32 = 14.0;
/// How many pixels a colour bleeds past its edge.
const BLEED: usize = 2;

/// What is drawn over the plain walls and floor.
#[derive(Default)]
pub struct Overlay {
    pub spots: Vec<Spot>,
    /// The pixels that show neither wall nor floor.
    pub covered: Option<Bits>,
    /// Walls in other colours.
    pub walls: Option<Bits>,
    /// Whether a long line was taken for floor, which could be wall.
    pub hides_line: bool,
}

impl Overlay {
    pub fn cover(&mut self, whole: Area, pixel: Cell) {
        self.covered.get_or_insert_with(|| Bits::new(whole.bottom, whole.right)).set(pixel, true);
    }

    pub fn apply(&self, ink: &mut Bits) {
        self.walls.iter().for_each(|walls| paint(ink, walls, true));
        self.covered.iter().for_each(|covered| paint(ink, covered, false));
    }
}

/// The patches of one hue.
struct Layer {
    bits: Bits,
    blobs: Blobs,
}

pub struct Colouring<'a> {
    canvas: &'a Canvas<'a>,
    hues: Hues,
    layers: Vec<Layer>,
    /// Where the colours are noisy, a smaller patch is a speck.
    least_pixels: usize,
}

impl<'a> Colouring<'a> {
    /// Nothing in a grey picture. `middle` is the grey between its two tones.
    pub fn of(canvas: &'a Canvas<'a>, middle: u8) -> Option<Self> {
        let (pixels, whole) = (canvas.colours.as_ref()?.as_chunks().0, canvas.whole());
        let hues = Hues::of(canvas, middle);
        // Noise only just passes for foreign, and a true patch is plainly so somewhere.
        let layer = |bits: Bits| {
            let (blobs, is_plain) = (Blobs::find(&bits, whole), |pixel| {
                hues.strangeness(Tint::of(canvas.colour(pixel))) > hues.least + PLAINLY
            });
            let mut is_true = vec![false; blobs.all.len()];
            blobs.pixels(|_| true).for_each(|(pixel, blob)| is_true[blob] = is_true[blob] || is_plain(pixel));
            let bits = blobs.bits(whole, |blob| is_true[blob]);
            Layer { blobs: Blobs::find(&bits, whole), bits }
        };
        let layers = hues.layers(pixels, whole.right).into_iter().map(layer).collect();
        Some(Self { canvas, hues, layers, least_pixels: if is_noisy(pixels) { 6 } else { 1 } })
    }

    /// `ink` is the walls by lightness alone, and `wall` their tone. Without `reads_lines`, only marks are looked for.
    pub fn overlay(&self, ink: &Bits, wall: u8, reads_lines: bool) -> Overlay {
        let mut overlay = Overlay::default();
        let is_rainbow = self.is_rainbow(ink);
        for layer in &self.layers {
            match if is_rainbow && layer.is_stringy() { Role::Walls } else { self.role(layer, ink) } {
                Role::Marks => self.add_marks(layer, wall, &mut overlay),
                Role::Pattern => {}
                _ if !reads_lines => {}
                Role::Walls => {
                    paint(overlay.walls.get_or_insert_with(|| layer.bits.clone()), &layer.bits, true);
                }
                Role::Solution(Stroke { tips, .. }) => {
                    let tip = |tip| Spot {
                        area: Area::at(tip),
                        colour: self.canvas.colour(tip),
                        kind: SpotKind::Symbol,
                    };
                    overlay.spots.extend(tips.map(tip));
                    self.rub_out(layer, wall, &mut overlay);
                    overlay.hides_line = true;
                }
                Role::Floor => {
                    self.rub_out(layer, wall, &mut overlay);
                    overlay.hides_line = true;
                }
            }
        }
        overlay.spots.extend(self.pale_spots());
        overlay
    }

    /// Pale patches are only ever sprites: a long one is a margin or a gleam.
    fn pale_spots(&self) -> Vec<Spot> {
        let Some(pale) = self.hues.pale(self.canvas) else { return Vec::new() };
        let mut blobs = Blobs::find(&pale, self.canvas.whole()).all;
        blobs.retain(|blob| !self.is_line(blob) && blob.area.short_side() > BLEED);
        let spot =
            |area: Area| Spot { area, colour: self.canvas.colour(area.centre()), kind: SpotKind::Symbol };
        let spots: Vec<Spot> = self
            .chief(&blobs)
            .map(|blob| spot(blobs[blob].area.grown(BLEED).intersection(self.canvas.whole())))
            .collect();
        if spots.len() > MOST_MARKS { Vec::new() } else { spots }
    }

    /// The numbers of the blobs that are no specks, and not much smaller than the largest.
    fn chief(&self, blobs: &[Blob]) -> impl Iterator<Item = usize> {
        let least = blobs.iter().map(|blob| blob.pixels / 3 + 1).fold(self.least_pixels, usize::max);
        (0..blobs.len()).filter(move |&blob| blobs[blob].pixels >= least)
    }

    fn add_marks(&self, layer: &Layer, wall: u8, overlay: &mut Overlay) {
        let purest = self.rub_out(layer, wall, overlay);
        let mark = |blob: usize| Spot {
            area: layer.blobs.all[blob].area,
            colour: purest[blob],
            kind: SpotKind::Mark,
        };
        overlay.spots.extend(self.chief(&layer.blobs.all).map(mark));
    }

    /// Covers a layer and what it bleeds into, except walls. Gives the purest colour of each blob.
    fn rub_out(&self, layer: &Layer, wall: u8, overlay: &mut Overlay) -> Vec<Colour> {
        let whole = self.canvas.whole();
        let pixels = || layer.blobs.pixels(|blob| layer.blobs.all[blob].pixels >= self.least_pixels);
        let mut purest = vec![(0.0, [0; 3]); layer.blobs.all.len()];
        for (pixel, blob) in pixels() {
            if self.strangeness(pixel) > purest[blob].0 {
                purest[blob] = (self.strangeness(pixel), self.canvas.colour(pixel));
            }
        }
        for (pixel, blob) in pixels() {
            let (strongest, colour) = purest[blob];
            let is_inner = Direction::ALL
                .map(Direction::offset)
                .iter()
                .all(|&(down, right)| layer.bits.get(pixel.shifted(down, right)));
            for near in Area::at(pixel).grown(if is_inner { 0 } else { BLEED }).intersection(whole).pixels() {
                let has_wall_tone = self.canvas.grey(near).abs_diff(wall) <= luma(colour).abs_diff(wall) / 2;
                let is_own =
                    has_wall_tone && layer.bits.get(near) && self.strangeness(near) > strongest * 0.6;
                if is_own || !has_wall_tone && self.strangeness(near) > self.hues.least / 4.0 {
                    overlay.cover(whole, near);
                }
            }
        }
        purest.into_iter().map(|(_, colour)| colour).collect()
    }

    fn strangeness(&self, pixel: Cell) -> f32 {
        self.hues.strangeness(Tint::of(self.canvas.colour(pixel)))
    }
}
