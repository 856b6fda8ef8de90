//! Groups of set pixels that touch, also at a corner.

use super::area::Area;
use super::ink::runs;
use bfs_maze_engine::{Bits, Cell, Sets};

const UNLABELLED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub struct Blob {
    pub area: Area,
    pub pixels: usize,
    /// Its stretches along the rows: few for a bar or a frame, and many for a maze.
    pub runs: usize,
}

impl Blob {
    pub fn add(&mut self, other: Self) {
        self.area = self.area.union(other.area);
        self.pixels += other.pixels;
        self.runs += other.runs;
    }
}

/// In reading order of their first pixels.
pub struct Blobs {
    pub all: Vec<Blob>,
    stretches: Vec<Stretch>,
    /// The blob of each stretch.
    labels: Vec<u32>,
}

/// Set pixels side by side in one row.
struct Stretch {
    row: u16,
    start: u16,
    end: u16,
}

impl Stretch {
    fn area(&self) -> Area {
        Area::new(self.row.into()..usize::from(self.row) + 1, self.start.into()..self.end.into())
    }
}

impl Blobs {
    pub fn find(bits: &Bits, area: Area) -> Self {
        let (mut stretches, mut sets) = (Vec::<Stretch>::new(), Sets::new(0));
        let mut above = 0;
        for row in area.rows() {
            let row_start = stretches.len();
            for cols in runs(bits, row, area.cols()) {
                let (number, start, end) = (sets.add(), cols.start as u16, cols.end as u16);
                above += stretches[above..row_start].iter().take_while(|other| other.end < start).count();
                for other in (above..row_start).take_while(|&other| stretches[other].start <= end) {
                    sets.unite(other, number);
                }
                stretches.push(Stretch { row: row as u16, start, end });
            }
            above = row_start;
        }
        let (mut all, mut labels) = (Vec::new(), vec![UNLABELLED; stretches.len()]);
        for (number, area) in stretches.iter().map(Stretch::area).enumerate() {
            let leader = sets.leader(number);
            if labels[leader] == UNLABELLED {
                labels[leader] = all.len() as u32;
                all.push(Blob { area, pixels: 0, runs: 0 });
            }
            labels[number] = labels[leader];
            all[labels[number] as usize].add(Blob { area, pixels: area.size(), runs: 1 });
        }
        Self { all, stretches, labels }
    }

    /// The chosen blobs alone, in a picture the size of `whole`.
    pub fn bits(&self, whole: Area, chosen: impl Fn(usize) -> bool) -> Bits {
        let mut bits = Bits::new(whole.bottom, whole.right);
        self.pixels(chosen).for_each(|(pixel, _)| bits.set(pixel, true));
        bits
    }

    /// Each pixel of the chosen blobs, with its blob's number.
    pub fn pixels(&self, chosen: impl Fn(usize) -> bool) -> impl Iterator<Item = (Cell, usize)> {
        let labelled = self.stretches.iter().zip(self.labels.iter().map(|&label| label as usize));
        labelled
            .filter(move |&(_, label)| chosen(label))
            .flat_map(|(stretch, label)| stretch.area().pixels().map(move |pixel| (pixel, label)))
    }
}
