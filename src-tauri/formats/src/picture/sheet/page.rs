//! The page that a maze is drawn on, of any shape, as against the table or the artwork round it.

use bfs_maze_engine::{Bits, Cell};
use image::GrayImage;

use super::paper::Paper;
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::ink::{bits_where, inverted};

/// A maze is at least this share of the picture's short side.
const LEAST_SIZE: f64 = 0.2;
/// Lines cover less of a maze than this. With more, they could be the corridors between light walls.
const MOST_INK: f64 = 0.42;

/// The tiles of the page. Nothing unless a line drawing lies whole on it, clear of the `edges` of all wide things.
pub fn find(greys: &GrayImage, paper: &Paper, edges: &Bits) -> Option<Bits> {
    let whole = paper.whole();
    let ink = Blobs::find(&paper.inked(greys), whole);
    let mut is_clear = vec![true; ink.all.len()];
    ink.pixels(|_| true).filter(|&(tile, _)| edges.get(tile)).for_each(|(_, blob)| is_clear[blob] = false);
    let largest =
        (0..ink.all.len()).filter(|&blob| is_clear[blob]).max_by_key(|&blob| ink.all[blob].area.size())?;
    let Blob { area: maze, runs, .. } = ink.all[largest];
    let winds = runs * 2 > 5 * maze.rows().len();
    if !winds || (maze.short_side() as f64) < LEAST_SIZE * whole.short_side() as f64 {
        return None;
    }

    let (on_maze, _) = ink.pixels(|blob| blob == largest).next()?;
    let regions = Blobs::find(&inverted(edges), whole);
    let (_, region) = regions.pixels(|_| true).find(|&(tile, _)| tile == on_maze)?;
    let mut page = Bits::new(whole.bottom, whole.right);
    regions.pixels(|blob| blob == region).for_each(|(tile, _)| page.set(tile, true));

    // Ink that runs onto the page from its edge is a strip of the table, unless it winds as walls do.
    let mut strays = Bits::new(whole.bottom, whole.right);
    ink.pixels(|blob| !is_clear[blob]).for_each(|(tile, _)| strays.set(tile, page.get(tile)));
    let stray_runs: usize = Blobs::find(&strays, whole).all.iter().map(|blob| blob.runs).sum();
    let holds_wide_wall = Blobs::find(edges, whole).all.iter().any(|edge| maze.surrounds(edge.area));
    let is_stray = |tile: Cell| Area::at(tile).grown(1).pixels().any(|near| strays.get(near));
    (stray_runs * 2 < runs && !holds_wide_wall && ink_share(greys, paper, maze, &page) < MOST_INK)
        .then(|| bits_where(whole, |tile| page.get(tile) && !is_stray(tile)))
}

/// Judged by the first pixel of each tile.
fn ink_share(greys: &GrayImage, paper: &Paper, maze: Area, page: &Bits) -> f64 {
    let first = |tile: Cell| greys[((tile.col() * paper.tile) as u32, (tile.row() * paper.tile) as u32)].0[0];
    let tiles = || maze.pixels().filter(|&tile| page.get(tile));
    tiles().filter(|&tile| first(tile) < paper.at(tile) / 3 * 2).count() as f64 / tiles().count() as f64
}
