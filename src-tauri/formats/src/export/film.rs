//! A slide's steps as pictures of palette bytes. What never changes is rendered only once.

use std::collections::HashMap;

use bfs_maze_engine::FLOOR;
use bfs_maze_engine::draw::palette::{self, DISTANCE, Rgb};

use super::canvas::Canvas;
use super::lesson::slide::Slide;
use crate::drawing::Drawing;
use crate::{Language, Result};

/// A pixel's place, and its red, green, blue and opacity, the first three multiplied by the last.
type Speck = (usize, [u8; 4]);

pub struct Film<'a> {
    slide: Slide<'a>,
    language: Language,
    constants: Vec<Speck>,
    pub colours: Vec<Rgb>,
    /// The paint that each paint becomes under each speck, as far as that has been needed.
    blends: HashMap<(u8, [u8; 4]), u8>,
}

impl<'a> Film<'a> {
    pub fn new(slide: Slide<'a>, language: Language) -> Result<Self> {
        let mut drawing = Drawing::transparent(slide.width, slide.height, language);
        slide.panes[0].board.lines(&mut drawing, 1.0);
        slide.draw_constants(&mut drawing);
        Ok(Self { slide, language, constants: specks(&drawing)?, colours: colours(), blends: HashMap::new() })
    }

    pub fn picture(&mut self, step: u32) -> Result<Canvas> {
        let (Slide { width, height, .. }, pane) = (&self.slide, &self.slide.panes[0]);
        let view = pane.view(step);
        let ground = Canvas::enlarged(&view.frame, pane.board.cell.max(1.0) as usize);
        let mut drawing = Drawing::transparent(*width, *height, self.language);
        pane.draw_step(&mut drawing, view);

        let (width, height) = (*width as usize, *height as usize);
        let mut paints = vec![FLOOR; width * height];
        let corner = pane.board.area.top as usize * width + pane.board.area.left as usize;
        for (line, cells) in paints[corner..].chunks_mut(width).zip(ground.paints.chunks(ground.width)) {
            line[..cells.len()].copy_from_slice(cells);
        }
        for &(at, speck) in specks(&drawing)?.iter().chain(&self.constants) {
            let under = paints[at];
            paints[at] =
                *self.blends.entry((under, speck)).or_insert_with(|| blend(&self.colours, under, speck));
        }
        Ok(Canvas { width, height, paints })
    }
}

fn specks(drawing: &Drawing) -> Result<Vec<Speck>> {
    let pixels = drawing.pixels()?;
    Ok(pixels
        .data()
        .as_chunks::<4>()
        .0
        .iter()
        .copied()
        .enumerate()
        .filter(|&(_, [.., opacity])| opacity > 0)
        .collect())
}

/// The engine's colours, with darker shades of them in place of the distance map's, for lines and soft edges.
fn colours() -> Vec<Rgb> {
    let mut colours = palette::colours()[..usize::from(DISTANCE)].to_vec();
    let bases = (FLOOR..=palette::FRONTIER[1]).chain(palette::VISITED).map(palette::colour);
    colours.extend(
        bases.flat_map(|base| [3, 5, 6, 7].map(|eighths| base.map(|it| (u16::from(it) * eighths / 8) as u8))),
    );
    colours.push(crate::drawing::INK);
    colours
}

fn blend(colours: &[Rgb], under: u8, speck: [u8; 4]) -> u8 {
    let (under, showing) = (colours[usize::from(under)], i32::from(u8::MAX - speck[3]));
    let wanted = [0, 1, 2].map(|i| i32::from(speck[i]) + i32::from(under[i]) * showing / 255);
    let distance =
        |paint: &usize| (0..3).map(|i| (i32::from(colours[*paint][i]) - wanted[i]).pow(2)).sum::<i32>();
    (0..colours.len()).min_by_key(distance).unwrap_or_default() as u8
}
