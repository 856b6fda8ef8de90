//! A picture's pixels, in grey and in colour. They are copied only once something changes them.

use std::borrow::Cow;

use bfs_maze_engine::Cell;
use image::{DynamicImage, GrayImage, RgbImage, imageops};

use super::colour::{Colour, luma};
use crate::picture::area::Area;

#[derive(Clone)]
pub struct Canvas<'a> {
    pub greys: Cow<'a, GrayImage>,
    /// Nothing if every pixel is grey.
    pub colours: Option<Cow<'a, RgbImage>>,
}

impl<'a> Canvas<'a> {
    pub fn new(image: &'a DynamicImage) -> Self {
        let colours = match image {
            DynamicImage::ImageLuma8(greys) => return Self { greys: Cow::Borrowed(greys), colours: None },
            DynamicImage::ImageRgb8(colours) => Cow::Borrowed(colours),
            _ if image.has_alpha() => Cow::Owned(on_paper(image)),
            _ => Cow::Owned(image.to_rgb8()),
        };
        let greys = Cow::Owned(shaded(&colours, luma));
        let has_colour =
            colours.as_chunks().0.iter().any(|&[red, green, blue]| red != green || green != blue);
        Self { greys, colours: has_colour.then_some(colours) }
    }

    pub fn whole(&self) -> Area {
        Area::sized(self.greys.height() as usize, self.greys.width() as usize)
    }

    pub fn part(&self, area: Area) -> Canvas<'_> {
        let (greys, colours) = (&*self.greys, self.colours.as_deref());
        if area == self.whole() {
            return Canvas { greys: Cow::Borrowed(greys), colours: colours.map(Cow::Borrowed) };
        }
        let [x, y, width, height] =
            [area.left, area.top, area.cols().len(), area.rows().len()].map(|n| n as u32);
        Canvas {
            greys: Cow::Owned(imageops::crop_imm(greys, x, y, width, height).to_image()),
            colours: colours.map(|all| Cow::Owned(imageops::crop_imm(all, x, y, width, height).to_image())),
        }
    }

    pub fn grey(&self, pixel: Cell) -> u8 {
        self.greys[(pixel.col() as u32, pixel.row() as u32)].0[0]
    }

    pub fn colour(&self, pixel: Cell) -> Colour {
        let at = (pixel.col() as u32, pixel.row() as u32);
        self.colours.as_ref().map_or([self.grey(pixel); 3], |colours| colours[at].0)
    }

    /// An even spread of its pixels, and where each lies.
    pub fn samples(&self) -> impl Iterator<Item = (Cell, Colour)> {
        let (count, width) = (self.greys.len(), self.greys.width() as usize);
        let pixels = (0..count).step_by(sample_step(count)).map(move |at| Cell::new(at / width, at % width));
        pixels.map(|pixel| (pixel, self.colour(pixel)))
    }

    /// Swaps light and dark.
    pub fn negate(&mut self) {
        imageops::invert(self.greys.to_mut());
        if let Some(colours) = &mut self.colours {
            imageops::invert(colours.to_mut());
        }
    }

    /// The grey that `shade` gives each pixel.
    pub fn shaded(&self, shade: impl Fn(Colour) -> u8) -> GrayImage {
        if let Some(colours) = &self.colours {
            return shaded(colours, shade);
        }
        let shades: [u8; 256] = std::array::from_fn(|grey| shade([grey as u8; 3]));
        let mut greys = self.greys.clone().into_owned();
        greys.iter_mut().for_each(|grey| *grey = shades[usize::from(*grey)]);
        greys
    }
}

fn shaded(colours: &RgbImage, shade: impl Fn(Colour) -> u8) -> GrayImage {
    let greys = colours.as_chunks().0.iter().map(|&pixel| shade(pixel)).collect();
    GrayImage::from_raw(colours.width(), colours.height(), greys).expect("a grey for each pixel")
}

/// Lays a transparent picture on white paper, or on black if it is drawn in light colours alone.
fn on_paper(image: &DynamicImage) -> RgbImage {
    let image = image.to_rgba8();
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
    pixels.iter().step_by(sample_step(pixels.len()))
}

/// A prime step does not fall in with a lattice.
pub fn sample_step(count: usize) -> usize {
    [1, 7, 37, 211].into_iter().find(|step| count / step < 200_000).unwrap_or(1009)
}
