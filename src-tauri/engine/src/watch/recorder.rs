//! Making a recording, by observing the engine's own loops.

use std::collections::HashMap;
use std::sync::Arc;

use super::recording::{Recording, Round, Subject};
use super::times::{OfferTime, Times};
use crate::generate::{Recipe, generate_observed};
use crate::leg::Leg;
use crate::search::cost::Cost;
use crate::search::journey::Journey;
use crate::search::order::Arrange;
use crate::search::run::{Observer, Run};
use crate::search::searcher::Searcher;
use crate::search::{Algorithm, Options, Side, Turn};
use crate::{Bits, Cell, Error, Grid, Prepared, Progress, Query, Result};

impl Recording {
    /// Records the search of a query's first leg. Where `auto` would use the wavefront, it shows the queue that
    /// finds the same path. For a wide unit, [`grid`](Self::grid) is where it can stand.
    pub fn of_search(
        grid: &Arc<Grid>,
        query: &Query,
        options: &Options,
        progress: &Progress,
    ) -> Result<Self> {
        let ground = &ground(grid, query, options)?;
        let leg = first_leg(ground, query, progress)?;
        let options = match options.resolve(grid, query.rules) {
            it if it.algorithm == Algorithm::Wavefront && options.algorithm == Algorithm::Auto => {
                it.applied_to(Algorithm::Bfs)
            }
            resolved => resolved,
        };
        let query = Query::new(leg.start, leg.end).diagonal(leg.diagonal);
        let mut recorder = Recorder::new(ground, &leg, Subject::Search(options));
        let mut prepared = Prepared::new(ground).with_progress(progress);
        let search = prepared.observe(&query, options, &mut recorder)?;
        recorder.take_last_ring(search.route.is_some());
        let mut recording = recorder.finish();
        recording.report = Some(prepared.judge(&query, &search)?);
        recording.route = search.route;
        Ok(recording)
    }

    /// Records the cost from the query's start of every cell that can be reached.
    pub fn of_distances(grid: &Arc<Grid>, query: &Query, progress: &Progress) -> Result<Self> {
        let grid = &ground(grid, query, &Options::default())?;
        let leg = first_leg(grid, query, progress)?;
        let bfs = Options::from(Algorithm::Bfs);
        let options = if bfs.is_exact(grid, query.rules) { bfs } else { Algorithm::Dijkstra.into() };
        let mut recorder = Recorder::new(grid, &leg, Subject::Search(options));
        Searcher::default().spread(&leg, &options, &mut Run::new(&leg, &mut recorder, progress))?;
        Ok(recorder.finish())
    }

    /// Records a generator. The new maze is [`grid`](Self::grid).
    pub fn of_generator(recipe: &Recipe, progress: &Progress) -> Result<Self> {
        check_size(recipe.rows, recipe.cols)?;
        let blank = Arc::new(Grid::new(recipe.rows, recipe.cols)?);
        let leg = first_leg(&blank, &Query::across(&blank), progress)?;
        let mut recorder = Recorder::new(&blank, &leg, Subject::Generator { blank: recipe.kind.blank() });
        let grid = generate_observed(recipe, progress, &mut recorder)?.into();
        Ok(Self { grid, ..recorder.finish() })
    }
}

/// Where the unit can stand. Refuses what cannot be recorded.
fn ground(grid: &Arc<Grid>, query: &Query, options: &Options) -> Result<Arc<Grid>> {
    check_size(grid.rows(), grid.cols())?;
    query.check(grid)?;
    if query.rules.counts_turns() || query.rules.any_angle {
        return Err(Error::RulesNotWatchable);
    }
    query.rules.check(grid, options)?;
    Ok(if query.rules.is_wide() { grid.standable(query.rules)?.into() } else { grid.clone() })
}

fn first_leg<'a>(ground: &'a Grid, query: &Query, progress: &Progress) -> Result<Leg<'a>> {
    let journey = Journey::plan(ground, query, progress)?;
    if let Some(cell) = journey.no_room {
        return Err(Error::NoRoom { cell });
    }
    Ok(Searcher::default().legs(ground, &journey.query, progress)?.next().expect("a query has a leg"))
}

/// Refuses a grid that is too large to record.
pub fn check_size(rows: usize, cols: usize) -> Result<()> {
    if rows.saturating_mul(cols) > 4096 * 4096 { Err(Error::TooLargeToWatch) } else { Ok(()) }
}

struct Recorder {
    recording: Recording,
    offers_this_step: u32,
    /// For each side, the newest time of the cells that had several offers.
    newest_offers: Vec<HashMap<Cell, OfferTime>>,
    /// The wavefront's latest ring, and the cells of all its rings.
    ring: Vec<Cell>,
    in_rings: Bits,
}

impl Recorder {
    fn new(grid: &Arc<Grid>, leg: &Leg, subject: Subject) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let mut recording = Recording {
            grid: grid.clone(),
            ends: [leg.start, leg.end],
            diagonal: leg.diagonal,
            subject,
            steps: Vec::new(),
            cost_steps: Vec::new(),
            costs: Vec::new(),
            sides: Vec::new(),
            rounds: Vec::new(),
            turns: Vec::new(),
            route: None,
            report: None,
        };
        let sides = recording.algorithm().map_or(&[Side::Start][..], |algorithm| algorithm.nature().sides);
        recording.sides = sides.iter().map(|&side| (side, Times::new(rows * cols))).collect();
        let is_search = recording.algorithm().is_some();
        let mut recorder = Self {
            recording,
            offers_this_step: 0,
            newest_offers: vec![HashMap::new(); sides.len()],
            ring: Vec::new(),
            in_rings: Bits::new(rows, cols),
        };
        sides.iter().filter(|_| is_search).for_each(|&side| recorder.offered(side, side.root(leg)));
        recorder
    }

    /// The wavefront stops at the ring that holds the start, or at one that has no successor.
    fn take_last_ring(&mut self, has_arrived: bool) {
        if has_arrived && !self.ring.is_empty() {
            self.taken(Side::End, self.recording.leg().start);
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
        // A search's cell counts as visited from its first time. A generator's last touch is what stays.
        if recording.algorithm().is_none() || recording.sides[slot].1.taken(number).is_none() {
            recording.sides[slot].1.note_taken(number, step);
        }
        self.offers_this_step = 0;
    }

    fn offered(&mut self, side: Side, cell: Cell) {
        let recording = &mut self.recording;
        let (slot, number) = (recording.slot(side), recording.number(cell));
        let time = OfferTime::new(recording.last_step(), self.offers_this_step);
        self.offers_this_step += 1;
        if !recording.sides[slot].1.note_offer(number, time) {
            self.newest_offers[slot].insert(cell, time);
        }
    }

    fn turned(&mut self, turn: Turn) {
        self.recording.turns.push(turn);
    }

    fn restarted(&mut self, bound: Option<Cost>) {
        self.recording.rounds.push(Round { first_step: self.recording.last_step() + 1, bound });
    }

    /// A step is one cell, so the old ring is taken cell by cell, each offering its part of the new one.
    fn ring(&mut self, cells: impl Iterator<Item = Cell>) {
        cells.for_each(|cell| self.in_rings.set(cell, true));
        let old_ring = std::mem::take(&mut self.ring);
        if old_ring.is_empty() && self.in_rings.count() == 1 {
            self.ring.push(self.recording.leg().end);
        }
        let order = self.recording.options().unwrap_or_default().order;
        for current in old_ring {
            self.taken(Side::End, current);
            for next in
                order.arrange(self.recording.leg().moves(current)).map(|direction| current.step(direction))
            {
                let is_new = self.recording.sides[0].1.first_offer(self.recording.number(next)).is_none();
                if is_new && self.in_rings.get(next) {
                    self.offered(Side::End, next);
                    self.ring.push(next);
                }
            }
        }
    }
}
