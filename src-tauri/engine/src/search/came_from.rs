//! Parent links, in one byte a cell.

use super::Path;
use crate::{Bits, Cell, Direction, Grid};

const UNSEEN: u8 = 0;
/// Set beside the three bits of the direction, so that no link is `UNSEEN`.
const SEEN: u8 = 8;

/// For each cell that a search has seen, the move by which it got there.
pub struct CameFrom<'a> {
    layout: &'a Bits,
    root: Cell,
    links: Vec<u8>,
}

impl<'a> CameFrom<'a> {
    pub fn new(grid: &'a Grid, root: Cell) -> Self {
        let layout = grid.open();
        let mut links = vec![UNSEEN; layout.index_count()];
        links[layout.index(root)] = SEEN;
        Self { layout, root, links }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.links[self.layout.index(cell)] != UNSEEN
    }

    pub fn insert(&mut self, cell: Cell, arrived_by: Direction) {
        self.links[self.layout.index(cell)] = SEEN | arrived_by as u8;
    }

    /// Follows the links from `cell` back to the root.
    pub fn way_back(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(cell), |&cell| {
            let arrived_by = Direction::from_bits(self.links[self.layout.index(cell)]);
            (cell != self.root).then(|| cell.step(arrived_by.opposite()))
        })
    }

    /// The path from the root to `cell`.
    pub fn path_to(&self, cell: Cell) -> Path {
        let mut path: Path = self.way_back(cell).collect();
        path.reverse();
        path
    }
}
