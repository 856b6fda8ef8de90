//! Letters, arrows and sprites: loose pieces of ink in a maze or beside it that are not shaped like its walls.

use super::canvas::Canvas;
use super::colour::{commonest, distance};
use super::palette::ALIKE;
use super::spot::{Spot, SpotKind};
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::figure::Figure;
use crate::picture::ink::Ink;
use crate::picture::profile::Profile;

/// Narrower corridors have no room for a symbol.
const LEAST_CORRIDOR: usize = 4;
/// More pieces than this are a pattern, or text.
const MOST_PIECES: usize = 40;

#[derive(Default)]
pub struct Symbols {
    pub inside: Vec<Spot>,
    pub beside: Vec<Spot>,
}

pub fn find(canvas: &Canvas, ink: &Ink) -> Symbols {
    let Some(maze) = Figure::find(ink).filter(|figure| figure.is_joined).map(|figure| figure.area) else {
        return Symbols::default();
    };
    let profile = Profile::across(&ink.by_row, maze);
    let (wall, corridor) = (profile.wall.usual, profile.floor.usual);
    if corridor < LEAST_CORRIDOR {
        return Symbols::default();
    }
    let reach = (maze.long_side() / 8).max(corridor * 3 / 2);
    let blobs = Blobs::find(&ink.by_row, ink.whole()).all;
    let is_shaped = |&&Blob { area, pixels, .. }: &&Blob| {
        let is_bar = area.short_side() <= wall + 1 + wall / 3 && pixels * 10 > area.size() * 7;
        !is_bar
            && area.short_side() > 2
            && area.long_side() * 4 >= corridor.min(reach)
            && area.long_side() > 4
    };
    let (inside, outside): (Vec<&Blob>, Vec<_>) =
        blobs.iter().filter(is_shaped).partition(|blob| maze.contains(blob.area.centre()));
    let fits_a_room = |area: &Area| area.long_side() <= corridor;
    let is_beside = |area: &Area| area.long_side() <= 2 * reach && maze.grown(reach).overlaps(*area);

    let inked = canvas.samples().filter(|&(pixel, _)| ink.by_row.get(pixel));
    let walls = commonest(inked.map(|(_, colour)| colour)).unwrap_or_default();
    let spot = |area: Area| {
        let inked = area.pixels().filter(|&pixel| ink.by_row.get(pixel));
        let colour = commonest(inked.map(|pixel| canvas.colour(pixel))).unwrap_or(walls);
        // Such as a white ball among red walls.
        let is_mark = distance(colour, walls) > 2 * ALIKE && area.short_side() > 5 && ink.share(area) > 0.6;
        Spot { area, colour, kind: if is_mark { SpotKind::Mark } else { SpotKind::Symbol } }
    };
    Symbols {
        inside: words(inside.iter().map(|blob| blob.area).filter(fits_a_room).collect()).map(spot).collect(),
        beside: words(outside.iter().map(|blob| blob.area).filter(is_beside).collect()).map(spot).collect(),
    }
}

/// Joins the pieces that stand as close as the letters of a word.
fn words(mut pieces: Vec<Area>) -> impl Iterator<Item = Area> {
    if pieces.len() > MOST_PIECES {
        pieces.clear();
    }
    std::iter::from_fn(move || {
        let mut word = pieces.pop()?;
        let space = 1 + word.long_side() / 3;
        while let Some(next) = pieces.iter().position(|piece| word.grown(space).overlaps(*piece)) {
            word = word.union(pieces.swap_remove(next));
        }
        Some(word)
    })
}
