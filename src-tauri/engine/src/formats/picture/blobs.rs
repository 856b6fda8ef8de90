//! Groups of set pixels that touch, also at a corner.

use super::area::Area;
use super::ink::runs;
use crate::{Bits, Cell};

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
    runs: Vec<Run>,
    /// The blob of each run.
    labels: Vec<u32>,
}

struct Run {
    row: u16,
    start: u16,
    end: u16,
}

impl Run {
    fn area(&self) -> Area {
        Area::new(self.row.into()..usize::from(self.row) + 1, self.start.into()..self.end.into())
    }
}

impl Blobs {
    pub fn find(bits: &Bits, area: Area) -> Self {
        let (mut found, mut parents) = (Vec::<Run>::new(), Vec::new());
        let mut above = 0;
        for row in area.rows() {
            let row_start = found.len();
            for run in runs(bits, row, area.cols()) {
                let run = Run { row: row as u16, start: run.start as u16, end: run.end as u16 };
                parents.push(found.len() as u32);
                above += found[above..row_start].iter().take_while(|other| other.end < run.start).count();
                for other in (above..row_start).take_while(|&other| found[other].start <= run.end) {
                    let [a, b] = [other, found.len()].map(|run| root(&mut parents, run));
                    parents[a.max(b)] = a.min(b) as u32;
                }
                found.push(run);
            }
            above = row_start;
        }
        // A parent comes before its children, so one pass turns parents into labels.
        let (mut all, mut labels) = (Vec::new(), parents);
        for (index, run) in found.iter().enumerate() {
            let parent = labels[index] as usize;
            labels[index] = if parent == index { all.len() as u32 } else { labels[parent] };
            if parent == index {
                all.push(Blob { area: run.area(), pixels: 0, runs: 0 });
            }
            all[labels[index] as usize].add(Blob { area: run.area(), pixels: run.area().size(), runs: 1 });
        }
        Self { all, runs: found, labels }
    }

    /// Each pixel of the chosen blobs, with its blob's number.
    pub fn pixels(&self, chosen: impl Fn(usize) -> bool) -> impl Iterator<Item = (Cell, usize)> {
        let labelled = self.runs.iter().zip(self.labels.iter().map(|&label| label as usize));
        labelled
            .filter(move |&(_, label)| chosen(label))
            .flat_map(|(run, label)| run.area().pixels().map(move |pixel| (pixel, label)))
    }
}

fn root(parents: &mut [u32], mut run: usize) -> usize {
    while parents[run] as usize != run {
        parents[run] = parents[parents[run] as usize];
        run = parents[run] as usize;
    }
    run
}
