//! Where a lattice cuts one axis of a figure into strips.
//!
//! On a lattice the edges where walls begin repeat at some pitch, and so do the edges where they end.
//! If the two coincide, the cells are equal blocks. If not, lines of wall alternate with corridors.

use std::f64::consts::TAU;

use super::comb::Comb;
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
    /// The way to cut that fits the edges best. Of two that fit alike, the coarser.
    pub fn find(profile: &Profile) -> Option<Self> {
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
        let total: f64 = edges.iter().flatten().map(|edge| edge.1).sum();
        let agreement = |pitch| edges.iter().map(|edges| resultant(edges, pitch).1).sum::<f64>() / total;
        let fits = counts.filter(|count| span / count < most).flat_map(|count| {
            // Over a few pitches, an error of a pixel in the span matters.
            let errors: &[f64] = if count < 30.0 { &[0.0, -0.5, 0.5, -1.0, 1.0] } else { &[0.0] };
            errors.iter().map(move |error| (span + error) / count)
        });
        let fits = fits.filter_map(|pitch| Some((Self::fit(profile, &edges, pitch)?, agreement(pitch))));
        let is_better = |next: &(Self, f64), best: &(Self, f64)| {
            next.1 > best.1 + if next.0.pitch > 0.75 * best.0.pitch { 0.0 } else { 0.05 }
        };
        fits.reduce(|best, next| if is_better(&next, &best) { next } else { best }).map(|best| best.0)
    }

    fn fit(profile: &Profile, edges: &[Vec<Edge>; 2], pitch: f64) -> Option<Self> {
        // Most pitches fail on the first few edges, which saves looking at all of them.
        phase(&edges[0][..edges[0].len().min(200)], pitch)?;
        let begin = phase(&edges[0], pitch)?;
        let line = (phase(&edges[1], pitch)? - begin).rem_euclid(pitch);
        let alternates = (profile.wall.usual.min(profile.floor.usual) as f64) < 0.6 * pitch;
        let comb = Comb { profile, pitch, begin, line };
        let cuts = if alternates { comb.lines() } else { comb.blocks() }?;
        let width = profile.width();
        let shrinks = cuts[0] == 0 && cuts[cuts.len() - 1] == width && cuts.len() * 6 <= width * 5;
        (cuts.len() > 2 && cuts.is_sorted_by(|a, b| a < b) && (shrinks || !profile.is_pixel_sized()))
            .then_some(Self { cuts, pitch, line: alternates.then_some(line) })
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
