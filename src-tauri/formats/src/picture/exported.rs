//! Our own PNGs, which name their rows and columns and use the palette's colours.

use std::collections::HashMap;
use std::io::Cursor;

use bfs_maze_engine::draw::palette::{self, END, START};
use bfs_maze_engine::{Cell, FLOOR, Grid, MAX_COST, Route, WALL};
use image::{DynamicImage, GenericImageView, Pixel};

use super::Placement;
use super::plan::{Cells, Plan};
use super::sheet::{Spot, SpotKind};
use crate::Maze;

/// Of the text chunk that gives the rows and columns.
pub const KEYWORD: &str = "bfs-maze";
/// Of the one that gives the costs which the path and the ends hide, each as `ROW,COL,COST`.
pub const COSTS_KEYWORD: &str = "bfs-maze-costs";

/// Nothing for any other picture, or for one of ours that has been redrawn since.
pub(super) fn read(bytes: &[u8], image: &DynamicImage) -> Option<(Plan, Vec<Spot>)> {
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
    let (mut marks, mut is_ours) = (Vec::new(), true);
    let (hidden, mark) = (declared_costs(bytes), |area, paint| Spot {
        area,
        colour: palette::colour(paint),
        kind: SpotKind::Mark,
    });
    let paint_at = |pixel| colours.iter().position(|&known| known == colour(pixel)).map(|paint| paint as u8);
    let grid: bfs_maze_engine::Result<Grid> = Grid::from_rows(rows, cols, |row, values| {
        for (col, value) in values.iter_mut().enumerate() {
            let area = placement.area(Cell::new(row, col));
            let paint = paint_at(area.centre());
            let inset = Cell::new(area.top + side / 8, area.left + side / 8);
            is_ours &= paint.is_some() && is_wall(inset) == (paint == Some(WALL));
            // Without the chunk of costs, the ground shows round the path.
            let ground =
                || area.pixels().filter_map(paint_at).find(|paint| (FLOOR..=MAX_COST).contains(paint));
            let declared = || hidden.get(&Cell::new(row, col)).copied();
            *value =
                paint.filter(|&paint| paint <= MAX_COST).or_else(declared).or_else(ground).unwrap_or(FLOOR);
            marks.extend(paint.filter(|paint| [START, END].contains(paint)).map(|paint| mark(area, paint)));
        }
        Ok(())
    });
    // Where the two ends are one cell, one colour hides the other.
    if let [only] = marks[..] {
        marks = vec![mark(only.area, START), mark(only.area, END)];
    }
    let is_ours = is_ours && marks.iter().any(Spot::is_green);
    let plan = Plan::of_cells(grid.ok().filter(|_| is_ours)?, placement, 128, Cells::Lattice);
    Some((plan, marks))
}

/// The rows and columns, if this is one of our PNGs.
pub fn declared_size(bytes: &[u8]) -> Option<(usize, usize)> {
    let text = chunk(bytes, KEYWORD)?;
    let (rows, cols) = text.split_once(' ')?;
    Some((rows.parse().ok()?, cols.parse().ok()?))
}

/// The text for [`COSTS_KEYWORD`]. Nothing if only plain floor is hidden.
pub fn hidden_costs(maze: &Maze, route: Option<&Route>) -> Option<String> {
    let hidden = route.into_iter().flat_map(Route::cells).chain(maze.query.places());
    let entry = |cell: Cell| {
        let cost = maze.grid().get(cell).filter(|&cost| cost > FLOOR)?;
        Some(format!("{},{},{cost}", cell.row(), cell.col()))
    };
    Some(hidden.filter_map(entry).collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

fn declared_costs(bytes: &[u8]) -> HashMap<Cell, u8> {
    let entry = |text: &str| {
        let mut numbers = text.split(',').map(|number| number.parse::<usize>().ok());
        let cell = Cell::new(numbers.next()??, numbers.next()??);
        Some((cell, numbers.next()??.clamp(FLOOR.into(), MAX_COST.into()) as u8))
    };
    chunk(bytes, COSTS_KEYWORD).unwrap_or_default().split(' ').filter_map(entry).collect()
}

fn chunk(bytes: &[u8], keyword: &str) -> Option<String> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let chunk = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == keyword)?;
    Some(chunk.text.clone())
}
