//! The state of a recorded search after one step, in numbers.

use std::collections::BinaryHeap;

use serde::Serialize;
use ts_rs::TS;

use super::event::Event;
use super::recording::Recording;
use super::times::{OfferTime, Times};
use crate::Cell;
use crate::draw::Viewport;
use crate::search::cost::{Cost, in_steps};
use crate::search::ranking::Ranking;
use crate::search::{Algorithm, Options, Order, Side, Ties};

/// What a search knows of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Node {
    pub cell: Cell,
    pub side: Side,
    pub parent: Option<Cell>,
    /// The cost from its side's root. A queue and a stack count steps.
    pub g: f64,
    /// The estimate of what is left, for a search that makes one. No weight is in it.
    pub h: Option<f64>,
    /// The priority, g + weight × h, for a search that adds the two.
    pub f: Option<f64>,
    pub weight: f64,
}

impl Node {
    /// What a priority queue ranks it by: f, or else greedy's h, or else Dijkstra's g.
    pub fn priority(&self) -> f64 {
        self.f.or(self.h).unwrap_or(self.g)
    }
}

/// Some cells: the first of them, and how many there are.
#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct Waiting {
    pub first: Vec<Node>,
    pub count: usize,
}

#[derive(Debug, Default, PartialEq, Serialize, TS)]
pub struct Moment {
    pub step: u32,
    pub event: Event,
    pub taken: Option<Node>,
    /// The cells that this step put in the frontier, and those there that it gave a new parent.
    pub added: Waiting,
    pub improved: Waiting,
    /// For each side, in the order in which they would be taken.
    pub frontiers: Vec<Waiting>,
}

impl Recording {
    /// The state after `step`, with at most `listed` cells in each list.
    pub fn moment(&self, step: u32, listed: usize) -> Moment {
        let step = step.min(self.last_step());
        let taken = self.taken_node(step);
        let mut moment = Moment { step, event: self.event(step), taken, ..Moment::default() };
        if self.order() == Some(Order::None) {
            return Moment { frontiers: vec![Waiting::default()], ..moment };
        }
        for (side, times) in &self.sides {
            let ranking = self.ranking(*side);
            let [mut frontier, mut added, mut improved] = [(); 3].map(|()| Shortlist::new(listed));
            for number in self.candidates(times, step, listed) {
                let offer = times.offer_at(number, step).expect("a waiting cell was offered");
                frontier.add((self.rank(*side, times, ranking.as_ref(), number, offer), number, offer));
                if step > 0 && offer.step() == step {
                    let list =
                        if times.first_offer(number) == Some(offer) { &mut added } else { &mut improved };
                    list.add(([0, offer.to_bits().into(), 0], number, offer));
                }
            }
            moment
                .frontiers
                .push(Waiting { count: times.waiting_count(step), ..frontier.finish(self, *side) });
            if taken.is_some_and(|taken| taken.side == *side) {
                (moment.added, moment.improved) = (added.finish(self, *side), improved.finish(self, *side));
            }
        }
        moment
    }

    /// Each cell taken, the end included.
    pub fn trace(&self) -> impl Iterator<Item = Node> {
        (1..=self.last_step()).filter_map(|step| self.taken_node(step))
    }

    /// The cells in view that the search has seen by `step`.
    pub fn nodes(&self, step: u32, view: &Viewport) -> Vec<Node> {
        view.cells().filter_map(|cell| self.node(step, cell)).collect()
    }

    /// What the search knows of a cell after `step`. Where both sides have seen it, the start's counts.
    pub fn node(&self, step: u32, cell: Cell) -> Option<Node> {
        self.sides.iter().find_map(|(side, _)| self.node_of_side(*side, step, cell))
    }

    pub(super) fn node_of_side(&self, side: Side, step: u32, cell: Cell) -> Option<Node> {
        let number = self.grid.contains(cell).then(|| self.number(cell))?;
        let (times, step) = (&self.sides[self.slot(side)].1, step.min(self.last_step()));
        let offer = times.offer_at(number, step)?;
        let is_known = match self.algorithm() {
            _ if offer.step() == 0 => true,
            Some(Algorithm::IdaStar) => offer.step() >= self.round(step).first_step,
            _ => self.order() != Some(Order::None) || !times.is_waiting(number, step),
        };
        is_known.then(|| self.offered_node(side, cell, offer))
    }

    pub(super) fn taken_node(&self, step: u32) -> Option<Node> {
        let (side, cell) = self.taken(step)?;
        let unoffered = || self.offered_node(side, cell, OfferTime::new(0, 0));
        Some(self.node_of_side(side, step, cell).unwrap_or_else(unoffered))
    }

    /// Waiting cells, among them the `listed` next ones and all that `step` offered.
    fn candidates(&self, times: &Times, step: u32, listed: usize) -> Vec<usize> {
        if self.order() != Some(Order::Stack) || step == 0 {
            return times.waiting(step).collect();
        }
        // A stack can hold half the grid. From its top down, it holds the offers of the way back.
        let mut top = Vec::new();
        for (offered_at, cell) in self.ancestry(step) {
            let neighbours = self.leg().moves(cell).map(|direction| self.number(cell.step(direction)));
            top.extend(neighbours.filter(|&number| {
                times.is_waiting(number, step)
                    && times.offer_at(number, step).is_some_and(|offer| offer.step() == offered_at)
            }));
            if top.len() >= listed {
                break;
            }
        }
        top
    }

    fn offered_node(&self, side: Side, cell: Cell, offer: OfferTime) -> Node {
        let cost = self.cost(side, cell, offer);
        let (g, priority) = (in_steps(cost), self.ranking(side).map(|it| in_steps(it.priority(cell, cost))));
        let (h, f) = match self.algorithm() {
            Some(Algorithm::Greedy) => (priority, None),
            Some(Algorithm::Astar | Algorithm::Jps | Algorithm::IdaStar) => {
                (self.plain_estimate(side, cell).map(in_steps), priority)
            }
            // Its priorities are doubled, to stay whole.
            Some(Algorithm::BidirectionalAstar) => (priority.map(|f| f / 2.0 - g), priority.map(|f| f / 2.0)),
            _ => (None, None),
        };
        let weight = self.report.map_or(1.0, |report| report.weight);
        Node { cell, side, parent: self.parent(offer), g, h, f, weight }
    }

    /// Before any weight.
    fn plain_estimate(&self, side: Side, cell: Cell) -> Option<Cost> {
        Some(Ranking::new(&self.leg(), &Options { weight: 1.0, ..self.options()? }, side).estimate(cell))
    }

    fn ranking(&self, side: Side) -> Option<Ranking> {
        let is_ranked = |it: &Options| it.algorithm.uses_ties() || it.algorithm == Algorithm::IdaStar;
        Some(Ranking::new(&self.leg(), &self.options().filter(is_ranked)?, side))
    }

    /// Cells leave the frontier in the order of these keys.
    fn rank(
        &self,
        side: Side,
        times: &Times,
        ranking: Option<&Ranking>,
        number: usize,
        offer: OfferTime,
    ) -> Rank {
        let taken = times.taken(number).unwrap_or(u32::MAX).into();
        if self.order() == Some(Order::Queue) {
            return [taken, offer.to_bits().into(), 0];
        }
        let priority = ranking.map_or(0, |ranking| {
            let cell = self.cell(number);
            ranking.priority(cell, self.cost(side, cell, offer))
        });
        let age = match self.options().filter(|it| it.algorithm.uses_ties() && it.ties == Ties::Oldest) {
            None => !offer.to_bits(),
            // A cheaper way does not change greedy's priority, so the cell keeps its place.
            Some(it) if it.algorithm == Algorithm::Greedy => {
                times.first_offer(number).unwrap_or(offer).to_bits()
            }
            Some(_) => offer.to_bits(),
        };
        [priority, age.into(), taken]
    }
}

type Rank = [u64; 3];

/// Keeps the least few of many entries.
struct Shortlist {
    least: BinaryHeap<(Rank, usize, OfferTime)>,
    limit: usize,
    count: usize,
}

impl Shortlist {
    fn new(limit: usize) -> Self {
        Self { least: BinaryHeap::new(), limit, count: 0 }
    }

    fn add(&mut self, entry: (Rank, usize, OfferTime)) {
        self.count += 1;
        if self.least.len() < self.limit {
            self.least.push(entry);
        } else if let Some(mut greatest) = self.least.peek_mut().filter(|greatest| entry < **greatest) {
            *greatest = entry;
        }
    }

    fn finish(self, recording: &Recording, side: Side) -> Waiting {
        let node = |(_, number, offer)| recording.offered_node(side, recording.cell(number), offer);
        Waiting { first: self.least.into_sorted_vec().into_iter().map(node).collect(), count: self.count }
    }
}
