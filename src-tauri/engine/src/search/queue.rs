//! A priority queue that is quick when new priorities lie a little above the last one taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::Cost;
use super::order::Ties;
use crate::Cell;

const BUCKETS: usize = 1024;
/// An emptied bucket keeps room for this many entries, or in time each would hold the largest frontier.
const KEPT_ROOM: usize = 1024;

/// The priority, then the serial number, then the cell, so that one comparison orders entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    fn priority(self) -> Cost {
        (self.0 >> 64) as Cost
    }
}

/// Hands out the least priority first and, among equals, the one that the tie rule picks.
///
/// Entries a little ahead wait unsorted in a ring of buckets, and a bucket is sorted when its turn
/// comes. Any other entry goes to a heap, so the order is exact whatever is pushed.
pub struct Queue {
    /// The bucket whose turn it is, best last.
    current: Vec<Entry>,
    ring: Box<[Vec<Entry>; BUCKETS]>,
    /// A bit for each bucket of the ring that holds something.
    filled: [u64; BUCKETS / 64],
    in_ring: usize,
    heap: BinaryHeap<Reverse<Entry>>,
    /// `priority >> shift` numbers the buckets, and `position` is the current one.
    shift: u32,
    position: u64,
    /// It counts down where the newest goes first, and else up.
    serial: u32,
    serial_step: i32,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            current: Vec::new(),
            ring: vec![Vec::new(); BUCKETS].try_into().expect("that many buckets"),
            filled: [0; BUCKETS / 64],
            in_ring: 0,
            heap: BinaryHeap::new(),
            shift: 0,
            position: 0,
            serial: 0,
            serial_step: 0,
        }
    }
}

impl Queue {
    /// Empties the queue. Its ring will hold priorities up to `reach` above the current one.
    pub fn restart(&mut self, reach: Cost, ties: Ties) {
        while let Some(bucket) = self.next_filled() {
            self.turn_to(bucket);
        }
        self.current.clear();
        self.heap.clear();
        self.shift = (reach / BUCKETS as u64).ilog2() + 1;
        (self.position, self.serial) = (0, 0);
        self.serial_step = if ties == Ties::Newest { -1 } else { 1 };
    }

    #[inline(always)]
    pub fn push(&mut self, priority: Cost, cell: Cell) {
        self.serial = self.serial.wrapping_add_signed(self.serial_step);
        self.push_ranked(priority, self.serial, cell);
    }

    /// Among equal priorities the least `rank` goes first, whatever the tie rule.
    #[inline(always)]
    pub fn push_ranked(&mut self, priority: Cost, rank: u32, cell: Cell) {
        let entry = Entry(u128::from(priority) << 64 | u128::from(rank) << 32 | u128::from(cell.to_bits()));
        let bucket = priority >> self.shift;
        let ahead = bucket.wrapping_sub(self.position);
        if (1..BUCKETS as u64).contains(&ahead) {
            let slot = bucket as usize % BUCKETS;
            self.ring[slot].push(entry);
            self.filled[slot / 64] |= 1 << (slot % 64);
            self.in_ring += 1;
        } else if ahead == 0 && self.current.last().is_none_or(|&best| entry < best) {
            self.current.push(entry);
        } else {
            self.heap.push(Reverse(entry));
        }
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<(Cost, Cell)> {
        self.pop_ranked().map(|(priority, _, cell)| (priority, cell))
    }

    #[inline(always)]
    pub fn pop_ranked(&mut self) -> Option<(Cost, u32, Cell)> {
        if self.current.is_empty() {
            self.advance();
        }
        let entry = match self.heap.peek() {
            Some(Reverse(other)) if self.current.last().is_none_or(|best| other < best) => self.heap.pop()?.0,
            _ => self.current.pop()?,
        };
        Some((entry.priority(), (entry.0 >> 32) as u32, Cell::from_bits(entry.0 as u32)))
    }

    /// Moves on to the next bucket in which the ring or the heap has something.
    fn advance(&mut self) {
        let in_heap = self.heap.peek().map_or(u64::MAX, |best| best.0.priority() >> self.shift);
        match self.next_filled() {
            Some(bucket) if bucket <= in_heap => {
                self.turn_to(bucket);
                self.current.sort_unstable_by_key(|&entry| Reverse(entry));
            }
            Some(_) => self.position = self.position.max(in_heap),
            None => self.position = in_heap,
        }
    }

    fn next_filled(&self) -> Option<u64> {
        if self.in_ring == 0 {
            return None;
        }
        let mut bucket = self.position;
        loop {
            let bits = self.filled[bucket as usize % BUCKETS / 64] >> (bucket % 64);
            if bits != 0 {
                return Some(bucket + u64::from(bits.trailing_zeros()));
            }
            bucket = (bucket | 63) + 1;
        }
    }

    fn turn_to(&mut self, bucket: u64) {
        let slot = bucket as usize % BUCKETS;
        self.current.clear();
        self.current.shrink_to(KEPT_ROOM);
        std::mem::swap(&mut self.current, &mut self.ring[slot]);
        self.filled[slot / 64] &= !(1 << (slot % 64));
        self.in_ring -= self.current.len();
        self.position = bucket;
    }
}
