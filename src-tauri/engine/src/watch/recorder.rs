//! Making a recording, by observing the engine's own loops.

use std::collections::HashMap;

use super::recording::{Recording, Subject};
use super::times::{Stamp, Times};
use crate::generate::{Recipe, generate_observed};
use crate::search::{Algorithm, Observer, Options, Report, Searcher, Side};
use crate::{Bits, Cell, Error, Maze, Progress, Result};

impl Recording {
    /// Records a search. Where `auto` would use the wavefront, it shows the queue that finds the same path.
    pub fn of_search(maze: &Maze, options: &Options, progress: &Progress) -> Result<Self> {
        let options = match (options.algorithm, options.algorithm.resolve(maze)) {
            (Algorithm::Auto, Algorithm::Wavefront) => Algorithm::Bfs.into(),
            (Algorithm::Auto, algorithm) => algorithm.into(),
            _ => *options,
        };
        let mut recorder = Recorder::new(maze, Subject::Search(options))?;
        let search = Searcher::default().observe(maze, &options, progress, &mut recorder)?;
        recorder.take_last_ring(search.path.is_some());
        let mut recording = recorder.finish();
        recording.report = Some(Report::checked(maze, &options, &search, progress)?);
        search.path.iter().flatten().for_each(|&cell| recording.path.set(cell, true));
        Ok(recording)
    }

    /// Records the cost from the start of every cell that can be reached.
    pub fn of_distances(maze: &Maze, progress: &Progress) -> Result<Self> {
        let endless = Maze { end: Cell::new(usize::MAX, usize::MAX), ..maze.clone() };
        let bfs = Options::from(Algorithm::Bfs);
        Self::of_search(
            &endless,
            &if bfs.is_exact(maze) { bfs } else { Algorithm::Dijkstra.into() },
            progress,
        )
    }

    /// Records a generator. The new maze is [`maze`](Self::maze).
    pub fn of_generator(recipe: &Recipe, progress: &Progress) -> Result<Self> {
        check_size(recipe.rows, recipe.cols)?;
        let subject = Subject::Generator { blank: recipe.kind.blank() };
        let mut recorder = Recorder::new(&Maze::empty(recipe.rows, recipe.cols)?, subject)?;
        let maze = generate_observed(recipe, progress, &mut recorder)?;
        Ok(Self { maze, ..recorder.finish() })
    }
}

/// Refuses a grid that is too large to record.
pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows.saturating_mul(cols) > 4096 * 4096 { Err(Error::TooLargeToWatch) } else { Ok(()) }
}

struct Recorder {
    recording: Recording,
    offers_this_step: u32,
    /// For each side, the newest stamp of the cells that had several offers.
    newest_offers: Vec<HashMap<Cell, Stamp>>,
    /// The wavefront's latest ring, and the cells of all its rings.
    ring: Vec<Cell>,
    in_rings: Bits,
}

impl Recorder {
    fn new(maze: &Maze, subject: Subject) -> Result<Self> {
        let (rows, cols) = (maze.grid.rows(), maze.grid.cols());
        check_size(rows, cols)?;
        let mut recording = Recording {
            maze: maze.clone(),
            subject,
            steps: Vec::new(),
            cost_steps: Vec::new(),
            costs: Vec::new(),
            sides: Vec::new(),
            path: Bits::new(rows, cols),
            report: None,
        };
        let sides: &[Side] = match recording.algorithm() {
            Some(Algorithm::BidirectionalBfs | Algorithm::BidirectionalAstar) => &Side::BOTH,
            Some(Algorithm::Wavefront) => &[Side::End],
            _ => &[Side::Start],
        };
        recording.sides = sides.iter().map(|&side| (side, Times::new(rows * cols))).collect();
        let is_search = recording.algorithm().is_some();
        let mut recorder = Self {
            recording,
            offers_this_step: 0,
            newest_offers: vec![HashMap::new(); sides.len()],
            ring: Vec::new(),
            in_rings: Bits::new(rows, cols),
        };
        sides.iter().filter(|_| is_search).for_each(|&side| recorder.offered(side, side.root(maze)));
        Ok(recorder)
    }

    /// The wavefront stops at the ring that holds the start, or at one that has no successor.
    fn take_last_ring(&mut self, has_arrived: bool) {
        if has_arrived && !self.ring.is_empty() {
            self.taken(Side::End, self.recording.maze.start);
        } else {
            self.ring(std::iter::empty());
        }
    }

    fn finish(mut self) -> Recording {
        self.recording.sides.iter_mut().for_each(|(_, times)| times.finish());
        self.recording.steps.shrink_to_fit();
        self.recording
    }
}

impl Observer for Recorder {
    fn taken(&mut self, side: Side, cell: Cell) {
        let recording = &mut self.recording;
        let (slot, number, step) = (recording.slot(side), recording.number(cell), recording.last_step() + 1);
        let offer = self.newest_offers[slot].remove(&cell).or(recording.sides[slot].1.first_offer(number));
        let cost = offer.map_or(0, |offer| recording.cost(side, cell, offer));
        if recording.costs.last() != Some(&cost) {
            recording.cost_steps.push(step);
            recording.costs.push(cost);
        }
        recording.steps.push(cell.to_bits() | (side as u32) << 31);
        recording.sides[slot].1.note_taken(number, step);
        self.offers_this_step = 0;
    }

    fn offered(&mut self, side: Side, cell: Cell) {
        let recording = &mut self.recording;
        let (slot, number) = (recording.slot(side), recording.number(cell));
        let stamp = Stamp::new(recording.last_step(), self.offers_this_step);
        self.offers_this_step += 1;
        if !recording.sides[slot].1.note_offer(number, stamp) {
            self.newest_offers[slot].insert(cell, stamp);
        }
    }

    /// A step is one cell, so the old ring is taken cell by cell, each offering its part of the new one.
    fn ring(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.in_rings.set(cell, true));
        let old_ring = std::mem::take(&mut self.ring);
        if old_ring.is_empty() && self.in_rings.count() == 1 {
            self.ring.push(self.recording.maze.end);
        }
        for current in old_ring {
            self.taken(Side::End, current);
            for next in self.recording.maze.moves(current).map(|direction| current.step(direction)) {
                let is_new = self.recording.sides[0].1.first_offer(self.recording.number(next)).is_none();
                if is_new && self.in_rings.get(next) {
                    self.offered(Side::End, next);
                    self.ring.push(next);
                }
            }
        }
    }
}
