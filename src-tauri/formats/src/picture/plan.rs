//! One proposal of a picture's cells: what is wall, where each cell lies, and where the outline is open.

use std::sync::Arc;

use bfs_maze_engine::{Bits, Cell, Grid};

use super::blobs::Blobs;
use super::{Area, Placement};
use crate::Result;
use crate::border::Border;

/// An outline with more is no outer wall.
pub const MOST_GAPS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cells {
    /// Each pixel was drawn as a cell, so nothing is guessed.
    Exact,
    /// The grid that the picture was drawn from.
    Lattice,
    /// One cell a pixel in a drawing with wide corridors, with the cracks in its walls filled.
    Pixels,
    /// The same, with them left open.
    CrackedPixels,
}

#[derive(Clone)]
pub struct Plan {
    pub grid: Arc<Grid>,
    pub placement: Placement,
    pub threshold: u8,
    pub cells: Cells,
    /// The usual width of a corridor, in pixels.
    pub corridor: usize,
    /// Nothing for obstacles in an open field.
    pub outline: Option<Outline>,
}

/// What an outer wall shows.
#[derive(Clone)]
pub struct Outline {
    /// In pixels.
    pub area: Area,
    /// The cells within it, where those are not all.
    pub inside: Option<Arc<Bits>>,
    /// A cell in each entrance, from the top left on.
    pub gaps: Vec<Cell>,
    /// A cell in the middle, if the maze is built round that.
    pub centre: Option<Cell>,
    /// A round maze has no corners to use.
    pub is_round: bool,
}

impl Plan {
    /// For cells that were drawn as cells, whose outline is the grid's own border.
    pub fn of_cells(grid: Grid, placement: Placement, threshold: u8, cells: Cells) -> Self {
        let outline = Border::of(&grid).map(|border| Outline {
            area: placement.bounds(),
            inside: None,
            gaps: border.gaps(),
            centre: centre_room(&grid),
            is_round: false,
        });
        let middle = Area::of(grid.open()).middle(2).pixels();
        let corridor = middle.map(|cell| placement.area(cell).short_side()).max().unwrap_or(1);
        Self { grid: grid.into(), placement, threshold, cells, corridor, outline }
    }

    /// With wall for any margin round a border with entrances, so that no path goes round the outside.
    pub fn sealed(mut self) -> Result<Self> {
        if (1..=2).contains(&self.gaps().len())
            && let Some(border) = Border::of(&self.grid).filter(|border| border.has_margin(&self.grid))
        {
            self.grid = border.sealed(&self.grid)?.into();
        }
        Ok(self)
    }

    pub fn gaps(&self) -> &[Cell] {
        self.outline.as_ref().map_or(&[], |outline| &outline.gaps)
    }

    pub fn centre(&self) -> Option<Cell> {
        self.outline.as_ref()?.centre
    }

    /// The maze's own pixels.
    pub fn area(&self) -> Area {
        self.outline.as_ref().map_or_else(|| self.placement.bounds(), |outline| outline.area)
    }

    /// Whether a pixel is part of the maze, and not of the margin.
    pub fn holds(&self, pixel: Cell) -> bool {
        let inside = self.outline.as_ref().and_then(|outline| outline.inside.as_ref());
        self.placement.cell_at(pixel).is_some_and(|cell| inside.is_none_or(|inside| inside.get(cell)))
    }

    /// The open cell nearest a pixel, at most `reach` pixels from it.
    pub fn floor_near(&self, pixel: Cell, reach: usize) -> Option<Cell> {
        self.placement.floor_near(&self.grid, pixel, reach)
    }

    pub fn nearest_gap(&self, pixel: Cell) -> Option<Cell> {
        self.gaps().iter().copied().min_by_key(|&gap| squared(self.placement.pixel(gap), pixel))
    }

    /// In pixels, as the crow flies.
    pub fn distance(&self, a: Cell, b: Cell) -> usize {
        distance(self.placement.pixel(a), self.placement.pixel(b))
    }

    pub fn is_walled(&self) -> bool {
        self.outline.is_some() && self.gaps().len() <= MOST_GAPS
    }

    /// Whether an outline holds one connected floor, with room for corridors to wind in.
    pub fn is_maze(&self) -> bool {
        self.outline.is_some() && self.area().long_side() > 4 * self.corridor && self.pieces() == 1
    }

    /// How many pieces make up most of the floor: one in a maze that is rightly read, and many in a misread one.
    pub fn pieces(&self) -> usize {
        let parts = Blobs::find(self.grid.open(), Area::of(self.grid.open())).all;
        let mut sizes: Vec<usize> = parts.iter().map(|part| part.pixels).collect();
        sizes.sort_unstable();
        let mut rest = self.grid.open_count() * 3 / 4;
        1 + sizes
            .iter()
            .rev()
            .take_while(|&&size| {
                rest = rest.saturating_sub(size);
                rest > 0
            })
            .count()
    }
}

pub fn distance(a: Cell, b: Cell) -> usize {
    squared(a, b).isqrt()
}

pub fn squared(a: Cell, b: Cell) -> usize {
    a.row().abs_diff(b.row()).pow(2) + a.col().abs_diff(b.col()).pow(2)
}

/// Three cells of floor each way in the middle of a grid, where corridors are one cell wide.
fn centre_room(grid: &Grid) -> Option<Cell> {
    let whole = Area::of(grid.open());
    let is_room =
        |cell: &Cell| Area::at(*cell).grown(1).pixels().filter(|&near| grid.is_open(near)).count() == 9;
    let room = Area::at(whole.centre()).grown(1).pixels().filter(is_room);
    let room = room.min_by_key(|&cell| squared(cell, whole.centre()))?;
    let around = whole.middle(50);
    (around.pixels().filter(is_room).count() * 8 < around.size()).then_some(room)
}
