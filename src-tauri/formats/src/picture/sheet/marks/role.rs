//! What a foreign hue is for: marks, more walls, a drawn solution or a painted floor.

use bfs_maze_engine::{Bits, Cell, Direction};

use super::stroke::Stroke;
use super::{BLEED, Colouring, Layer, MOST_MARKS};
use crate::picture::area::Area;
use crate::picture::blobs::Blob;
use crate::picture::figure::Figure;
use crate::picture::ink::{Ink, paint};

/// A few bars may be doors or arrows. More are walls.
const MOST_THIN_MARKS: usize = 3;
/// A line whose longest way is this share of all its length has no branches to speak of.
const UNBRANCHED: f64 = 0.65;
/// Colour that lies against the walls for this share of its edge fills the corridors.
const FILLING: f64 = 0.35;

impl Layer {
    /// Whether most of it is lines and not patches.
    pub(super) fn is_stringy(&self) -> bool {
        let is_thin = |blob: &&Blob| {
            blob.pixels * 2 < blob.area.size() || blob.area.short_side() * 3 < blob.area.long_side()
        };
        self.blobs.all.iter().filter(is_thin).map(|blob| blob.pixels).sum::<usize>() * 2 > self.bits.count()
    }
}

pub enum Role {
    Marks,
    Walls,
    Solution(Stroke),
    Floor,
    /// Left to be wall or floor by its lightness.
    Pattern,
}

impl Colouring<'_> {
    /// Whether several hues share the drawing, so that even a short or unbranched piece of one is wall.
    pub(super) fn is_rainbow(&self, ink: &Bits) -> bool {
        let mut plain = ink.clone();
        self.layers.iter().for_each(|layer| paint(&mut plain, &layer.bits, false));
        let plain = plain.count();
        self.layers.iter().filter(|layer| layer.is_stringy() && layer.bits.count() * 5 > plain).count() >= 2
    }

    pub(super) fn role(&self, layer: &Layer, ink: &Bits) -> Role {
        let blobs = &layer.blobs.all;
        let Some(largest) = (0..blobs.len()).max_by_key(|&blob| blobs[blob].pixels) else {
            return Role::Pattern;
        };
        let has_lines = blobs.iter().any(|blob| self.is_line(blob));
        let most_marks = if layer.is_stringy() { MOST_THIN_MARKS } else { MOST_MARKS };
        if !has_lines && self.chief(blobs).count() <= most_marks {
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

    pub(super) fn is_line(&self, &Blob { area, pixels, .. }: &Blob) -> bool {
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
}
