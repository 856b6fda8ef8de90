//! A picture made ready to read: in grey, evenly lit, with its marks found and its walls told from its floor.

mod lighting;
mod marks;
mod panel;
mod polarity;
mod rainbow;
mod tones;

use std::borrow::Cow;

use bfs_maze_engine::{Cell, Progress};
use image::{DynamicImage, GrayImage, RgbImage, imageops};
pub use marks::Spots;
pub use tones::luma;
use tones::{Tones, darker};

use super::Fault;
use super::area::Area;
use super::ink::{Ink, runs};
use super::profile::Profile;
use crate::{PictureOptions as Options, Result};

/// Between the unknown ground of a robot's map and its free ground.
const ROBOT_THRESHOLD: u8 = 230;
const LEAST_CONTRAST: u8 = 20;

/// Something drawn on the maze that is neither wall nor floor, and so could be an end.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    /// In the sheet's own pixels.
    pub area: Area,
    pub colour: [u8; 3],
    pub kind: SpotKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpotKind {
    /// In one plain colour that neither walls nor floor have.
    Mark,
    /// A letter, an arrow or a sprite.
    Symbol,
}

impl Spot {
    pub fn is_green(&self) -> bool {
        marks::greenness(self.colour) > 30
    }

    pub fn is_red(&self) -> bool {
        marks::redness(self.colour) > 30
    }
}

/// The ways to see a picture that `options` leave open, the likeliest first. Each is made only when asked for.
pub fn propose<'a>(
    image: &'a DynamicImage,
    options: &Options,
    progress: &'a Progress,
) -> impl Iterator<Item = Result<Sheet>> + use<'a> {
    let options = *options;
    std::iter::once_with(move || {
        progress.report(0, 1)?;
        let sheet = Sheet::new(image.clone(), options)?;
        let panel = if sheet.robot_map || sheet.is_pixel_maze() { None } else { panel::find(&sheet) };
        panel.map_or(Ok(None), |area| sheet.part(area, options).map(Some)).map(|part| part.unwrap_or(sheet))
    })
}

/// One proposal of where the maze is and what is wall. Its ink and spots are counted from the corner of `area`.
pub struct Sheet {
    /// Its place in the whole picture.
    pub area: Area,
    /// Marks before symbols, and the largest first.
    pub spots: Vec<Spot>,
    /// With these, [`propose`] gives this sheet and no other.
    pub options: Options,
    /// The share of its pixels that look like neither its walls nor its floor.
    pub unexplained: f64,
    greys: GrayImage,
    colours: Option<RgbImage>,
    tones: Tones,
    pub marks: Spots,
    /// Whether the walls are the light pixels.
    pub inverted: bool,
    pub robot_map: bool,
    /// Halfway between wall and floor, unless a person chose it.
    pub threshold: u8,
    /// The walls at that threshold.
    pub ink: Ink,
    /// Whether no other threshold is worth trying.
    settled: bool,
}

impl Sheet {
    pub fn new(image: DynamicImage, options: Options) -> Result<Self> {
        let (greys, colours) = tones::split(image);
        Self::of(greys, colours, options)
    }

    /// A part of the picture, looked at afresh.
    pub fn part(&self, area: Area, options: Options) -> Result<Self> {
        let [x, y, width, height] =
            [area.left, area.top, area.cols().len(), area.rows().len()].map(|n| n as u32);
        let colours =
            self.colours.as_ref().map(|all| imageops::crop_imm(all, x, y, width, height).to_image());
        Ok(Self {
            area,
            ..Self::of(imageops::crop_imm(&self.greys, x, y, width, height).to_image(), colours, options)?
        })
    }

    fn of(mut greys: GrayImage, colours: Option<RgbImage>, options: Options) -> Result<Self> {
        let mut tones = Tones::of(&greys);
        // Unknown ground is no shadow.
        let robot_map = tones.is_robot_map();
        if !robot_map && lighting::even_out(&mut greys) {
            tones = Tones::of(&greys);
        }
        if tones.contrast() < LEAST_CONTRAST && options.threshold.is_none() {
            return Err(Fault::Blank.into());
        }
        let marks = colours.as_ref().map(|colours| Spots::find(colours, &greys, &tones)).unwrap_or_default();
        let usual = if robot_map { ROBOT_THRESHOLD } else { tones.level(0.5) };
        // The usual threshold decides this, so that moving the threshold never swaps walls and floor.
        let dark = ink(&greys, &marks, usual, false);
        let inverted = options.invert.unwrap_or_else(|| !robot_map && polarity::has_light_walls(&dark));
        let threshold = options.threshold.unwrap_or(usual);
        let ink =
            if threshold == usual && !inverted { dark } else { ink(&greys, &marks, threshold, inverted) };
        let settled = options.threshold.is_some() || tones.is_crisp();
        let spot = |colour| move |&area| Spot { area, colour, kind: SpotKind::Mark };
        let spots = marks
            .green
            .iter()
            .map(spot([0, 255, 0]))
            .chain(marks.red.iter().map(spot([255, 0, 0])))
            .collect();
        Ok(Self {
            area: ink.whole(),
            spots,
            options,
            unexplained: 0.0,
            greys,
            colours,
            tones,
            marks,
            inverted,
            robot_map,
            threshold,
            ink,
            settled,
        })
    }

    /// The threshold at which a pixel is wall once it has `strength` of a wall's tone, and that ink.
    /// Nothing if it is no different from the sheet's own, or is lost in the paper's noise.
    pub fn faint_ink(&self, strength: f64) -> Option<(u8, Cow<'_, Ink>)> {
        let paper = if self.inverted { self.tones.dark } else { self.tones.light };
        let threshold = self.tones.level(if self.inverted { 1.0 - strength } else { strength });
        let is_clear = f64::from(threshold.abs_diff(paper)) > 5.0 * self.tones.noise(paper);
        (!self.settled && is_clear)
            .then(|| (threshold, Cow::Owned(ink(&self.greys, &self.marks, threshold, self.inverted))))
    }

    /// Whether a spot or a drawn solution hides this pixel, so that it shows neither wall nor floor.
    pub fn covers(&self, pixel: Cell) -> bool {
        self.marks.covers(pixel)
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
        if !self.is_blurred() {
            return false;
        }
        let (greys, width) = (self.greys.as_raw(), self.greys.width() as usize);
        let between = self.tones.level(0.8)..self.tones.level(0.2);
        let is_flat_grey = |&at: &usize| {
            let is_close = |near: usize| greys[near].abs_diff(greys[at]) <= self.tones.contrast() / 8;
            between.contains(&greys[at]) && is_close(at + 2) && is_close(at + 2 * width)
        };
        let probes = (0..greys.len().saturating_sub(2 * width)).step_by(7);
        let flat_share = probes.clone().filter(is_flat_grey).count() as f64 / probes.len().max(1) as f64;
        let is_noise = self.tones.separation < 0.77 && self.ink.share(self.ink.whole()) > 0.3;
        flat_share > 0.1 || is_noise
    }
}

fn ink(greys: &GrayImage, marks: &Spots, threshold: u8, inverted: bool) -> Ink {
    let mut bits = darker(greys, threshold, inverted);
    if let Some(covered) = &marks.covered {
        for row in 0..covered.rows() {
            runs(covered, row, 0..covered.cols())
                .flatten()
                .for_each(|col| bits.set(Cell::new(row, col), false));
        }
    }
    Ink::new(bits)
}
