//! Mazes in pictures. Each step proposes, the likeliest first, and nothing is taken on trust:
//!
//! 1. a *sheet* says where the maze is and which pixels are ink,
//! 2. a *plan* turns the ink into cells, those of a lattice or one a pixel, and finds the gaps in the outline,
//! 3. a *pair* of ends comes from the gaps, marks and symbols.
//!
//! The *inquiry* gives each whole reading its evidence, and the judge answers or asks.

mod area;
mod axis;
mod blobs;
mod comb;
mod corridors;
mod decode;
mod distances;
mod drawn;
mod ends;
mod evidence;
pub(crate) mod exported;
mod figure;
mod freehand;
mod histogram;
mod ink;
mod inquiry;
mod lattice;
mod outline;
mod placement;
mod places;
mod plan;
mod profile;
mod sheet;
mod trim;
mod verify;

pub use area::Area;
use bfs_maze_engine::{Cell, Progress};
pub use decode::{decode, recognises};
pub use drawn::{drawn_path, pixel_path};
use image::GenericImageView;
use inquiry::{Inquiry, Source};
pub use placement::Placement;
use plan::Plan;
use serde::Serialize;
use sheet::{Sheet, Spot};
use ts_rs::TS;

use crate::PictureOptions as Options;
use crate::{Error, Imported, ReadOptions, Result};

/// In a picture of more pixels, a look at other walls takes too long to be spent on a mere chance.
const LARGE: usize = 4_000_000;
const FEW_PIECES: usize = 3;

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
    #[error("this looks like a page of text, not a maze; to read it anyway, set a threshold")]
    Prose,
    #[error("pixel {pixel} is outside the picture, which has {height} rows and {width} columns")]
    Outside { pixel: Cell, width: u32, height: u32 },
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Picture { fault }
    }
}

/// `options.from` and `options.to` are pixels.
pub(super) fn read(bytes: &[u8], options: &ReadOptions, progress: &Progress) -> Result<Imported> {
    let image = decode(bytes)?;
    let (width, height) = image.dimensions();
    let whole = Area::sized(height as usize, width as usize);
    if let Some(pixel) =
        [options.from, options.to].into_iter().flatten().find(|&pixel| !whole.contains(pixel))
    {
        return Err(Fault::Outside { pixel, width, height }.into());
    }
    let reading = Reading { width, height, inverted: false, threshold: 0, lattice: false, robot_map: false };
    let mut inquiry = Inquiry::new(options, progress);
    if options.picture == Options::default()
        && let Some((plan, spots)) = exported::read(bytes, &image)
    {
        inquiry.consider(
            &plan,
            &Source { reading, spots, options: options.picture, unexplained: 0.0, is_trusted: true },
        )?;
        return inquiry.conclude(Fault::Blank.into());
    }
    let mut is_photograph = false;
    for (rank, sheet) in sheet::propose(&image, &options.picture, progress).enumerate() {
        let sheet = sheet?;
        progress.report(rank + 1, rank + 3)?;
        is_photograph |=
            rank == 0 && !sheet.robot_map && options.picture.threshold.is_none() && sheet.is_photograph();
        if std::env::var("DBG").is_ok() {
            eprintln!("DBG sheet {rank} un{:.3} photo{is_photograph} {:?}", sheet.unexplained, sheet.area);
        } //DBG
        let source = Source {
            reading: Reading { inverted: sheet.inverted, robot_map: sheet.robot_map, ..reading },
            spots: sheet
                .spots
                .iter()
                .map(|spot| Spot { area: spot.area.out_of(sheet.area), ..*spot })
                .collect(),
            options: sheet.options,
            unexplained: sheet.unexplained,
            is_trusted: rank == 0 && !is_photograph,
        };
        if look_at(&sheet, whole, &source, options, &mut inquiry)? {
            break;
        }
    }
    inquiry.conclude(if is_photograph { Fault::Photograph } else { Fault::Blank }.into())
}

/// Puts the plans of one sheet to the inquiry. Says whether the walls are now so clear that no other is needed.
fn look_at(
    sheet: &Sheet,
    whole: Area,
    source: &Source,
    options: &ReadOptions,
    inquiry: &mut Inquiry,
) -> Result<bool> {
    let is_given = options.from.or(options.to).is_some();
    let is_plain_threshold = options.picture.threshold.is_some() && !options.picture.lattice;
    if sheet.robot_map || is_plain_threshold || sheet.is_pixel_maze() {
        inquiry.consider(&freehand::as_it_is(sheet, whole), source)?;
        return Ok(source.is_trusted || inquiry.is_settled());
    }
    let lattice =
        options.picture.lattice.then(|| lattice::recover(sheet)).flatten().map(Plan::sealed).transpose()?;
    if let Some(plan) = &lattice {
        let is_joined = inquiry.consider(plan, source)?;
        if plan.outline.is_some() || is_given || inquiry.is_settled() {
            return Ok(inquiry.is_settled() || source.is_trusted && is_joined && plan.pieces() == 1);
        }
    }
    let is_worth_a_look = |plan: &Plan| match &lattice {
        // A lattice with no border may have some other outline, which only its pixels show.
        Some(lattice) => {
            (1..=2).contains(&plan.gaps().len()) && plan.area().size() * 5 > lattice.area().size() * 4
        }
        // A photograph holds no maze unless one is outlined in it.
        None => plan.outline.is_some() || options.picture.threshold.is_some() || !sheet.is_photograph(),
    };
    for plan in freehand::plans(sheet, whole).filter(is_worth_a_look) {
        // If filling the cracks cuts the only way, one of them was a corridor. If it shatters the floor, none was.
        let mended = freehand::mended(&plan);
        let mut is_joined = inquiry.consider(&mended, source)?;
        if !is_joined && mended.cells != plan.cells && mended.pieces() <= FEW_PIECES {
            is_joined = inquiry.consider(&plan, source)?;
        }
        let are_walls_clear = || source.is_trusted && is_joined && mended.is_maze();
        if inquiry.is_settled() || whole.size() > LARGE && are_walls_clear() {
            return Ok(true);
        }
        // Faint lines that part the floor cleanly are likelier walls than dirt, so no path goes through unasked.
        let has_fainter = source.is_trusted && plan.threshold != sheet.threshold;
        if !is_joined && !is_given && plan.gaps().len() == 2 && plan.pieces() <= 2 && has_fainter {
            return Ok(true);
        }
    }
    Ok(false)
}
