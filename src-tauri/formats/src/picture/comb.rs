//! Laying evenly spaced cuts along one axis, and moving each onto the edges that the picture has there.

use super::profile::Profile;

pub struct Comb<'a> {
    pub profile: &'a Profile,
    pub pitch: f64,
    /// Where walls begin, within a pitch, and how much later they end.
    pub begin: f64,
    pub line: f64,
}

struct Cut {
    at: f64,
    /// Where it was before it moved onto the edges.
    planned: f64,
    has_edges: bool,
}

impl Comb<'_> {
    /// Lines of wall and corridors in turn.
    pub fn lines(&self) -> Option<Vec<usize>> {
        let Self { profile, pitch, begin, line } = *self;
        if profile.wall.shortest.max(profile.floor.shortest) as f64 > pitch {
            return None;
        }
        // Half a corridor is no corridor, but the ragged outside of the outer wall.
        let (sliver, width) = ((pitch - line) / 2.0, profile.width() as f64);
        let begins =
            self.cuts(begin, &[0]).filter(|cut| (sliver..width - 0.35 * line).contains(&cut.planned));
        let ends =
            self.cuts(begin + line, &[1]).filter(|cut| (0.35 * line..width - sliver).contains(&cut.planned));
        let mut cuts: Vec<Cut> = begins.chain(ends).collect();
        cuts.sort_by(|a, b| a.at.total_cmp(&b.at));
        let are_alike = (line / pitch - 0.5).abs() <= 0.2;
        self.completed(&cuts, |room| if are_alike && room >= 0.85 * pitch { 2.0 * room / pitch } else { 1.0 })
    }

    /// Equal cells.
    pub fn blocks(&self) -> Option<Vec<usize>> {
        // Blur and the threshold make all blocks a little fatter, or all a little thinner.
        let swell = if self.line > self.pitch / 2.0 { self.line - self.pitch } else { self.line };
        if swell.abs() > 0.35 * self.pitch {
            return None;
        }
        let cuts: Vec<Cut> = self.cuts(self.begin + swell / 2.0, &[0, 1]).collect();
        self.completed(&cuts, |room| room / self.pitch)
    }

    /// A cut every pitch from `phase`, each at the middle of the nearby edges of these `kinds`.
    fn cuts(&self, phase: f64, kinds: &[usize]) -> impl Iterator<Item = Cut> {
        let (edges, reach) = (&self.profile.edges, (0.4 * self.pitch).min(1.5 + 0.15 * self.pitch));
        let planned = (-2..).map(move |k| phase + f64::from(k) * self.pitch);
        planned.take_while(|&at| at < self.profile.width() as f64).map(move |planned| {
            let (mut sum, mut total) = (0, 0);
            for near in (planned - reach).ceil() as usize..(planned + reach + 1.0) as usize {
                let count: usize = kinds.iter().filter_map(|&kind| edges[kind].get(near)).sum();
                (sum, total) = (sum + near * count, total + count);
            }
            // An entrance that ends blind, in a dark margin, has an edge of the other kind.
            let is_blind_end =
                self.line > 1.5 && edges.iter().any(|edges| edges[planned.round() as usize] > 0);
            let at = if total == 0 { planned } else { sum as f64 / total as f64 };
            Cut { at, planned, has_edges: total > 0 || is_blind_end }
        })
    }

    /// The cuts from the first edge to the last, and as many cells beyond as there is room for.
    fn completed(&self, cuts: &[Cut], cells_in: impl Fn(f64) -> f64) -> Option<Vec<usize>> {
        let inner =
            &cuts[cuts.iter().position(|cut| cut.has_edges)?..=cuts.iter().rposition(|cut| cut.has_edges)?];
        let (first, last, width) = (&inner[0], &inner[inner.len() - 1], self.profile.width() as f64);
        let [before, after] =
            [first.planned, width - last.planned].map(|room| cells_in(room).round() as usize);
        let cuts = (0..before)
            .map(|k| first.at * k as f64 / before as f64)
            .chain(inner.iter().map(|cut| cut.at))
            .chain((1..=after).map(|k| last.at + (width - last.at) * k as f64 / after as f64));
        Some(cuts.map(|at| at.round() as usize).collect())
    }
}
