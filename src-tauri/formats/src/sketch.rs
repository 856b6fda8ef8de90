//! A small picture of a file and of the walls that were read in it, to ask questions over.

use bfs_maze_engine::draw::{Frame, Viewport, palette};
use bfs_maze_engine::{Cell, Grid};

use crate::{Map, Result, picture};

const MOST_PIXELS: u32 = 1200;
/// Walls are mixed with this, which few mazes are drawn in.
const TINT: [u8; 3] = [0x1a, 0x63, 0xd8];

#[derive(Clone)]
pub struct Sketch {
    /// Of the file: a picture's rows and columns of pixels, or a text's of cells.
    full: [usize; 2],
    width: usize,
    pixels: Vec<[u8; 4]>,
}

impl Sketch {
    pub fn of_picture(file: &[u8]) -> Result<Self> {
        let image = picture::decode(file)?;
        let full = [image.height(), image.width()];
        let fits = full.iter().all(|&side| side <= MOST_PIXELS);
        let small = if fits { image } else { image.thumbnail(MOST_PIXELS, MOST_PIXELS) }.into_rgba8();
        let pixels = small.pixels().map(|pixel| pixel.0).collect();
        Ok(Self { full: full.map(|side| side as usize), width: small.width() as usize, pixels })
    }

    pub fn of_grid(grid: &Grid) -> Self {
        let frame = Frame::of_grid(grid, Viewport::whole(grid, MOST_PIXELS as usize, MOST_PIXELS as usize));
        let colours = palette::colours();
        let pixels = frame.paints.iter().map(|&paint| opaque(colours[usize::from(paint)])).collect();
        Self { full: [grid.rows(), grid.cols()], width: frame.width(), pixels }
    }

    /// Tints the walls of a map that was read from this picture.
    pub fn with_walls(mut self, map: &Map) -> Self {
        let Some(frame) = &map.frame else { return self };
        let small = [self.pixels.len() / self.width, self.width];
        let in_full = |axis: usize, at: usize| (2 * at + 1) * self.full[axis] / (2 * small[axis]);
        for (index, pixel) in self.pixels.iter_mut().enumerate() {
            let place = Cell::new(in_full(0, index / small[1]), in_full(1, index % small[1]));
            if frame.cell_at(place).is_some_and(|cell| !map.grid.is_open(cell)) {
                *pixel = opaque(std::array::from_fn(|part| pixel[part].midpoint(TINT[part])));
            }
        }
        self
    }

    /// The file's rows and columns and this sketch's width, in four bytes each, and then its pixels as RGBA.
    pub fn encode(&self) -> Vec<u8> {
        let sizes = [self.full[0], self.full[1], self.width].map(|size| (size as u32).to_le_bytes());
        [sizes.as_flattened(), self.pixels.as_flattened()].concat()
    }
}

fn opaque([red, green, blue]: [u8; 3]) -> [u8; 4] {
    [red, green, blue, u8::MAX]
}
