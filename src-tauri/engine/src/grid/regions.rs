//! The parts of the floor that are sealed off from each other.

use std::cmp::Reverse;

use crate::{Bits, Cell, Diagonal, Grid, Sets};

/// Cells that can all reach each other, and no others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
pub struct Region {
    /// How many they are.
    pub cells: usize,
    /// The first of them in reading order.
    pub cell: Cell,
}

/// Floor in one row, from a wall to the next, and the number of the piece that it belongs to.
struct Run {
    start: usize,
    end: usize,
    piece: usize,
}

impl Grid {
    /// The regions, largest first, and equals in reading order.
    pub fn regions(&self, diagonal: Diagonal) -> Vec<Region> {
        // Under the other rules, a diagonal move has a free cell beside it, so two straight moves do as well.
        let slant = usize::from(diagonal == Diagonal::Always);
        let (mut pieces, mut joined) = (Vec::<Region>::new(), Sets::new(0));
        let (mut above, mut here, mut edges) = (Vec::<Run>::new(), Vec::new(), Vec::new());
        for row in 0..self.rows() {
            find_edges(self.open(), row, &mut edges);
            let mut passed = 0;
            for &[start, end] in edges.as_chunks().0 {
                passed += above[passed..].iter().take_while(|run| run.end + slant <= start).count();
                let mut touched = above[passed..].iter().take_while(|run| run.start < end + slant);
                let piece = touched.next().map_or_else(|| joined.add(), |run| run.piece);
                touched.for_each(|run| _ = joined.unite(piece, run.piece));
                if piece == pieces.len() {
                    pieces.push(Region { cells: 0, cell: Cell::new(row, start) });
                }
                pieces[piece].cells += end - start;
                here.push(Run { start, end, piece });
            }
            std::mem::swap(&mut above, &mut here);
            here.clear();
        }
        merge(pieces, joined)
    }
}

/// The columns at which a row changes from wall to floor and back, in pairs.
fn find_edges(open: &Bits, row: usize, edges: &mut Vec<usize>) {
    edges.clear();
    let mut carry = 0;
    for (number, word) in open.words_in(row).chain([0]).enumerate() {
        edges.extend(Bits::ones(word ^ (word << 1 | carry)).map(|bit| 64 * number + bit as usize));
        carry = word >> 63;
    }
}

fn merge(mut pieces: Vec<Region>, mut joined: Sets) -> Vec<Region> {
    for piece in 0..pieces.len() {
        let cells = std::mem::take(&mut pieces[piece].cells);
        let cell = pieces[piece].cell;
        let whole = &mut pieces[joined.leader(piece)];
        *whole = Region { cells: whole.cells + cells, cell: whole.cell.min(cell) };
    }
    pieces.retain(|region| region.cells > 0);
    pieces.sort_unstable_by_key(|region| (Reverse(region.cells), region.cell));
    pieces
}
