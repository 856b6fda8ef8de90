//! Mazes in pictures. Pixels become shades, shades become ink, and ink becomes cells: those of a
//! lattice where one fits, and otherwise one for each pixel.

mod area;
mod axis;
mod blobs;
mod comb;
mod decode;
mod ends;
pub(crate) mod exported;
mod figure;
mod freehand;
mod histogram;
mod ink;
mod lattice;
mod outline;
mod placement;
mod profile;
mod sheet;
mod trim;
mod verify;

use bfs_maze_engine::{Cell, Grid};
pub use decode::decode;
pub use decode::recognises;
use image::GenericImageView;
pub use placement::Placement;
use serde::Serialize;
use ts_rs::TS;

use super::{Contents, ReadOptions};
use crate::PictureOptions as Options;
use crate::{Error, Result};
use area::Area;
use sheet::Sheet;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PictureReading")]
pub struct Reading {
    pub width: u32,
    pub height: u32,
    pub inverted: bool,
    pub threshold: u8,
    /// Whether one was recovered.
    pub lattice: bool,
    pub robot_map: bool,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "PictureFault")]
pub enum Fault {
    #[error("the picture is damaged or cut short")]
    Damaged,
    #[error("this kind of picture cannot be read; save it as PNG, JPEG, GIF, BMP, WebP or PGM")]
    Unsupported,
    #[error("the picture is {width} × {height} pixels, and a side may be at most 16,384")]
    TooLarge { width: u32, height: u32 },
    #[error("the picture is blank, so it holds no maze")]
    Blank,
    #[error("this looks like a photograph, not a maze; to read it anyway, set a threshold")]
    Photograph,
    #[error("pixel {pixel} is outside the picture, which has {height} rows and {width} columns")]
    Outside { pixel: Cell, width: u32, height: u32 },
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Picture { fault }
    }
}

/// The maze in a picture.
struct Found {
    grid: Grid,
    placement: Placement,
    threshold: u8,
    lattice: bool,
    /// The openings of an outline that is not the grid's own border.
    gaps: Vec<Cell>,
}

/// `options.from` and `options.to` are pixels, so this turns them into cells.
pub(super) fn read(bytes: &[u8], options: &ReadOptions) -> Result<Contents> {
    let image = decode(bytes)?;
    let (width, height) = image.dimensions();
    let given: Vec<Cell> = [options.from, options.to].into_iter().flatten().collect();
    if let Some(&pixel) = given.iter().find(|&&pixel| !Area::sized(height as _, width as _).contains(pixel)) {
        return Err(Fault::Outside { pixel, width, height }.into());
    }
    let exported = exported::read(bytes, &image).filter(|_| options.picture == Options::default());
    let (found, marks, inverted, robot_map) = if let Some((found, marks)) = exported {
        (found, marks, false, false)
    } else {
        let (found, sheet) = find(&image, options.picture, &given)?;
        (found, sheet.marks, sheet.inverted, sheet.robot_map)
    };
    let Found { threshold, lattice, .. } = found;
    ends::place(found, &marks, options, Reading { width, height, inverted, threshold, lattice, robot_map })
}

/// The maze, and the sheet that it was read from. Its cells and marks lie as in the whole picture.
fn find(image: &image::DynamicImage, options: Options, given: &[Cell]) -> Result<(Found, Sheet)> {
    let progress = bfs_maze_engine::Progress::default();
    let mut part = sheet::propose(image, &options, &progress).next().ok_or(Fault::Blank)??;
    let (panel, whole) = (part.area, Area::sized(image.height() as usize, image.width() as usize));
    if panel == whole && (part.robot_map || part.is_pixel_maze()) {
        return Ok((freehand::as_it_is(&part.ink, part.threshold), part));
    }
    let given = given.iter().filter(|&&pixel| panel.contains(pixel));
    let given: Vec<Cell> =
        given.map(|pixel| pixel.shifted(-(panel.top as i32), -(panel.left as i32))).collect();
    let found = cells(&part, options, &given)?;
    part.marks.green.iter_mut().chain(&mut part.marks.red).for_each(|mark| *mark = mark.out_of(panel));
    if found.lattice {
        Ok((Found { placement: found.placement.out_of(panel), ..found }, part))
    } else {
        Ok((freehand::walled_in(&found, panel, whole), part))
    }
}

fn cells(sheet: &Sheet, options: Options, given: &[Cell]) -> Result<Found> {
    if options.lattice
        && let Some(found) = lattice::recover(sheet)
    {
        Ok(found)
    } else if options.threshold.is_none() && sheet.is_photograph() {
        Err(Fault::Photograph.into())
    } else {
        Ok(freehand::read(sheet, given))
    }
}

/// The ends and corners of a route on a maze from a picture, in the picture's own pixels.
pub fn pixel_path(maze: &crate::Maze, route: &bfs_maze_engine::Route) -> Option<Vec<Cell>> {
    let frame = maze.map.frame.as_ref()?;
    Some(route.waypoints().iter().map(|&cell| frame.area(cell).centre()).collect())
}
