//! Where a lattice cuts one axis of a figure into strips.
//!
//! On a lattice the edges where walls begin repeat at some pitch, and so do the edges where they end.
//! If the two coincide, the cells are equal blocks. If not, lines of wall alternate with corridors.

use std::f64::consts::TAU;

use super::profile::Profile;

/// The share of all edges that must lie on the lattice.
const FITTING: f64 = 0.8;
const LEAST_PITCH: f64 = 1.95;

#[derive(Clone)]
pub struct Axis {
    /// From 0 to the figure's width, unless a sliver was left off.
    pub cuts: Vec<usize>,
    pub pitch: f64,
    /// The width of a line, where lines and corridors alternate.
    pub line: Option<f64>,
}

/// An edge's position, and the number of rows that have it.
type Edge = (f64, f64);

impl Axis {
    /// The ways to cut that fit the edges, coarsest first.
    pub fn candidates(profile: &Profile) -> impl Iterator<Item = Self> {
        let edges: [Vec<Edge>; 2] = profile.edges.each_ref().map(|counts| {
            let edges = counts.iter().enumerate().filter(|(_, count)| **count > 0);
            edges.map(|(at, &count)| (at as f64, count as f64)).collect()
        });
        let (wall, floor) = (profile.wall.shortest as f64, profile.floor.shortest as f64);
        let least = if profile.is_pixel_sized() { 2.2 } else { LEAST_PITCH.max(0.6 * wall.min(floor)) };
        // Two edges of a kind are a whole number of pitches apart.
        let span = span(&edges[0]).max(span(&edges[1]));
        let most = (profile.wall.usual + profile.floor.usual + 1) as f64 * 1.4;
        let counts = (1..).map(f64::from).take_while(move |count| span / count >= least);
        counts.filter(move |count| span / count < most).filter_map(move |count| {
            // Over a few pitches, an error of a pixel in the span matters.
            let errors: &[f64] = if count < 30.0 { &[-1.0, -0.5, 0.5, 1.0, 0.0] } else { &[0.0] };
            let agreement = |pitch: &f64| edges.iter().map(|edges| resultant(edges, *pitch).1).sum::<f64>();
            let pitches = errors.iter().map(|error| (span + error) / count);
            Self::fit(profile, &edges, pitches.max_by(|a, b| agreement(a).total_cmp(&agreement(b)))?)
        })
    }

    fn fit(profile: &Profile, edges: &[Vec<Edge>; 2], pitch: f64) -> Option<Self> {
        // Most pitches fail on the first few edges, which saves looking at all of them.
        phase(&edges[0][..edges[0].len().min(200)], pitch)?;
        let (begin, end) = (phase(&edges[0], pitch)?, phase(&edges[1], pitch)?);
        let width = (profile.edges[0].len() - 1) as f64;
        let line = (end - begin).rem_euclid(pitch);
        let alternates = (profile.wall.usual.min(profile.floor.usual) as f64) < 0.6 * pitch;
        let comb =
            |first: f64| (-1..).map(move |k| first + f64::from(k) * pitch).take_while(|&at| at < width);
        let mut cuts: Vec<(f64, bool)> = Vec::new();
        if alternates {
if profile.wall.shortest.max(profile.floor.shortest) as f64 > pitch {
return None;
}
            // Half a corridor is no corridor, but the ragged outside of the outer wall.
            let sliver = (pitch - line) / 2.0;
            let begins = comb(begin).map(|at| snapped(&[&profile.edges[0]], at, pitch));
            let ends = comb(end).map(|at| snapped(&[&profile.edges[1]], at, pitch));
            cuts.extend(begins.filter(|cut| (sliver..width - 0.35 * line).contains(&cut.0)));
cuts.extend(ends.filter(|cut| (0.35 * line..width - sliver).contains(&cut.0)));
            cuts.sort_by(|a, b| a.0.total_cmp(&b.0));
        } else {
            // Blur and the threshold make all blocks a little fatter, or all a little thinner.
            let swell = if line > pitch / 2.0 { line - pitch } else { line };
            if swell.abs() > 0.35 * pitch {
                return None;
            }
            cuts.extend(comb(begin + swell / 2.0).map(|at| snapped(&profile.edges.each_ref(), at, pitch)));
        }
        let inner = &cuts[cuts.iter().position(|cut| cut.1)?..=cuts.iter().rposition(|cut| cut.1)?];
        let (first, last) = (inner[0].0, inner[inner.len() - 1].0);
        // What lies beyond the last edge is one outer wall of any thickness, or else whole cells.
        let cells_in = |room: f64| match alternates {
            true if (line / pitch - 0.5).abs() > 0.2 || room < 0.85 * pitch => 1,
            true => (2.0 * room / pitch).round() as usize,
            false => (room / pitch).round() as usize,
        };
        let (before, after) = (cells_in(first), cells_in(width - last));
        let cuts: Vec<usize> = (0..before)
            .map(|k| first * k as f64 / before as f64)
            .chain(inner.iter().map(|cut| cut.0))
            .chain((1..=after).map(|k| last + (width - last) * k as f64 / after as f64))
            .map(|at| at.round() as usize)
            .collect();
        (cuts.len() > 2 && cuts.is_sorted_by(|a, b| a < b)).then_some(Self {
            cuts,
            pitch,
            line: alternates.then_some(line),
        })
    }

    /// The width of the narrowest floor.
    pub fn corridor(&self) -> f64 {
        self.pitch - self.line.unwrap_or(0.0)
    }
}

/// From the first strong edge to the last.
fn span(edges: &[Edge]) -> f64 {
    let strongest = edges.iter().map(|edge| edge.1).fold(0.0, f64::max);
    let strong: Vec<f64> = edges.iter().filter(|edge| edge.1 >= strongest / 5.0).map(|edge| edge.0).collect();
    // The inner side of a heavy outer wall is out of step, so leave out the outermost where there are many.
    let inner = if strong.len() > 8 { &strong[1..strong.len() - 1] } else { &strong };
    inner.last().map_or(0.0, |last| last - inner[0])
}

/// With the axis wound once round a circle for each pitch: the edges' mean position, and how strongly they agree.
fn resultant(edges: &[Edge], pitch: f64) -> (f64, f64) {
    let (mut x, mut y) = (0.0, 0.0);
    for &(at, weight) in edges {
        let (sin, cos) = (TAU * at / pitch).sin_cos();
        (x, y) = (x + weight * cos, y + weight * sin);
    }
    ((y.atan2(x) / TAU * pitch).rem_euclid(pitch), x.hypot(y))
}

/// Where the edges fall within a pitch, if nearly all fall in the same place.
fn phase(edges: &[Edge], pitch: f64) -> Option<f64> {
    let (phase, total) = (resultant(edges, pitch).0, edges.iter().map(|edge| edge.1).sum::<f64>());
    let slack = (0.28 * pitch).min(1.0 + 0.15 * pitch);
    let fits = |edge: &&Edge| (edge.0 - phase + slack).rem_euclid(pitch) <= 2.0 * slack;
    (edges.iter().filter(fits).map(|edge| edge.1).sum::<f64>() > FITTING * total).then_some(phase)
}

/// The middle of the edges near `at`, and whether there are any.
fn snapped(edges: &[&Vec<usize>], at: f64, pitch: f64) -> (f64, bool) {
    let reach = (0.4 * pitch).min(1.5 + 0.15 * pitch);
    let (mut sum, mut total) = (0, 0);
    for near in (at - reach).ceil() as usize..(at + reach + 1.0) as usize {
        let count: usize = edges.iter().filter_map(|counts| counts.get(near)).sum();
        (sum, total) = (sum + near * count, total + count);
    }
    if total == 0 { (at, false) } else { (sum as f64 / total as f64, true) }
}
