//! From pixels to walls and spots.
//!
//! [`propose`] lists the ways to see a picture, and each is a [`Sheet`], made in these steps:
//! 1. `lighting` evens out the light, and blanks what lies round the `page`.
//! 2. `tones` parts dark from light, or `palette` one colour from another. `polarity` says which is wall.
//! 3. `marks` reads the other `hues`, and `symbols` the loose letters and arrows.
//! 4. `hairlines` mends cracks in the walls, and clears ruled lines off the floor.

mod canvas;
mod colour;
mod hairlines;
mod hues;
mod lighting;
mod marks;
mod page;
mod palette;
mod panel;
mod paper;
mod polarity;
mod propose;
mod prose;
mod spot;
mod stroke;
mod symbols;
mod tones;

use std::borrow::Cow;

use bfs_maze_engine::{Bits, Cell};
use canvas::Canvas;
pub use colour::luma;
use image::GrayImage;
use marks::{Colouring, Overlay};
use propose::has_colours;
pub use propose::propose;
pub use spot::{Spot, SpotKind};
use tones::Tones;

use super::Fault;
use super::area::Area;
use super::ink::{Ink, bits_of, paint};
use super::profile::Profile;
use crate::{PictureOptions as Options, Result};

/// Between the unknown ground of a robot's map and its free ground.
const ROBOT_THRESHOLD: u8 = 230;
const LEAST_CONTRAST: u8 = 20;
/// The least share of a wall's tone that is ever taken for wall.
const FAINTEST: f64 = 0.15;
/// Faint ink is this many times stronger than the paper's usual noise.
const CLEAR_OF_NOISE: f64 = 5.0;

/// One proposal of where the maze is and what is wall. Its ink and spots are counted from the corner of `area`.
pub struct Sheet {
    /// Its place in the whole picture.
    pub area: Area,
    /// The walls.
    pub ink: Ink,
    /// Marks before symbols, and the largest first.
    pub spots: Vec<Spot>,
    /// With these, [`propose`] gives this sheet and no other.
    pub options: Options,
    /// The share of its pixels that look like neither its walls nor its floor.
    pub unexplained: f64,
    /// Whether the walls are the light pixels.
    pub inverted: bool,
    pub robot_map: bool,
    /// Halfway between wall and floor, unless a person chose it.
    pub threshold: u8,
    tones: Tones,
    overlay: Overlay,
    /// Whether the page was found among other things.
    is_lifted: bool,
    /// Kept only where another threshold is worth trying.
    greys: Option<GrayImage>,
    /// The widest crack in a wall.
    hairline: usize,
}

/// The part of the picture that `options` choose, evenly lit, and whether its page was found among other things.
fn prepare<'a>(picture: &'a Canvas, options: Options) -> Result<(Area, Canvas<'a>, bool)> {
    let whole = picture.whole();
    let area = options.crop.map_or(whole, |[top, left, bottom, right]| {
        Area::new(
            top.min(bottom)..top.max(bottom).saturating_add(1),
            left.min(right)..left.max(right).saturating_add(1),
        )
    });
    // A box may be dragged past the far edges.
    let corner = Cell::new(area.top.min(bfs_maze_engine::MAX_SIDE), area.left.min(bfs_maze_engine::MAX_SIDE));
    let mut given = [Some(corner), options.wall_at, options.floor_at].into_iter().flatten();
    if let Some(pixel) = given.find(|&pixel| !whole.contains(pixel)) {
        return Err(Fault::Outside { pixel, width: whole.right as u32, height: whole.bottom as u32 }.into());
    }
    let area = area.intersection(whole);
    let mut canvas = picture.part(area);
    let tones = Tones::of(&canvas.greys);
    // Unknown ground is no shadow.
    let is_plain = options.threshold.is_some() || tones.is_crisp() || tones.is_robot_map();
    let is_lifted = !is_plain && lighting::even_out(&mut canvas, options.invert == Some(true));
    Ok((area, canvas, is_lifted))
}

impl Sheet {
    fn new(picture: &Canvas, options: Options) -> Result<Self> {
        let (area, canvas, is_lifted) = prepare(picture, options)?;
        let mut sheet = if has_colours(options) {
            let colour = |pixel: Cell| match pixel.shifted(-(area.top as i32), -(area.left as i32)) {
                within if area.contains(pixel) => canvas.colour(within),
                _ => picture.colour(pixel),
            };
            Self::by_colours(&canvas, options, options.wall_at.map(colour), options.floor_at.map(colour))?
        } else {
            Self::by_tones(&canvas, options, is_lifted)?
        };
        // The light was evened out for dark walls.
        if sheet.inverted && options.invert.is_none() && sheet.greys.is_some() {
            return Self::new(picture, sheet.options);
        }
        let is_exact = sheet.robot_map || options.threshold.is_some() || sheet.is_pixel_maze();
        if !is_exact {
            if !has_colours(options) && prose::is_prose(&sheet.ink) {
                return Err(Fault::Prose.into());
            }
            sheet.add_symbols(&canvas);
        }
        Ok(Self { area, is_lifted, spots: spot::merged(sheet.spots), ..sheet })
    }

    fn by_tones(canvas: &Canvas, options: Options, is_lifted: bool) -> Result<Self> {
        let tones = Tones::of(&canvas.greys);
        if tones.contrast() < LEAST_CONTRAST && options.threshold.is_none() && !tones.is_robot_map() {
            return Err(Fault::Blank.into());
        }
        let robot_map = tones.is_robot_map();
        let usual = if robot_map { ROBOT_THRESHOLD } else { tones.level(0.5) };
        let colouring = Colouring::of(canvas, usual);
        let is_plain = options.threshold.is_some();
        let see = |threshold, inverted| {
            let mut bits = darker(&canvas.greys, threshold, inverted);
            let [wall, _] = tones.wall_and_floor(inverted);
            let overlay =
                colouring.as_ref().map(|colours| colours.overlay(&bits, wall, !is_plain)).unwrap_or_default();
            overlay.apply(&mut bits);
            (Ink::new(bits), overlay)
        };
        // The usual threshold decides which is wall, so that moving the threshold never swaps walls and floor.
        let dark = see(usual, false);
        let hairline = if robot_map || tones.is_crisp() { 0 } else { hairlines::width(&dark.0) };
        let inverted = options
            .invert
            .unwrap_or_else(|| !robot_map && !is_lifted && polarity::has_light_walls(&dark.0, hairline));
        let threshold = options.threshold.unwrap_or(usual);
        let (ink, overlay) =
            if (threshold, inverted) == (usual, false) { dark } else { see(threshold, inverted) };
        let hairline = if is_plain { 0 } else { hairline };
        let is_settled = is_plain || robot_map || tones.is_crisp();
        Ok(Self {
            options: Options { invert: Some(inverted), ..options },
            greys: (!is_settled).then(|| canvas.greys.clone().into_owned()),
            inverted,
            robot_map,
            hairline,
            ..Self::of(&canvas.greys, tones, threshold, hairlines::filled(ink, hairline), overlay, options)
        })
    }

    fn by_colours(
        canvas: &Canvas,
        options: Options,
        wall: Option<[u8; 3]>,
        floor: Option<[u8; 3]>,
    ) -> Result<Self> {
        let greys = palette::greys(canvas, wall, floor);
        let (tones, threshold) = (Tones::of(&greys), options.threshold.unwrap_or(128));
        let mut bits = darker(&greys, threshold, false);
        if !(1..canvas.whole().size()).contains(&bits.count()) {
            return Err(Fault::Blank.into());
        }
        let own = Tones::of(&canvas.greys);
        let is_light = |colour| luma(colour) >= own.level(0.5);
        let inverted = match (wall, floor) {
            (Some(wall), Some(floor)) => luma(wall) > luma(floor),
            _ => wall.is_some_and(is_light) || floor.is_some_and(|floor| !is_light(floor)),
        };
        let wall_tone = wall.map_or(own.wall_and_floor(inverted)[0], luma);
        let colouring = Colouring::of(canvas, own.level(0.5));
        let mut overlay =
            colouring.map(|colours| colours.overlay(&bits, wall_tone, wall.is_some())).unwrap_or_default();
        if floor.is_none() {
            overlay.walls = None;
        }
        overlay.apply(&mut bits);
        let ink = Ink::new(bits);
        let hairline = if tones.is_crisp() { 0 } else { hairlines::width(&ink) };
        let ink = hairlines::cleared(hairlines::filled(ink, hairline), hairline);
        Ok(Self { inverted, ..Self::of(&greys, tones, threshold, ink, overlay, options) })
    }

    fn of(
        greys: &GrayImage,
        tones: Tones,
        threshold: u8,
        ink: Ink,
        overlay: Overlay,
        options: Options,
    ) -> Self {
        Self {
            area: ink.whole(),
            spots: overlay.spots.clone(),
            unexplained: tones.flat_share(greys),
            inverted: false,
            robot_map: false,
            is_lifted: false,
            greys: None,
            hairline: 0,
            ink,
            options,
            threshold,
            tones,
            overlay,
        }
    }

    /// Rubs out those inside the maze.
    fn add_symbols(&mut self, canvas: &Canvas) {
        let faint = self.faint_threshold(FAINTEST).unwrap_or(self.threshold);
        let is_tied = |pixel| {
            self.greys.is_some() && (canvas.grey(pixel) < faint) != self.inverted && !self.covers(pixel)
        };
        let symbols::Symbols { spots, covered } = symbols::find(canvas, &self.ink, is_tied);
        for pixel in covered {
            self.overlay.cover(canvas.whole(), pixel);
            self.ink.by_row.set(pixel, false);
            self.ink.by_column.set(Cell::new(pixel.col(), pixel.row()), false);
        }
        self.spots.extend(spots);
    }

    /// The ink, and its threshold, if a pixel is wall once it has `strength` of a wall's tone and is clear of the noise.
    /// Nothing if it is no different from the sheet's own, or shows ruled paper.
    pub fn faint_ink(&self, strength: f64) -> Option<(u8, Cow<'_, Ink>)> {
        let threshold = self.faint_threshold(strength)?;
        let mut bits = darker(self.greys.as_ref()?, threshold, self.inverted);
        self.overlay.apply(&mut bits);
        // The cracks stay mended.
        paint(&mut bits, &self.ink.by_row, true);
        let is_ruled = hairlines::is_ruled(&bits) && !hairlines::is_ruled(&self.ink.by_row);
        (!is_ruled).then(|| (threshold, Cow::Owned(Ink::new(bits))))
    }

    /// The plain threshold at which only the core of a line is wall, and that ink.
    pub fn bold_ink(&self, strength: f64) -> Option<(u8, Ink)> {
        let threshold = self.tones.level(if self.inverted { 1.0 - strength } else { strength });
        let mut bits = darker(self.greys.as_ref()?, threshold, self.inverted);
        self.overlay.apply(&mut bits);
        Some((threshold, Ink::new(bits)))
    }

    fn faint_threshold(&self, strength: f64) -> Option<u8> {
        let [_, paper] = self.tones.wall_and_floor(self.inverted);
        let strength =
            strength.max(CLEAR_OF_NOISE * self.tones.noise(paper) / f64::from(self.tones.contrast().max(1)));
        let threshold = self.tones.level(if self.inverted { 1.0 - strength } else { strength });
        (self.greys.is_some() && strength < 0.4).then_some(threshold)
    }

    /// Whether a spot or a drawn solution hides this pixel, so that it shows neither wall nor floor.
    pub fn covers(&self, pixel: Cell) -> bool {
        self.overlay.covered.as_ref().is_some_and(|covered| covered.get(pixel))
    }

    pub fn own_ink(&self) -> (u8, Cow<'_, Ink>) {
        (self.threshold, Cow::Borrowed(&self.ink))
    }

    pub fn is_crisp(&self) -> bool {
        self.tones.is_crisp()
    }

    /// Whether it is plainly one pixel a cell, with no margin. A look at the middle spares the largest mazes the rest.
    pub fn is_pixel_maze(&self) -> bool {
        let whole = self.ink.whole();
        let Profile { wall, floor, .. } = Profile::across(&self.ink.by_row, whole.middle(100));
        self.is_crisp() && wall.median == 1 && floor.median == 1 && self.ink.rim_share(whole) > 0.05
    }

    pub fn is_blurred(&self) -> bool {
        self.tones.separation < 0.9
    }

    /// A drawing has two tones, and greys between them only at the edges of its lines.
    pub fn is_photograph(&self) -> bool {
        let is_noise = self.tones.separation < 0.77 && self.ink.share(self.ink.whole()) > 0.3;
        self.is_blurred() && (self.unexplained > 0.1 || is_noise)
    }
}

/// The pixels that are darker than `threshold`, or with `light` all the others.
fn darker(greys: &GrayImage, threshold: u8, light: bool) -> Bits {
    bits_of(greys, greys.width() as usize, |grey| (grey < threshold) != light)
}
