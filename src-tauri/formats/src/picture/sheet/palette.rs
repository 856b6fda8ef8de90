//! Telling walls from floor by their colours, where lightness alone does not.

use bfs_maze_engine::Cell;
use image::GrayImage;

use super::canvas::Canvas;
use super::colour::{Colour, commonest, distance};

/// Colours that are nearer than this are shades of one.
pub const ALIKE: u8 = 48;

/// A pixel of the commonest colour, and one of the commonest that is unlike it.
pub fn main_colours(canvas: &Canvas) -> Option<[Cell; 2]> {
    let colours = || canvas.samples().map(|(_, colour)| colour);
    let first = commonest(colours())?;
    let second = commonest(colours().filter(|&colour| distance(colour, first) > ALIKE))?;
    let nearest = |main| Some(canvas.samples().min_by_key(|&(_, colour)| distance(colour, main))?.0);
    Some([nearest(first)?, nearest(second)?])
}

/// Dark where there is wall. With both colours, a pixel goes with the nearer. With one, all else is the other.
pub fn greys(canvas: &Canvas, wall: Option<Colour>, floor: Option<Colour>) -> GrayImage {
    let away_from = |given: Colour, most: u8| {
        let others =
            canvas.samples().map(|(_, colour)| colour).filter(|&other| distance(other, given) > ALIKE);
        let span = commonest(others).map_or(u8::MAX, |other| distance(other, given)).clamp(ALIKE, most);
        move |colour| (f32::from(distance(colour, given)) * 255.0 / f32::from(span)) as u8
    };
    match (wall, floor) {
        (Some(wall), Some(floor)) => canvas.shaded(|colour| {
            let [to_wall, to_floor] = [wall, floor].map(|given| f32::from(distance(colour, given)));
            (255.0 * to_wall / (to_wall + to_floor).max(1.0)) as u8
        }),
        (Some(wall), None) => canvas.shaded(away_from(wall, u8::MAX)),
        (None, Some(floor)) => {
            // Pale walls count too, however dark the commonest are.
            let strength = away_from(floor, 3 * ALIKE);
            canvas.shaded(|colour| u8::MAX - strength(colour))
        }
        (None, None) => canvas.greys.clone().into_owned(),
    }
}
