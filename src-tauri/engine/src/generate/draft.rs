//! The grid being made. It tells the observer and shows progress, so that the generators need not.

use super::Recipe;
use crate::search::run::{Observer, Side};
use crate::{Bits, Cell, Grid, Progress, Result, WALL};

const STEPS_PER_REPORT: usize = 4096;

pub struct Draft<'a, O> {
    pub rows: usize,
    pub cols: usize,
    /// How many steps the whole work takes.
    pub steps: usize,
    done: usize,
    since_report: usize,
    open: Bits,
    progress: &'a Progress,
    observer: &'a mut O,
}

impl<'a, O: Observer> Draft<'a, O> {
    pub fn new(
        &Recipe { kind, rows, cols, .. }: &Recipe,
        progress: &'a Progress,
        observer: &'a mut O,
    ) -> Self {
        let open = if kind.blank() == WALL { Bits::new(rows, cols) } else { Bits::filled(rows, cols) };
        Self { rows, cols, steps: rows * cols, done: 0, since_report: 0, open, progress, observer }
    }

    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.get(cell)
    }

    #[inline]
    pub fn set_open(&mut self, cell: Cell, open: bool) {
        if self.is_open(cell) != open {
            self.open.set(cell, open);
            self.show(cell);
        }
    }

    pub fn show(&mut self, cell: Cell) {
        self.observer.taken(Side::Start, cell);
    }

    /// Counts finished steps; 0 for work that gets no nearer the end. Fails once cancelled.
    #[inline]
    pub fn advance(&mut self, steps: usize) -> Result<()> {
        self.done += steps;
        self.since_report += steps.max(1);
        if self.since_report < STEPS_PER_REPORT {
            return Ok(());
        }
        self.since_report = 0;
        self.progress.report(self.done, self.steps)
    }

    pub fn into_grid(self) -> Grid {
        Grid::from_open(self.open)
    }
}
