//! Rolling hills with no walls: broad, middling and fine layers of smooth noise, added up.

use super::{Draft, Random};
use crate::search::run::Observer;
use crate::{Cell, FLOOR, Grid, MAX_COST, Result};

/// Heights and weights are fractions of this.
const ONE: usize = 1024;

pub fn raise(mut draft: Draft<impl Observer>, random: &mut Random) -> Result<Grid> {
    let (rows, cols) = (draft.rows, draft.cols);
    let broad = (rows.max(cols) / 5).clamp(5, 96);
    let layers = [(broad, 9), (broad / 2 + 1, 5), (broad / 5 + 1, 2)]
        .map(|(spacing, sixteenths)| Layer::new(rows, cols, spacing, ONE * sixteenths / 16, random));
    Grid::from_rows(rows, cols, |row, values| {
        let mut heights = vec![0; cols];
        for layer in &layers {
            layer.add_row(row, &mut heights);
        }
        for (col, (value, height)) in values.iter_mut().zip(heights).enumerate() {
            // Sums crowd around the middle, so the costs are spread over the middle half.
            let level = height.saturating_sub(ONE / 4) * usize::from(MAX_COST) / (ONE / 2);
            *value = (FLOOR + level as u8).min(MAX_COST);
            if *value != FLOOR {
                draft.show(Cell::new(row, col));
            }
        }
        draft.advance(cols)
    })
}

/// Random heights on a coarse lattice, with slopes between them.
struct Layer {
    posts: Vec<Vec<u16>>,
    /// For each cell from one post to the next, the next one's weight: an S curve.
    weights: Vec<usize>,
}

impl Layer {
    fn new(rows: usize, cols: usize, spacing: usize, height: usize, random: &mut Random) -> Self {
        let line = |_| (0..cols / spacing + 2).map(|_| random.below(height) as u16).collect();
        let weight = |at: usize| ONE * at * at * (3 * spacing - 2 * at) / spacing.pow(3);
        Self {
            posts: (0..rows / spacing + 2).map(line).collect(),
            weights: (0..spacing).map(weight).collect(),
        }
    }

    fn add_row(&self, row: usize, heights: &mut [usize]) {
        let spacing = self.weights.len();
        let (above, below) = (&self.posts[row / spacing], &self.posts[row / spacing + 1]);
        let at_post =
            |post: usize| blend(above[post].into(), below[post].into(), self.weights[row % spacing]);
        for (post, span) in heights.chunks_mut(spacing).enumerate() {
            let (left, right) = (at_post(post), at_post(post + 1));
            for (height, &weight) in span.iter_mut().zip(&self.weights) {
                *height += blend(left, right, weight);
            }
        }
    }
}

fn blend(from: usize, to: usize, weight: usize) -> usize {
    (from * (ONE - weight) + to * weight) / ONE
}
