//! How wide the corridors of a drawing are, and what is too narrow to be one.

use bfs_maze_engine::{Bits, Cell, Direction};

use super::Area;
use super::blobs::Blobs;
use super::ink::runs;

/// About this many pixels each way are measured.
const SAMPLES: usize = 48;
/// An opening this many times narrower than a corridor is a crack in a wall.
const CRACK: usize = 5;

/// The usual width of the floor in `area` that has a wall on each side. Nothing if there is none.
pub fn width(open: &Bits, area: Area) -> Option<usize> {
    let reach = |pixel: Cell, direction: Direction| {
        let line = std::iter::successors(Some(pixel), |pixel| Some(pixel.step(direction)));
        line.take_while(|&pixel| area.contains(pixel)).position(|pixel| !open.get(pixel))
    };
    let span = |pixel, way: Direction| Some(reach(pixel, way)? + reach(pixel, way.opposite())? - 1);
    // The two strides have no factor in common, so the samples do not fall in with a lattice.
    let total = SAMPLES * SAMPLES;
    let samples = (0..total).map(|index| {
        let (down, right) = (index * area.rows().len(), index * 883 % total * area.cols().len());
        Cell::new(area.top + down / total, area.left + right / total)
    });
    let narrowest =
        |pixel| [Direction::Right, Direction::Down].into_iter().filter_map(|way| span(pixel, way)).min();
    let mut widths: Vec<usize> = samples.filter(|&pixel| open.get(pixel)).filter_map(narrowest).collect();
    widths.sort_unstable();
    // Crossings and halls are wider than corridors, and may be half the floor.
    widths.get(widths.len() / 3).copied()
}

/// The floor with its cracks filled, such as JPEG and a dry pen leave in a wall.
pub fn without_cracks(open: &Bits, corridor: usize) -> Bits {
    let plug = |mut open: Bits| {
        for row in 0..open.rows() {
            let cracks: Vec<_> =
                runs(&open, row, 0..open.cols()).filter(|run| run.len() * CRACK < corridor).collect();
            cracks.into_iter().flatten().for_each(|col| open.set(Cell::new(row, col), false));
        }
        open.transposed()
    };
    plug(plug(open.clone()))
}

/// Fills the pockets that are smaller than a room, such as the hole in a letter, so that no end lands in one.
pub fn fill_pockets(open: &mut Bits, corridor: usize) {
    let parts = Blobs::find(open, Area::of(open));
    let is_pocket = |part: usize| parts.all[part].pixels * 2 < corridor * corridor;
    parts.pixels(is_pocket).for_each(|(pixel, _)| open.set(pixel, false));
}

/// Where two pixels of wall meet only at a corner, adds a third, so that no diagonal move slips between.
pub fn close_diagonals(open: &mut Bits) {
    for row in 1..open.rows() {
        for run in runs(open, row, 0..open.cols()).collect::<Vec<_>>() {
            for (col, outwards) in [(run.start, -1), (run.end - 1, 1)] {
                let mut pixel = Cell::new(row, col);
                while open.get(pixel)
                    && open.get(pixel.shifted(-1, outwards))
                    && !open.get(pixel.shifted(-1, 0))
                {
                    open.set(pixel, false);
                    pixel = pixel.shifted(0, -outwards);
                }
            }
        }
    }
}
