//! How far each pixel is from the nearest of some others: the 3-4 *chamfer distance*.

use bfs_maze_engine::Cell;

use super::Area;

pub struct Distances {
    /// In thirds of a pixel.
    thirds: Vec<u16>,
    width: usize,
}

impl Distances {
    /// One sweep down and one up, counting 3 for a straight step and 4 for a diagonal one.
    pub fn to(sources: impl Iterator<Item = Cell>, page: Area) -> Self {
        let width = page.right;
        let mut thirds = vec![u16::MAX - 4; page.size()];
        sources.for_each(|pixel| thirds[pixel.row() * width + pixel.col()] = 0);
        for _ in 0..2 {
            for row in 1..page.bottom {
                let (above, here) = thirds[(row - 1) * width..][..2 * width].split_at_mut(width);
                for (value, above) in here[1..].iter_mut().zip(above.windows(3)) {
                    *value = (*value).min(above[1] + 3).min(above[0].min(above[2]) + 4);
                }
                (1..width).for_each(|col| here[col] = here[col].min(here[col - 1] + 3));
            }
            thirds.reverse();
        }
        Self { thirds, width }
    }

    pub fn thirds(&self, pixel: Cell) -> usize {
        self.thirds[pixel.row() * self.width + pixel.col()].into()
    }

    pub fn exceeds(&self, pixel: Cell, pixels: usize) -> bool {
        self.thirds(pixel) > 3 * pixels
    }
}
