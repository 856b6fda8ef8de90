//! What each foreign hue is for: marks, more walls, a drawn solution or a painted floor.

use bfs_maze_engine::{Bits, Cell, Direction};

use super::canvas::Canvas;
use super::colour::{Colour, Tint, luma};
use super::hues::{Hues, is_noisy};
use super::spot::{Spot, SpotKind};
use super::stroke::Stroke;
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::figure::Figure;
use crate::picture::ink::{Ink, paint};

/// More patches of one hue than this are a pattern.
const MOST_MARKS: usize = 16;
/// A line whose longest way is this share of all its length has no branches to speak of.
const UNBRANCHED: f64 = 0.65;
/// Colour that lies against the walls for this share of its edge fills the corridors.
const FILLING: f64 = 0.35;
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

impl Layer {
    /// Whether most of it is lines and not patches.
    fn is_stringy(&self) -> bool {
        let is_thin = |blob: &&Blob| {
            blob.pixels * 2 < blob.area.size() || blob.area.short_side() * 3 < blob.area.long_side()
        };
        self.blobs.all.iter().filter(is_thin).map(|blob| blob.pixels).sum::<usize>() * 2 > self.bits.count()
    }
}

enum Role {
    Marks,
    Walls,
    Solution(Stroke),
    Floor,
    /// Left to be wall or floor by its lightness.
    Pattern,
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

    /// Whether several hues share the drawing, so that even a short or unbranched piece of one is wall.
    fn is_rainbow(&self, ink: &Bits) -> bool {
        let mut plain = ink.clone();
        self.layers.iter().for_each(|layer| paint(&mut plain, &layer.bits, false));
        let plain = plain.count();
        self.layers.iter().filter(|layer| layer.is_stringy() && layer.bits.count() * 5 > plain).count() >= 2
    }

    fn role(&self, layer: &Layer, ink: &Bits) -> Role {
        let blobs = &layer.blobs.all;
        let Some(largest) = (0..blobs.len()).max_by_key(|&blob| blobs[blob].pixels) else {
            return Role::Pattern;
        };
        let has_lines = blobs.iter().any(|blob| self.is_line(blob));
        if !has_lines && self.chief(blobs).count() <= MOST_MARKS {
            return Role::Marks;
        }
        let (edge, against_walls) = self.edge(layer, ink);
        let is_filling = against_walls as f64 > FILLING * edge as f64;
        if !has_lines {
            return if !is_filling && layer.is_stringy() { Role::Walls } else { Role::Pattern };
        }
        let (on_line, _) = layer.blobs.pixels(|blob| blob == largest).next().expect("a blob has pixels");
        let stroke = Stroke::through(&layer.bits, on_line);
        // A line has an edge on either side.
        let is_unbranched = 2.0 * stroke.length as f64 > UNBRANCHED * edge as f64;
        let is_stub = against_walls > 0 && !is_filling && stroke.length * 2 < self.canvas.whole().long_side();
        if is_stub || self.is_outer_wall(layer, ink) {
            Role::Walls
        } else if is_unbranched {
            Role::Solution(stroke)
        } else if is_filling {
            Role::Floor
        } else {
            Role::Walls
        }
    }

    fn is_line(&self, &Blob { area, pixels, .. }: &Blob) -> bool {
        let is_thin = pixels * 5 <= area.size() * 2 || area.short_side() * 8 < area.long_side();
        is_thin && area.long_side() > self.canvas.whole().long_side() / 4
    }

    /// Whether its lines reach all four sides of the maze.
    fn is_outer_wall(&self, layer: &Layer, ink: &Bits) -> bool {
        let lines = layer.blobs.all.iter().filter(|blob| self.is_line(blob)).map(|blob| blob.area);
        let mut all = ink.clone();
        paint(&mut all, &layer.bits, true);
        let both = lines.reduce(Area::union).zip(Figure::find(&Ink::new(all)));
        both.is_some_and(|(lines, figure)| lines.grown(1).intersection(figure.area) == figure.area)
    }

    /// How long the edge of a layer is, and how much of that lies against plain walls.
    fn edge(&self, layer: &Layer, ink: &Bits) -> (usize, usize) {
        let is_plain_wall = |pixel: Cell| {
            self.canvas.whole().contains(pixel)
                && ink.get(pixel)
                && self.strangeness(pixel) < self.hues.least / 2.0
        };
        let (mut edge, mut against_walls) = (0, 0);
        for (pixel, _) in layer.blobs.pixels(|blob| layer.blobs.all[blob].pixels >= self.least_pixels) {
            for (down, right) in Direction::STRAIGHT.map(Direction::offset) {
                if !layer.bits.get(pixel.shifted(down, right)) {
                    edge += 1;
                    let mut beyond = (1..=BLEED as i32).map(|far| pixel.shifted(far * down, far * right));
                    against_walls += usize::from(beyond.any(is_plain_wall));
                }
            }
        }
        (edge, against_walls)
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
