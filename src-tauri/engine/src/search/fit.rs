//! The largest unit that has a route, where the one that was asked about has none.

use super::itinerary::has_route;
use crate::grid::standable::squared;
use crate::{Grid, Progress, Query, Reach, Result};

/// Nothing unless the unit has a size, and a smaller one has a route.
pub fn largest_size(grid: &Grid, query: &Query, progress: &Progress) -> Result<Option<usize>> {
    largest(1, query.rules.size, |size| passes(&grid.for_square(size)?, query, progress))
}

/// The same for a radius. Any radius short of the one that first blocks the way would do, so this is the last
/// whole hundredth.
pub fn largest_radius(grid: &Grid, query: &Query, progress: &Progress) -> Result<Option<f64>> {
    let found = largest(0, squared(query.rules.radius), |it| passes(&grid.for_disc(it)?, query, progress))?;
    Ok(found.map(|squared| ((squared as u64 + 1) * 10_000 - 1).isqrt() as f64 / 100.0))
}

fn passes(ground: &Grid, query: &Query, progress: &Progress) -> Result<bool> {
    Ok(has_route(&Reach::flood(ground, query.from, query.rules.joining(), progress)?, query))
}

/// The largest number that passes, from `least` and below `failing`. Whatever is smaller passes too.
fn largest(
    least: usize,
    mut failing: usize,
    passes: impl Fn(usize) -> Result<bool>,
) -> Result<Option<usize>> {
    if least == failing || !passes(least)? {
        return Ok(None);
    }
    let mut passing = least;
    while passing + 1 < failing {
        let middle = passing.midpoint(failing);
        if passes(middle)? {
            passing = middle;
        } else {
            failing = middle;
        }
    }
    Ok(Some(passing))
}
