//! The page that a maze is drawn on, of any shape, as against the table or the artwork round it.

use bfs_maze_engine::{Bits, Cell};
use image::GrayImage;

use super::paper::Paper;
use crate::picture::area::Area;
use crate::picture::blobs::{Blob, Blobs};
use crate::picture::ink::{bits_where, count, inverted};

/// A maze is at least this share of the picture's short side.
const LEAST_SIZE: f64 = 0.2;
/// Lines cover less of a maze than this. With more, they could be the corridors between light walls.
const MOST_INK: f64 = 0.42;
/// How many tiles the edge of a page may tint.
const FRINGE: usize = 5;
/// A strip of the table reaches no farther onto the page than this share of the picture.
const STRIP: usize = 25;

/// The tiles of the page. Nothing unless a line drawing lies whole on it, clear of the `edges` of all wide things.
pub fn find(greys: &GrayImage, paper: &Paper, edges: &Bits) -> Option<Bits> {
    let whole = paper.whole();
    let is_near = |bits: &Bits, tile, reach| count(bits, Area::at(tile).grown(reach).intersection(whole)) > 0;
    let ink = Blobs::find(&paper.inked(greys), whole);
    let mut is_clear = vec![true; ink.all.len()];
    ink.pixels(|_| true).filter(|&(tile, _)| edges.get(tile)).for_each(|(_, blob)| is_clear[blob] = false);
    let clear = (0..ink.all.len()).filter(|&blob| is_clear[blob]);
    let maze = clear
        .max_by_key(|&blob| ink.all[blob].area.size())
        .filter(|&blob| could_be_maze(ink.all[blob], whole))?;
    let Blob { area, pixels, .. } = ink.all[maze];

    let regions = Blobs::find(&inverted(edges), whole);
    let (on_maze, _) = ink.pixels(|blob| blob == maze).next()?;
    let (_, region) = regions.pixels(|_| true).find(|&(tile, _)| tile == on_maze)?;
    let page = regions.bits(whole, |blob| blob == region);

    // Ink that runs far onto the page from its edge is wall, and then what was found is only an island.
    let strays = ink.bits(whole, |blob| !is_clear[blob]);
    let strip = whole.long_side() / STRIP;
    let is_far = |&tile: &Cell| whole.surrounds(Area::at(tile).grown(strip)) && !is_near(edges, tile, strip);
    let is_island = whole.pixels().filter(|&tile| strays.get(tile) && page.get(tile)).filter(is_far).count()
        * 20
        > pixels;
    let holds_wide_wall = Blobs::find(edges, whole).all.iter().any(|edge| area.surrounds(edge.area));
    let under_maze: Vec<Cell> = area.pixels().filter(|&tile| page.get(tile)).collect();
    if is_island || holds_wide_wall || paper.ink_share(&under_maze) > MOST_INK {
        return None;
    }
    // Scraps of the table and the blur of its edge go too, but nothing close to the maze.
    let walls = ink.bits(whole, |blob| blob == maze);
    let is_scrap =
        |tile| (is_near(&strays, tile, 1) || is_near(edges, tile, FRINGE)) && !is_near(&walls, tile, 2);
    Some(bits_where(whole, |tile| page.get(tile) && !is_scrap(tile)))
}

/// A frame crosses each row twice, and a maze more often.
fn could_be_maze(Blob { area, runs, .. }: Blob, whole: Area) -> bool {
    runs * 2 > 5 * area.rows().len() && area.short_side() as f64 >= LEAST_SIZE * whole.short_side() as f64
}
