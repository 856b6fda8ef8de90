//! Telling the inside of a maze of any shape from the paper round it.
//!
//! A disc too wide for the corridors rolls round the maze. All that it covers is outside, and where
//! the outside meets the floor there is an entrance. What the disc leaves is the morphological
//! *closing* of the walls.

use std::collections::VecDeque;

use super::area::Area;
use super::blobs::{Blob, Blobs};
use super::ink::{bits_where, inverted};
use bfs_maze_engine::{Bits, Cell, Direction};

pub struct Outline {
    /// The floor and the paper.
    open: Bits,
    floor: Bits,
    outside: Bits,
    /// The middle of each entrance, and its distance from the walls.
    entrances: Vec<(Cell, u16)>,
}

impl Outline {
    /// Nothing if the walls in `figure` enclose little, as obstacles in an open field do.
    pub fn trace(open: &Bits, figure: Area, corridor: usize) -> Option<Self> {
        let radius = (corridor * 5 / 4).min(figure.short_side() / 3).max(2);
        let ink = Blobs::find(&inverted(open), Area::of(open));
        let is_piece = |blob: &Blob| blob.area.overlaps(figure) && blob.area.long_side() > radius;
        let around = |is_wall: &dyn Fn(&Blob) -> bool| Self::around(open, &ink, is_wall, figure, radius);
        let outline = around(&is_piece);

        // A word or an arrow looks like a loose piece of wall. It is none if it alone hides the two entrances.
        let is_label =
            |blob: &Blob| blob.area.short_side() < radius * 3 / 2 && blob.area.long_side() < 6 * radius;
        let has_two_gaps = |outline: &Self| outline.gaps().len() == 2;
        if outline.as_ref().is_some_and(has_two_gaps)
            || !ink.all.iter().any(|blob| is_piece(blob) && is_label(blob))
        {
            return outline;
        }
        around(&|blob| is_piece(blob) && !is_label(blob)).filter(has_two_gaps).or(outline)
    }

    fn around(
        open: &Bits,
        ink: &Blobs,
        is_wall: &dyn Fn(&Blob) -> bool,
        figure: Area,
        radius: usize,
    ) -> Option<Self> {
        let whole = Area::of(open);
        let pad = radius + 2;
        let padded = |pixel: Cell| pixel.shifted(pad as i32, pad as i32);
        let page = Area::sized(whole.bottom + 2 * pad, whole.right + 2 * pad);

        let is_wall = |blob: usize| is_wall(&ink.all[blob]);
        let to_wall = Distances::to(ink.pixels(is_wall).map(|(pixel, _)| padded(pixel)), page);
        let room = Blobs::find(&bits_where(page, |pixel| to_wall.exceeds(pixel, radius)), page);
        let to_disc = Distances::to(room.pixels(|blob| blob == 0).map(|(pixel, _)| pixel), page);
        let is_covered = |pixel| !to_disc.exceeds(padded(pixel), radius);
        let beside = |pixel: Cell| Direction::STRAIGHT.map(|direction| pixel.step(direction)).into_iter();

        // Rub out what stands on the paper, so that an arrow does not part an entrance in two.
        let mut is_outside = vec![false; ink.all.len()];
        ink.pixels(|blob| !is_wall(blob)).for_each(|(pixel, blob)| is_outside[blob] |= is_covered(pixel));
        let mut open = open.clone();
        ink.pixels(|blob| is_outside[blob]).for_each(|(pixel, _)| open.set(pixel, true));

        let paper = bits_where(whole, |pixel| {
            open.get(pixel) && (is_covered(pixel) || beside(pixel).any(is_covered))
        });
        let mut outside = paper.clone();

        // The disc misses the dents in an uneven outline. They are shallow, and a maze is deep.
        let mut floor = bits_where(whole, |pixel| open.get(pixel) && !outside.get(pixel));
        let is_on_edge = |pixel| beside(pixel).any(|next| paper.get(next) || !whole.contains(next));
        let parts = Blobs::find(&floor, whole);
        let mut edges = vec![0; parts.all.len()];
        parts.pixels(|_| true).for_each(|(pixel, part)| edges[part] += usize::from(is_on_edge(pixel)));
        for (pixel, _) in parts.pixels(|part| parts.all[part].pixels < edges[part] * radius) {
            floor.set(pixel, false);
            outside.set(pixel, true);
        }

        let mouths = Blobs::find(&bits_where(whole, |pixel| floor.get(pixel) && is_on_edge(pixel)), whole);
        let mut entrances = vec![(Cell::default(), 0); mouths.all.len()];
        for (pixel, mouth) in mouths.pixels(|_| true) {
            let here = (pixel, to_wall.at(padded(pixel)));
            entrances[mouth] = std::cmp::max_by_key(entrances[mouth], here, |entrance| entrance.1);
        }
        let unwalled: usize = mouths.all.iter().map(|mouth| mouth.area.long_side()).sum();
        let encloses = floor.count() * 8 > figure.size() && unwalled < figure.long_side();
        encloses.then_some(Self { open, floor, outside, entrances })
    }

    /// The entrances, without mere cracks.
    pub fn gaps(&self) -> Vec<Cell> {
        let widest = self.entrances.iter().map(|entrance| entrance.1).max().unwrap_or(0);
        self.entrances.iter().filter(|entrance| entrance.1 > widest / 3).map(|entrance| entrance.0).collect()
    }

    /// The floor inside, and a lane to it from each of the `wanted` pixels that is outside.
    pub fn floor_reaching(&self, wanted: impl Iterator<Item = Cell>) -> Bits {
        let mut floor = self.floor.clone();
        for pixel in wanted.filter(|&pixel| self.outside.get(pixel)) {
            self.lane(pixel).into_iter().for_each(|pixel| floor.set(pixel, true));
        }
        floor
    }

    /// The shortest way over the paper from `start` to the floor inside. Empty if there is none.
    fn lane(&self, start: Cell) -> Vec<Cell> {
        let open = &self.open;
        let mut came_by = vec![None; open.index_count()];
        let mut frontier = VecDeque::from([start]);
        while let Some(pixel) = frontier.pop_front() {
            if self.floor.get(pixel) {
                let back =
                    |&pixel: &Cell| came_by[open.index(pixel)].map(|by| pixel.step(Direction::opposite(by)));
                return std::iter::successors(Some(pixel), back).collect();
            }
            for direction in Direction::STRAIGHT {
                let next = pixel.step(direction);
                if open.get(next) && next != start && came_by[open.index(next)].is_none() {
                    came_by[open.index(next)] = Some(direction);
                    frontier.push_back(next);
                }
            }
        }
        Vec::new()
    }
}

/// How far each pixel is from the nearest of some others, in thirds of a pixel: the 3-4 *chamfer distance*.
struct Distances {
    thirds: Vec<u16>,
    width: usize,
}

impl Distances {
    /// One sweep down and one up, counting 3 for a straight step and 4 for a diagonal one.
    fn to(sources: impl Iterator<Item = Cell>, page: Area) -> Self {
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

    fn at(&self, pixel: Cell) -> u16 {
        self.thirds[pixel.row() * self.width + pixel.col()]
    }

    fn exceeds(&self, pixel: Cell, pixels: usize) -> bool {
        usize::from(self.at(pixel)) > 3 * pixels
    }
}
