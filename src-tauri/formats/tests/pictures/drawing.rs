//! Drawing mazes, and saving them as people do.

use std::io::Cursor;

use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::{Cell, FLOOR, Grid, Query};
use bfs_maze_formats::Maze;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgba, RgbaImage};
use rand::RngExt;
use rand_pcg::Pcg64;

pub type Colour = [u8; 4];
pub const BLACK: Colour = [0, 0, 0, 255];
pub const WHITE: Colour = [255; 4];
pub const GREEN: Colour = [20, 170, 50, 255];
pub const RED: Colour = [220, 30, 30, 255];

pub fn pick<T: Copy>(rng: &mut Pcg64, choices: &[T]) -> T {
    choices[rng.random_range(0..choices.len())]
}

pub fn generated(rng: &mut Pcg64, kind: Kind) -> Maze {
    let [rows, cols] = [(); 2].map(|()| 2 * rng.random_range(5..16) + 1);
    let recipe =
        Recipe { kind, rows, cols, seed: rng.random(), density: None, loops: pick(rng, &[0, 0, 40]) };
    Maze::across(generate(&recipe).unwrap())
}

/// A maze of rooms inside an outer wall. Its ends are two entrances, or else two rooms.
pub fn walled(rng: &mut Pcg64, entrances: bool) -> Maze {
    let kind = pick(rng, &[Kind::Backtracker, Kind::Prim, Kind::Kruskal, Kind::Division, Kind::Sidewinder]);
    let rooms = generated(rng, kind).map.grid;
    let (rows, cols) = (rooms.rows() + 2, rooms.cols() + 2);
    let mut grid = Grid::from_rows(rows, cols, |row, values| {
        values.fill(0);
        if (1..rows - 1).contains(&row) {
            values[1..cols - 1].copy_from_slice(&rooms.row(row - 1));
        }
        bfs_maze_formats::Result::Ok(())
    })
    .unwrap();
    let inset = usize::from(!entrances);
    let [start, end] =
        [inset, rows - 1 - inset].map(|row| Cell::new(row, 2 * rng.random_range(0..cols / 2) + 1));
    grid.set(start, FLOOR).unwrap();
    grid.set(end, FLOOR).unwrap();
    Maze::new(grid, Query::new(start, end)).unwrap()
}

pub struct Drawing {
    pub image: RgbaImage,
    /// Where each column, and each row, of cells begins.
    xs: Vec<u32>,
    ys: Vec<u32>,
}

impl Drawing {
    /// `sizes` are those of the even and the odd cells, across and down.
    pub fn new(grid: &Grid, sizes: [[u32; 2]; 2], margin: u32, [wall, paper]: [Colour; 2]) -> Self {
        let cuts = |count: usize, [even, odd]: [u32; 2]| -> Vec<u32> {
            (0..=count as u32).map(|index| margin + index.div_ceil(2) * even + index / 2 * odd).collect()
        };
        let (xs, ys) = (cuts(grid.cols(), sizes[0]), cuts(grid.rows(), sizes[1]));
        let image = RgbaImage::from_pixel(xs[grid.cols()] + margin, ys[grid.rows()] + margin, Rgba(paper));
        let mut drawing = Self { image, xs, ys };
        for row in 0..grid.rows() {
            for cell in (0..grid.cols()).map(|col| Cell::new(row, col)).filter(|&cell| !grid.is_open(cell)) {
                drawing.fill(drawing.place(cell), wall, |_, _| true);
            }
        }
        drawing
    }

    /// Left, top, width and height.
    pub fn place(&self, cell: Cell) -> [u32; 4] {
        let (x, y) = (self.xs[cell.col()], self.ys[cell.row()]);
        [x, y, self.xs[cell.col() + 1] - x, self.ys[cell.row() + 1] - y]
    }

    /// `shape` takes x and y from -1 to 1.
    pub fn fill(
        &mut self,
        [left, top, width, height]: [u32; 4],
        colour: Colour,
        shape: fn(f32, f32) -> bool,
    ) {
        let unit = |at: u32, side: u32| (2 * at + 1) as f32 / side as f32 - 1.0;
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            if shape(unit(x, width), unit(y, height)) {
                self.image.put_pixel(left + x, top + y, Rgba(colour));
            }
        }
    }

    /// A line of letters, 10 pixels high.
    pub fn caption(&mut self, top: u32, colour: Colour) {
        let letters: [fn(f32, f32) -> bool; 3] = [
            |x, y| x < -0.5 || y > 0.6,
            |x, y| (0.4..1.0).contains(&x.hypot(y)),
            |x, y| x.abs() < 0.3 || y < -0.6,
        ];
        for (left, letter) in (8..self.image.width() / 2).step_by(10).zip(letters.into_iter().cycle()) {
            self.fill([left, top, 7, 10], colour, letter);
        }
    }
}

pub fn save(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn jpeg(image: impl Into<DynamicImage>, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    image.into().into_rgb8().write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).unwrap();
    bytes
}
