//! A grid's place in a drawing, and the layers that go on it.

use std::collections::BTreeMap;

use bfs_maze_engine::draw::{Frame, Viewport, palette};
use bfs_maze_engine::{Cell, FLOOR, Grid};
use image::RgbImage;

use super::symbols;
use crate::Result;
use crate::drawing::{Anchor, Area, Drawing, GREY, INK, Lettering, Outline, Point, WHITE};
use crate::export::style::DETAILED;

/// The height of a printed cost, as a share of its cell.
const CORNER_TEXT: f32 = 0.22;

pub struct Board<'a> {
    pub grid: &'a Grid,
    pub area: Area,
    /// A cell's side: whole units, unless it is less than one.
    pub cell: f32,
    /// The smallest text that can be read.
    pub legible: f32,
}

impl<'a> Board<'a> {
    /// As large as fits, at the top left of `room`.
    pub fn new(grid: &'a Grid, room: Area, largest_cell: f32, legible: f32) -> Self {
        let (rows, cols) = (grid.rows() as f32, grid.cols() as f32);
        let fitting = (room.width / cols).min(room.height / rows).min(largest_cell);
        let cell = if fitting < 1.0 { fitting } else { fitting.floor() };
        let [width, height] = [cols, rows].map(|cells| (cells * cell).round().max(1.0));
        Self { grid, area: Area { width, height, ..room }, cell, legible }
    }

    pub fn view(&self) -> Viewport {
        Viewport::whole(self.grid, self.area.width as usize, self.area.height as usize)
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= DETAILED as f32
    }

    /// Whether a cell can hold something small beside its number.
    pub fn is_roomy(&self) -> bool {
        self.cell * CORNER_TEXT >= self.legible
    }

    pub fn centre(&self, cell: Cell) -> Point {
        let share = |at: usize, cells: usize| (at as f32 + 0.5) / cells as f32;
        self.area.at(share(cell.col(), self.grid.cols()), share(cell.row(), self.grid.rows()))
    }

    pub fn square(&self, cell: Cell) -> Area {
        let (left, top) = (cell.col() as f32 * self.cell, cell.row() as f32 * self.cell);
        Area { left: self.area.left + left, top: self.area.top + top, width: self.cell, height: self.cell }
    }

    pub fn points(&self, cells: Vec<Cell>) -> Vec<Point> {
        cells.into_iter().map(|cell| self.centre(cell)).collect()
    }

    /// Each cell in its colour. Tiny ones go in as a picture, since there can be millions.
    pub fn ground(&self, drawing: &mut Drawing, frame: &Frame) -> Result<()> {
        if !self.is_detailed() {
            let colours = palette::colours();
            let paint = |x: u32, y: u32| frame.paints[y as usize * frame.width() + x as usize];
            let (width, height) = (frame.width() as u32, frame.height() as u32);
            let picture = RgbImage::from_fn(width, height, |x, y| colours[usize::from(paint(x, y))].into());
            return drawing.picture(&picture, self.area);
        }
        let mut squares = BTreeMap::<u8, Vec<Area>>::new();
        for (cell, &paint) in frame.view.cells().zip(&frame.paints).filter(|&(_, &paint)| paint != FLOOR) {
            squares.entry(paint).or_default().push(self.square(cell));
        }
        for (paint, squares) in squares {
            drawing.fill(&squares.into_iter().collect(), palette::colour(paint));
        }
        Ok(())
    }

    /// The edge, and the lines between cells.
    pub fn lines(&self, drawing: &mut Drawing, thickness: f32) {
        let area @ Area { left, top, width, height } = self.area;
        if self.is_detailed() {
            let offsets = |cells: usize| (1..cells).map(|at| at as f32 * self.cell);
            let across = offsets(self.grid.rows()).map(|y| Area { top: top + y, height: thickness, ..area });
            let down = offsets(self.grid.cols()).map(|x| Area { left: left + x, width: thickness, ..area });
            drawing.shade(&across.chain(down).collect(), 0.25);
        }
        let (left, top) = (left - thickness / 2.0, top - thickness / 2.0);
        let edge = Area { left, top, width: width + thickness, height: height + thickness };
        drawing.stroke(&edge.into(), INK, thickness);
    }

    /// The numbers of the columns and the rows: all of them, or round ones that keep apart.
    pub fn axes(&self, drawing: &mut Drawing, largest: f32) {
        let size = (self.cell * 0.5).clamp(self.legible, largest);
        let [above, beside] = [Anchor::Middle, Anchor::End].map(|it| Lettering::new(size, it).coloured(GREY));
        let every = |room: f32| {
            let mut round_numbers = (0..).flat_map(|zeros| [1, 2, 5].map(|it| it * 10_usize.pow(zeros)));
            round_numbers.find(|&cells| cells as f32 * self.cell >= room).expect("they have no end")
        };
        // An end's symbol may reach over the edge.
        let clear = (self.end_side() - self.cell).max(0.0) / 2.0;
        let widest = above.width(&(self.grid.cols() - 1).to_string());
        for col in (0..self.grid.cols()).step_by(every(widest * 1.4)) {
            drawing.text(
                (self.centre(Cell::new(0, col)).0, self.area.top - clear - size),
                &col.to_string(),
                above,
            );
        }
        for row in (0..self.grid.rows()).step_by(every(size * 1.5)) {
            let y = self.centre(Cell::new(row, 0)).1;
            drawing.text((self.area.left - clear - size / 2.0, y), &row.to_string(), beside);
        }
    }

    pub fn terrain(&self) -> impl Iterator<Item = (Cell, u8)> {
        let cells =
            (0..self.grid.rows()).flat_map(|row| (0..self.grid.cols()).map(move |col| Cell::new(row, col)));
        cells.map(|cell| (cell, self.grid.cost(cell))).filter(|&(_, cost)| cost > FLOOR)
    }

    /// Such as ×3, in a corner, if that can be read.
    pub fn costs(&self, drawing: &mut Drawing) {
        if self.is_roomy() {
            let lettering = Lettering::new(self.cell * CORNER_TEXT, Anchor::Middle);
            for (cell, cost) in self.terrain() {
                let (left, top) = self.square(cell).at(0.58, 0.06);
                let tag = Area { left, top, width: self.cell * 0.36, height: self.cell * 0.24 };
                drawing.fill(&tag.into(), WHITE);
                drawing.text(tag.centre(), &format!("×{cost}"), lettering);
            }
        }
    }

    fn end_side(&self) -> f32 {
        (self.cell * 0.8).max(self.legible * 1.6)
    }

    /// Where cells are too small for them, the symbols stand on white discs.
    pub fn ends(&self, drawing: &mut Drawing, ends: [Cell; 2]) {
        let side = self.end_side();
        for (cell, icon) in ends.into_iter().zip(symbols::ENDS).rev() {
            if side > self.cell {
                drawing.fill(&Outline::circle(self.centre(cell), side * 0.6), WHITE);
            }
            symbols::end(drawing, icon, Area::square(self.centre(cell), side));
        }
    }
}
