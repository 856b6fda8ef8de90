//! When each cell entered and left the frontier of one side of a search.

use std::ops::Range;

/// When an offer was made: the step, and its place among that step's offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct OfferTime(u32);

impl OfferTime {
    const PLACES: u32 = 32;

    /// The root is offered at step 0. Only JPS can run out of places, and its later offers share the last.
    pub fn new(step: u32, place: u32) -> Self {
        Self((step + 1) * Self::PLACES + place.min(Self::PLACES - 1))
    }

    /// A number that is larger for a later time.
    pub fn to_bits(self) -> u32 {
        self.0
    }

    pub fn step(self) -> u32 {
        self.0 / Self::PLACES - 1
    }
}

/// Zero, so that the cells that a search never sees take no memory.
const NEVER: u32 = 0;
/// Set beside a cell's first time if later ones follow.
const HAS_LATER: u32 = 1 << 31;
const BLOCK: usize = 64;

/// Cells are numbered in reading order, and steps from 1.
#[derive(Default)]
pub struct Times {
    first_offers: Vec<u32>,
    later_offers: Vec<(u32, OfferTime)>,
    taken: Vec<u32>,
    /// For each block of cells, the steps during which any of them is in the frontier.
    active: Vec<Range<u32>>,
}

impl Times {
    pub fn new(cell_count: usize) -> Self {
        Self { first_offers: vec![NEVER; cell_count], taken: vec![NEVER; cell_count], ..Self::default() }
    }

    /// Says whether this is the cell's first offer.
    pub fn note_offer(&mut self, cell: usize, time: OfferTime) -> bool {
        let is_first = self.first_offers[cell] == NEVER;
        if is_first {
            self.first_offers[cell] = time.0;
        } else {
            self.first_offers[cell] |= HAS_LATER;
            self.later_offers.push((cell as u32, time));
        }
        is_first
    }

    pub fn note_taken(&mut self, cell: usize, step: u32) {
        self.taken[cell] = step;
    }

    /// Makes the times ready for [`offer_at`](Self::offer_at) and [`waiting`](Self::waiting).
    pub fn finish(&mut self) {
        self.later_offers.sort_unstable();
        let cell_count = self.taken.len();
        let active = |first: usize| {
            let waits = (first..cell_count.min(first + BLOCK)).filter_map(|cell| self.wait(cell));
            waits.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or_default()
        };
        self.active = (0..cell_count).step_by(BLOCK).map(active).collect();
    }

    pub fn first_offer(&self, cell: usize) -> Option<OfferTime> {
        Some(self.first_offers[cell] & !HAS_LATER).filter(|&time| time != NEVER).map(OfferTime)
    }

    /// The offer that a cell holds after `step`.
    pub fn offer_at(&self, cell: usize, step: u32) -> Option<OfferTime> {
        let first = self.first_offer(cell).filter(|first| first.step() <= step)?;
        if self.first_offers[cell] & HAS_LATER == 0 {
            return Some(first);
        }
        let after =
            self.later_offers.partition_point(|&offer| offer < (cell as u32, OfferTime::new(step + 1, 0)));
        let latest = self.later_offers[..after].last().filter(|offer| offer.0 == cell as u32);
        Some(latest.map_or(first, |offer| offer.1))
    }

    pub fn taken(&self, cell: usize) -> Option<u32> {
        Some(self.taken[cell]).filter(|&step| step != NEVER)
    }

    /// The earliest step that took any of these cells.
    pub fn first_taken(&self, cells: [usize; 4]) -> Option<u32> {
        // Wrapping makes `NEVER` the latest, with no branch to mispredict on each pixel of a maze.
        cells.iter().fold(u32::MAX, |first, &cell| first.min(self.taken[cell].wrapping_sub(1))).checked_add(1)
    }

    pub fn is_waiting(&self, cell: usize, step: u32) -> bool {
        is_waiting(self.first_offers[cell], self.taken[cell], step)
    }

    pub fn waiting_count(&self, step: u32) -> usize {
        let count = |block: Range<usize>| {
            let times = self.first_offers[block.clone()].iter().zip(&self.taken[block]);
            times.map(|(&offer, &taken)| u32::from(is_waiting(offer, taken, step))).sum::<u32>() as usize
        };
        self.active_blocks(step).map(count).sum()
    }

    /// The frontier after `step`, in reading order.
    pub fn waiting(&self, step: u32) -> impl Iterator<Item = usize> {
        self.active_blocks(step).flatten().filter(move |&cell| self.is_waiting(cell, step))
    }

    fn active_blocks(&self, step: u32) -> impl Iterator<Item = Range<usize>> {
        let blocks = self.active.iter().enumerate().filter(move |(_, active)| active.contains(&step));
        blocks.map(|(block, _)| block * BLOCK..self.taken.len().min((block + 1) * BLOCK))
    }

    pub fn bytes(&self) -> usize {
        2 * size_of_val(&self.taken[..]) + size_of_val(&self.later_offers[..]) + size_of_val(&self.active[..])
    }

    /// The steps after which a cell is in the frontier.
    fn wait(&self, cell: usize) -> Option<Range<u32>> {
        Some(self.first_offer(cell)?.step()..self.taken(cell).unwrap_or(u32::MAX))
    }
}

/// Wrapping makes `NEVER` later than any step.
fn is_waiting(first_offer: u32, taken: u32, step: u32) -> bool {
    let offered = ((first_offer & !HAS_LATER) / OfferTime::PLACES).wrapping_sub(1);
    (offered <= step) & (step <= taken.wrapping_sub(1))
}
