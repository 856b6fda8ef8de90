//! Our own PNGs, which name their rows and columns and use the palette's colours.

use std::io::Cursor;

use bfs_maze_engine::draw::palette::{self, END, START};
use bfs_maze_engine::{Cell, FLOOR, Grid, MAX_COST, WALL};
use image::{DynamicImage, GenericImageView, Pixel};

use super::sheet::Spots;
use super::{Area, Found, Placement};

/// Of the text chunk that gives the rows and columns.
pub const KEYWORD: &str = "bfs-maze";

/// Nothing for any other picture, or for one of ours that has been redrawn since.
pub(super) fn read(bytes: &[u8], image: &DynamicImage) -> Option<(Found, Spots)> {
    let (rows, cols) = declared_size(bytes)?;
    let (width, height) = (image.width() as usize, image.height() as usize);
    let side = width.checked_div(cols)?;
    if side == 0 || cols * side != width || rows.checked_mul(side)? != height {
        return None;
    }
    let cuts = |count| (0..=count).map(|index| index * side).collect();
    let placement = Placement::new(cuts(rows), cuts(cols));
    let colours = palette::colours();
    let colour = |pixel: Cell| image.get_pixel(pixel.col() as u32, pixel.row() as u32).to_rgb().0;
    let is_wall = |pixel| colour(pixel) == colours[usize::from(WALL)];
    let (mut marks, mut is_ours) = (Spots::default(), true);
    let grid: bfs_maze_engine::Result<Grid> = Grid::from_rows(rows, cols, |row, values| {
        for (col, value) in values.iter_mut().enumerate() {
            let area = placement.area(Cell::new(row, col));
            let middle = colour(area.centre());
            let paint = colours.iter().position(|&known| known == middle).map(|paint| paint as u8);
            let inset = Cell::new(area.top + side / 8, area.left + side / 8);
            is_ours &= paint.is_some() && is_wall(inset) == (paint == Some(WALL));
            *value = paint.filter(|&paint| paint <= MAX_COST).unwrap_or(FLOOR);
            match paint {
                Some(START) => marks.green.push(area),
                Some(END) => marks.red.push(area),
                _ => {}
            }
        }
        Ok(())
    });
    // Where the two ends are one cell, one colour hides the other.
    let only: Vec<Area> = marks.all().collect();
    if only.len() == 1 {
        (marks.green, marks.red) = (only.clone(), only);
    }
    let found = Found { grid: grid.ok()?, placement, threshold: 128, lattice: true, gaps: Vec::new() };
    (is_ours && !marks.green.is_empty()).then_some((found, marks))
}

/// The rows and columns, if this is one of our PNGs.
pub fn declared_size(bytes: &[u8]) -> Option<(usize, usize)> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let chunk = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD)?;
    let (rows, cols) = chunk.text.split_once(' ')?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}
