//! An any-angle route, with its stops and goals.

use super::any_angle::{self, Line};
use super::{Options, Search};
use crate::{Cell, Grid, Progress, Query, Result, Route};

/// Lengths that are nearer than this differ only by rounding.
const TIE: f64 = 1e-9;

pub fn search(grid: &Grid, query: &Query, options: Options, progress: &Progress) -> Result<Search> {
    let mut search = Search::new(options);
    let (mut start, mut points) = (query.from, Vec::new());
    for ends in query.via.chunks(1).chain([&query.goals[..]]) {
        let Some(line) = to_nearest(grid, start, ends, progress)? else {
            return Ok(Search { failed_leg: Some((start, ends[0])), ..search });
        };
        search.expanded += line.expanded;
        points.extend(line.points);
        start = ends[0];
    }
    Ok(Search { route: Some(Route::along(grid, &points)), ..search })
}

/// The shortest line to any of the `ends`, and of equals to the first in reading order. They are tried in
/// order of their distance as the crow flies, until that alone is too far.
pub fn to_nearest(grid: &Grid, start: Cell, ends: &[Cell], progress: &Progress) -> Result<Option<Line>> {
    let mut ends = ends.to_vec();
    ends.sort_by_key(|&end| start.squared_distance(end));
    let mut best: Option<(Line, Cell)> = None;
    for end in ends {
        let least = best.as_ref().map_or(f64::INFINITY, |(line, _)| line.length);
        if f64::from(start.squared_distance(end)).sqrt() > least + TIE {
            break;
        }
        let wins_ties = best.as_ref().is_some_and(|&(_, first)| end < first);
        if let Some(line) = any_angle::shortest(grid, start, end, progress)?
            && line.length < least + if wins_ties { TIE } else { -TIE }
        {
            best = Some((line, end));
        }
    }
    Ok(best.map(|(line, _)| line))
}
