//! Water that spreads over the floor, 64 cells of a row at a time, and can be let through walls.

use std::collections::VecDeque;

use crate::leg::Leg;
use crate::{Bits, Cell, Diagonal, Progress, Result};

/// A cell's *depth* is the number of walls that the water passed to wet it, its own included.
pub struct Flood<'a> {
    open: &'a Bits,
    pub is_diagonal: bool,
    /// The walls of the shore count as wet.
    dry: Bits,
    /// The two lowest bits of each wet cell's depth, which is enough to compare neighbours.
    depth_bits: [Bits; 2],
    pub depth: usize,
    frontier: Patches,
    /// The walls that the water touches and has not yet passed.
    pub shore: Patches,
    pub wet_count: usize,
}

impl<'a> Flood<'a> {
    pub fn new(leg: &'a Leg<'a>) -> Self {
        // Under the other rules, a diagonal move has a free cell beside it, so two straight moves do as well.
        Self { is_diagonal: leg.diagonal == Diagonal::Always, ..Self::over(leg.grid.open()) }
    }

    /// Water that takes only straight steps, over the cells that are set in `open`.
    pub fn over(open: &'a Bits) -> Self {
        let (rows, cols) = (open.rows(), open.cols());
        Self {
            open,
            is_diagonal: false,
            dry: Bits::filled(rows, cols),
            depth_bits: [Bits::new(rows, cols), Bits::new(rows, cols)],
            depth: 0,
            frontier: Patches::new(open),
            shore: Patches::new(open),
            wet_count: 0,
        }
    }

    /// Wets all the floor that is joined to `source`.
    pub fn pour(&mut self, source: Cell, progress: &Progress) -> Result<()> {
        let (word, bit) = self.open.locate(source);
        self.frontier.insert(word, bit);
        self.spread(progress)
    }

    /// Lets the water through every wall of the shore.
    pub fn breach(&mut self, progress: &Progress) -> Result<()> {
        std::mem::swap(&mut self.frontier, &mut self.shore);
        self.depth += 1;
        self.spread(progress)
    }

    pub fn is_wet(&self, cell: Cell) -> bool {
        !self.dry.get(cell)
    }

    pub fn wet_floor(&self) -> Bits {
        let mut cells = self.open.clone();
        (0..cells.word_count())
            .for_each(|word| cells.set_word(word, cells.word(word) & !self.dry.word(word)));
        cells
    }

    /// The wet cells of a word that lie at this depth, or a multiple of four from it.
    pub fn at_depth(&self, word: usize, depth: usize) -> u64 {
        let agree =
            |place: usize| self.depth_bits[place].word(word) ^ if depth >> place & 1 == 1 { 0 } else { !0 };
        !self.dry.word(word) & agree(0) & agree(1)
    }

    fn spread(&mut self, progress: &Progress) -> Result<()> {
        let (row, cell_count) = (self.open.row_pitch() / 64, self.open.rows() * self.open.cols());
        for turn in 0_usize.. {
            let Some((word, seeds)) = self.frontier.pop() else { break };
            if turn.is_multiple_of(4096) {
                progress.report(self.wet_count, cell_count)?;
            }
            let floor = runs_holding(seeds, self.open.word(word));
            self.wet(word, floor, self.depth);
            let cells = seeds | floor;
            self.touch_sideways(word, cells);
            for next in [word - row, word + row] {
                if self.is_diagonal { self.touch_sideways(next, cells) } else { self.touch(next, cells) }
            }
        }
        Ok(())
    }

    /// Touches these cells, and those to their left and right.
    #[inline(always)]
    fn touch_sideways(&mut self, word: usize, cells: u64) {
        self.touch(word, cells | cells << 1 | cells >> 1);
        self.touch(word - 1, cells << 63);
        self.touch(word + 1, cells >> 63);
    }

    #[inline(always)]
    fn touch(&mut self, word: usize, cells: u64) {
        let cells = cells & self.dry.word(word);
        if cells != 0 {
            let walls = cells & !self.open.word(word);
            self.frontier.insert(word, cells ^ walls);
            self.shore.insert(word, walls);
            self.wet(word, walls, self.depth + 1);
        }
    }

    #[inline(always)]
    fn wet(&mut self, word: usize, cells: u64, depth: usize) {
        let dry = self.dry.word(word);
        self.wet_count += (cells & dry).count_ones() as usize;
        self.dry.set_word(word, dry & !cells);
        for (place, bits) in self.depth_bits.iter_mut().enumerate() {
            if depth >> place & 1 == 1 {
                bits.set_word(word, bits.word(word) | cells);
            }
        }
    }
}

/// The runs of ones in `floor` that hold any of the `seeds`. Adding a seed carries to the end of its run.
fn runs_holding(seeds: u64, floor: u64) -> u64 {
    let onwards = |seeds: u64, floor: u64| ((floor.wrapping_add(seeds & floor) ^ floor) | seeds) & floor;
    onwards(seeds, floor) | onwards(seeds.reverse_bits(), floor.reverse_bits()).reverse_bits()
}

/// A set of cells, with a queue of the words that hold any.
pub struct Patches {
    cells: Vec<u64>,
    words: VecDeque<u32>,
}

impl Patches {
    fn new(layout: &Bits) -> Self {
        Self { cells: vec![0; layout.word_count()], words: VecDeque::new() }
    }

    #[inline(always)]
    fn insert(&mut self, word: usize, cells: u64) {
        if self.cells[word] == 0 && cells != 0 {
            self.words.push_back(word as u32);
        }
        self.cells[word] |= cells;
    }

    /// Takes out the word that has waited longest, with its cells.
    pub fn pop(&mut self) -> Option<(usize, u64)> {
        let word = self.words.pop_front()? as usize;
        Some((word, std::mem::take(&mut self.cells[word])))
    }
}
