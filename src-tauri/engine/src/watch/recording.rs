//! All that a search or a generator did, and the simple questions about it.

use std::sync::Arc;

use super::Event;
use super::times::{OfferTime, Times};
use crate::leg::Leg;
use crate::search::cost::{Cost, STRAIGHT, in_steps, length};
use crate::search::{Algorithm, Options, Order, Report, Side, Turn};
use crate::{Cell, Diagonal, Direction, Grid, Route};

pub(super) enum Subject {
    Search(Options),
    /// The value of each cell before the generator sets it.
    Generator {
        blank: u8,
    },
}

/// The steps from one start at the root to the next. Only IDA* has more than one round, or a bound.
#[derive(Clone, Copy)]
pub(super) struct Round {
    pub first_step: u32,
    pub bound: Option<Cost>,
}

pub struct Recording {
    pub(super) grid: Arc<Grid>,
    pub(super) ends: [Cell; 2],
    pub(super) diagonal: Diagonal,
    pub(super) subject: Subject,
    /// For each step, its cell's bits, and its side in the top bit.
    pub(super) steps: Vec<u32>,
    /// The steps at which the taken cell's cost differs from the one before, and those costs.
    pub(super) cost_steps: Vec<u32>,
    pub(super) costs: Vec<Cost>,
    pub(super) sides: Vec<(Side, Times)>,
    pub(super) rounds: Vec<Round>,
    /// How the wall follower left each step's cell.
    pub(super) turns: Vec<Turn>,
    pub(super) route: Option<Route>,
    pub(super) report: Option<Report>,
}

impl Recording {
    pub fn grid(&self) -> &Arc<Grid> {
        &self.grid
    }

    /// The start and the end.
    pub fn ends(&self) -> [Cell; 2] {
        self.ends
    }

    pub(super) fn leg(&self) -> Leg<'_> {
        Leg { grid: &self.grid, start: self.ends[0], end: self.ends[1], diagonal: self.diagonal }
    }

    /// Step 0 is the state before anything is taken.
    pub fn last_step(&self) -> u32 {
        self.steps.len() as u32
    }

    /// What a search came to.
    pub fn report(&self) -> Option<Report> {
        self.report
    }

    /// A generator has no frontier.
    pub fn order(&self) -> Option<Order> {
        Some(self.algorithm()?.nature().frontier)
    }

    pub fn sides(&self) -> Vec<Side> {
        self.sides.iter().map(|(side, _)| *side).collect()
    }

    /// The highest cost of any taken cell, for a search that takes them in order of cost.
    pub fn farthest(&self) -> f64 {
        self.costs.last().map_or(0.0, |&cost| in_steps(cost))
    }

    /// The memory that it takes at most.
    pub fn bytes(&self) -> usize {
        let times: usize = self.sides.iter().map(|(_, times)| times.bytes()).sum();
        let costs = size_of_val(&self.cost_steps[..]) + size_of_val(&self.costs[..]);
        let walk = size_of_val(&self.rounds[..]) + size_of_val(&self.turns[..]);
        size_of_val(&self.steps[..])
            + walk
            + costs
            + times
            + self.route.as_ref().map_or(0, |it| size_of_val(it.waypoints()))
    }

    /// The cell that a step took.
    pub fn taken(&self, step: u32) -> Option<(Side, Cell)> {
        let bits = *self.steps.get(step.checked_sub(1)? as usize)?;
        Some((Side::BOTH[bits as usize >> 31], cell_of(bits)))
    }

    pub(super) fn round(&self, step: u32) -> Round {
        let begun = &self.rounds[..self.rounds.partition_point(|round| round.first_step <= step)];
        begun.last().copied().unwrap_or(Round { first_step: 1, bound: None })
    }

    /// The cells that the round of `step` has taken by then.
    pub(super) fn taken_in_round(&self, step: u32) -> impl Iterator<Item = Cell> {
        self.steps[self.round(step).first_step as usize - 1..step as usize].iter().map(|&bits| cell_of(bits))
    }

    /// The way from its side's root to the cell that `step` took or, at the last step, the path.
    pub fn line(&self, step: u32) -> Vec<Cell> {
        let mut line = Vec::new();
        self.along_line(step, |cell| line.push(cell));
        if step < self.last_step() {
            line.reverse();
        }
        line
    }

    /// Visits the path from its start, or else the way back from the cell that `step` took.
    pub(super) fn along_line(&self, step: u32, mut visit: impl FnMut(Cell)) {
        if step >= self.last_step() {
            return self.route.iter().flat_map(Route::cells).for_each(visit);
        }
        let way = || self.ancestry(step).map(|(_, cell)| cell);
        match self.algorithm() {
            None => {}
            Some(Algorithm::Jps) => {
                for (child, parent) in way().zip(way().skip(1)) {
                    let jump: Vec<_> = self.route(parent, child).collect();
                    jump.into_iter().rev().for_each(|(_, cell)| visit(cell));
                }
                way().last().into_iter().for_each(visit);
            }
            // A filled cell is on no way.
            Some(_) if self.event(step) == Event::Fill => {}
            Some(_) => way().for_each(visit),
        }
    }

    /// The cell that made an offer. The root's comes from nowhere.
    pub(super) fn parent(&self, offer: OfferTime) -> Option<Cell> {
        self.taken(offer.step()).map(|(_, cell)| cell)
    }

    /// The steps that took the cells of the way back: `step` itself, its parent's, and so on to the root's.
    pub(super) fn ancestry(&self, step: u32) -> impl Iterator<Item = (u32, Cell)> {
        let parent_step = move |child: u32| {
            let (side, cell) = self.taken(child)?;
            Some(self.sides[self.slot(side)].1.offer_at(self.number(cell), child)?.step())
        };
        let run_to = move |last: u32| (last > 0).then(|| self.run_start(last)..last + 1);
        let runs = std::iter::successors(run_to(step), move |run| run_to(parent_step(run.start)?));
        runs.flat_map(Iterator::rev).map(|step| (step, cell_of(self.steps[step as usize - 1])))
    }

    /// The first of the steps up to `last` that plainly took a child of the cell before. A stack takes
    /// any neighbour as a child, which spares most look-ups on a way back that can fill the grid.
    fn run_start(&self, last: u32) -> u32 {
        if self.order() != Some(Order::Stack) {
            return last;
        }
        let is_apart = |pair: &[u32]| cell_of(pair[0]).steps_to(cell_of(pair[1])) != 1;
        self.steps[..last as usize].windows(2).rposition(is_apart).map_or(1, |pair| pair as u32 + 2)
    }

    /// The cost from its side's root that an offer gave a cell. A queue and a stack count steps.
    pub(super) fn cost(&self, side: Side, cell: Cell, offer: OfferTime) -> Cost {
        let Some(parent) = self.parent(offer) else { return 0 };
        let so_far = self.costs[self.cost_steps.partition_point(|&step| step <= offer.step()) - 1];
        if self.order() != Some(Order::Priority) && self.algorithm() != Some(Algorithm::IdaStar) {
            return so_far + STRAIGHT;
        }
        let entered = if side == Side::Start { cell } else { parent };
        let length: Cost = self.route(parent, cell).map(|(direction, _)| length(direction)).sum();
        so_far + length * Cost::from(self.grid.cost(entered))
    }

    /// The moves from a parent to its child, with the cells they enter: one, or a jump's sweep and scan.
    pub(super) fn route(&self, parent: Cell, child: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        let has_diagonals = self.diagonal != Diagonal::Never;
        let mut cell = parent;
        std::iter::from_fn(move || {
            let (down, right) = cell.offset_to(child);
            let offset = (down.signum(), if down == 0 || has_diagonals { right.signum() } else { 0 });
            let direction = Direction::ALL.into_iter().find(|direction| direction.offset() == offset)?;
            cell = cell.step(direction);
            Some((direction, cell))
        })
    }

    pub(super) fn options(&self) -> Option<Options> {
        match self.subject {
            Subject::Search(options) => Some(options),
            Subject::Generator { .. } => None,
        }
    }

    pub(super) fn algorithm(&self) -> Option<Algorithm> {
        Some(self.options()?.algorithm)
    }

    /// Where a side's times are in `sides`. A search from one end has only those.
    pub(super) fn slot(&self, side: Side) -> usize {
        usize::from(self.sides[0].0 != side)
    }

    pub(super) fn number(&self, cell: Cell) -> usize {
        cell.row() * self.grid.cols() + cell.col()
    }

    pub(super) fn cell(&self, number: usize) -> Cell {
        Cell::new(number / self.grid.cols(), number % self.grid.cols())
    }
}

/// The cell in an entry of [`Recording::steps`].
fn cell_of(bits: u32) -> Cell {
    Cell::from_bits(bits << 1 >> 1)
}
