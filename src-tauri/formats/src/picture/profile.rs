//! What the rows of a figure show: where walls begin and end, and how wide walls and corridors are.

use super::area::Area;
use super::histogram::{median, percentile};
use super::ink::runs;
use bfs_maze_engine::Bits;

/// About this many rows of a large figure are enough.
const ROWS: usize = 400;

pub struct Profile {
    /// For each column of the area, in how many rows a wall begins there, and in how many one has just ended.
    pub edges: [Vec<usize>; 2],
    pub wall: Widths,
    pub floor: Widths,
}

/// In pixels.
pub struct Widths {
    /// Leaving out the rare ones, which may be noise.
    pub shortest: usize,
    /// A quarter are no wider.
    pub usual: usize,
    pub median: usize,
}

impl Profile {
    pub fn across(ink: &Bits, area: Area) -> Self {
        let width = area.cols().len();
        let [mut begins, mut ends, mut walls, mut floors] = [(); 4].map(|()| vec![0; width + 1]);
        let step = area.rows().len().div_ceil(ROWS);
        for (index, first) in area.rows().step_by(step).enumerate() {
            // An uneven step does not fall in with a lattice.
            let row = (first + (index * index / 3) % step).min(area.bottom - 1);
            let mut last_end = None;
            for run in runs(ink, row, area.cols()) {
                begins[run.start - area.left] += usize::from(run.start > area.left);
                ends[run.end - area.left] += usize::from(run.end < area.right);
                walls[run.len()] += 1;
                if let Some(end) = last_end.replace(run.end) {
                    floors[run.start - end] += 1;
                }
            }
        }
        let widths = |counts: &[usize]| Widths {
            shortest: percentile(counts, 5),
            usual: percentile(counts, 25),
            median: median(counts),
        };
        Self { edges: [begins, ends], wall: widths(&walls), floor: widths(&floors) }
    }

    pub fn width(&self) -> usize {
        self.edges[0].len() - 1
    }

    /// Whether walls and corridors both go down to one pixel.
    pub fn is_pixel_sized(&self) -> bool {
        self.wall.shortest <= 1 && self.floor.shortest <= 1 && self.floor.usual <= 2
    }
}
