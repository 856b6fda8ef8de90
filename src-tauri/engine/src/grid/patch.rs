//! Changing many cells at once, 64 to a word.

use std::ops::Range;
use std::sync::Arc;

use super::{FLOOR, Grid, MAX_COST, WALL};
use crate::search::flood::Flood;
use crate::{Bits, Cell, Progress};

/// Some of the 64 cells of a row from `first` on, whose column is a multiple of 64.
#[derive(Clone, Copy)]
pub struct Strip {
    pub first: Cell,
    pub cells: u64,
}

impl Strip {
    pub fn of(cell: Cell) -> Self {
        Self { first: Cell::new(cell.row(), cell.col() / 64 * 64), cells: 1 << (cell.col() % 64) }
    }

    /// The strips that make up these columns of a row.
    pub fn along(row: usize, cols: Range<usize>) -> impl Iterator<Item = Self> {
        (cols.start / 64 * 64..cols.end).step_by(64).map(move |left| {
            let (before, after) = (cols.start.saturating_sub(left), (left + 64).saturating_sub(cols.end));
            Self { first: Cell::new(row, left), cells: u64::MAX << before & u64::MAX >> after }
        })
    }

    fn each_cell(self) -> impl Iterator<Item = Cell> {
        Bits::ones(self.cells).map(move |bit| self.first.shifted(0, bit))
    }
}

/// New values for some cells. No cell may come twice.
#[derive(Default)]
pub struct Patch(Vec<Run>);

/// Equal strips side by side, so that a row of a rectangle takes a few bytes however long it is.
struct Run {
    first: Cell,
    cells: u64,
    strips: u16,
    value: u8,
}

impl Patch {
    /// A value above [`MAX_COST`] counts as that.
    pub fn push(&mut self, Strip { first, cells }: Strip, value: u8) {
        let value = value.min(MAX_COST);
        let goes_on = |run: &Run| {
            (run.cells, run.value, run.first.shifted(0, 64 * i32::from(run.strips))) == (cells, value, first)
        };
        match self.0.last_mut() {
            Some(run) if goes_on(run) => run.strips += 1,
            _ if cells != 0 => self.0.push(Run { first, cells, strips: 1, value }),
            _ => {}
        }
    }

    pub fn append(&mut self, mut other: Self) {
        self.0.append(&mut other.0);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn cell_count(&self) -> usize {
        self.0.iter().map(|run| run.cells.count_ones() as usize * usize::from(run.strips)).sum()
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.strips().flat_map(|(strip, _)| strip.each_cell())
    }

    /// From the highest row that it changes to the lowest.
    pub fn rows(&self) -> Option<Range<usize>> {
        let rows = self.0.iter().map(|run| run.first.row());
        Some(rows.clone().min()?..rows.max()? + 1)
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    fn strips(&self) -> impl Iterator<Item = (Strip, u8)> {
        self.0.iter().flat_map(|&Run { first, cells, strips, value }| {
            (0..strips.into())
                .map(move |nth: i32| (Strip { first: first.shifted(0, 64 * nth), cells }, value))
        })
    }
}

impl Grid {
    /// Those cells of a strip inside the grid that have this value.
    pub fn holding(&self, Strip { first, cells }: Strip, value: u8) -> u64 {
        let open = self.open.word(self.open.locate(first).0);
        let Some(surcharge) = value.checked_sub(FLOOR) else { return cells & !open };
        let Some(row) = &self.surcharges[first.row()] else {
            return if value == FLOOR { cells & open } else { 0 };
        };
        let mut is_equal = [0; 64];
        is_equal
            .iter_mut()
            .zip(&row[first.col()..])
            .for_each(|(slot, &it)| *slot = u8::from(it == surcharge));
        let eights = is_equal.as_chunks().0;
        cells & open & u64::from_le_bytes(std::array::from_fn(|nth| Bits::pack(eights[nth])))
    }

    /// `seed`, and all the cells of its value that straight steps over such cells lead to.
    pub fn region(&self, seed: Cell) -> Vec<Strip> {
        let Some(value) = self.get(seed) else { return Vec::new() };
        let strips = || (0..self.rows()).flat_map(|row| Strip::along(row, 0..self.cols()));
        let word_of = |strip: Strip| self.open.locate(strip.first).0;
        let mut alike = Bits::new(self.rows(), self.cols());
        strips().for_each(|strip| alike.set_word(word_of(strip), self.holding(strip, value)));
        let mut flood = Flood::over(&alike);
        flood.pour(seed, &Progress::default()).expect("nobody can cancel it");
        let wet = flood.wet_floor();
        strips()
            .map(|strip| Strip { cells: wet.word(word_of(strip)), ..strip })
            .filter(|it| it.cells != 0)
            .collect()
    }

    /// Returns the patch that leads back. All its cells must be inside the grid.
    pub fn apply(&mut self, patch: &Patch) -> Patch {
        let mut back = Patch::default();
        for (mut rest, value) in patch.strips() {
            while let Some(cell) = rest.each_cell().next() {
                let old = self.get(cell).expect("a cell of the grid");
                let alike = Strip { cells: self.holding(rest, old), ..rest };
                self.replace(alike, old, value);
                back.push(alike, old);
                rest.cells ^= alike.cells;
            }
        }
        // Past about a cell a word, it is quicker to turn the whole grid over.
        if patch.cell_count() > self.open.word_count() {
            self.open_by_column = self.open.transposed();
        } else {
            patch.cells().for_each(|cell| self.open_by_column.set(cell.transposed(), self.open.get(cell)));
        }
        back
    }

    /// Leaves `open_by_column` to the caller.
    fn replace(&mut self, Strip { first, cells }: Strip, old: u8, value: u8) {
        self.recount(cells.count_ones() as usize, old, value);
        let (word, _) = self.open.locate(first);
        let open = self.open.word(word);
        self.open.set_word(word, if value == WALL { open & !cells } else { open | cells });
        if value.max(old) > FLOOR {
            let cols = self.cols();
            let row = self.surcharges[first.row()].get_or_insert_with(|| vec![0; cols].into());
            let (slots, surcharge) = (&mut Arc::make_mut(row)[first.col()..], value.saturating_sub(FLOOR));
            match cells {
                u64::MAX => slots[..64].fill(surcharge),
                _ => Bits::ones(cells).for_each(|bit| slots[bit as usize] = surcharge),
            }
        }
    }
}

#[test]
fn a_patch_does_what_setting_each_cell_would_and_leads_back() {
    use rand::{RngExt, SeedableRng};
    let rng = &mut rand_pcg::Pcg64::seed_from_u64(1);
    let assert_same = |a: &Grid, b: &Grid| {
        assert_eq!((a, &a.open_by_column, a.open_count), (b, &b.open_by_column, b.open_count));
    };
    for _ in 0..300 {
        let (rows, cols) = (rng.random_range(1..9), rng.random_range(1..260));
        let (highest, value) = (rng.random_range(1..4), rng.random_range(0..4));
        let before = Grid::from_fn(rows, cols, |_| rng.random_range(0..=highest)).unwrap();
        let (mut grid, mut expected, mut patch) = (before.clone(), before.clone(), Patch::default());
        for row in 0..rng.random_range(1..=rows) {
            let left = rng.random_range(0..cols);
            let run = left..rng.random_range(left..cols) + 1;
            Strip::along(row, run.clone()).for_each(|strip| patch.push(strip, value));
            run.for_each(|col| _ = expected.set((row, col), value).unwrap());
        }
        let back = grid.apply(&patch);
        assert_same(&grid, &expected);
        grid.apply(&back);
        assert_same(&grid, &before);
    }
}
