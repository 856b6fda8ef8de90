//! What a search came to, and the verdict on it.

use std::time::Duration;

use super::{Algorithm, Blocked, Heuristic, NeighbourOrder, Options, Ties};
use crate::{Cell, Route};

/// A route as it was found, with no verdict.
#[derive(Clone, Debug)]
pub struct Search {
    /// What ran, so never [`Algorithm::Auto`].
    pub options: Options,
    /// Nothing if there is none.
    pub route: Option<Route>,
    /// Cells whose neighbours were looked at, over all legs. Choosing among several goals is not counted.
    pub expanded: usize,
    /// The time that it took.
    pub elapsed: Duration,
    /// Why there is no route although a path exists.
    pub gave_up: Option<GaveUp>,
    /// The algorithm that took over, as A* does once IDA* has used up its steps.
    pub finished_by: Option<Algorithm>,
    /// The ends of the first leg that has no path.
    pub(crate) failed_leg: Option<(Cell, Cell)>,
}

/// Why a search has no route although a path exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
pub enum GaveUp {
    /// The wall follower has come full circle: the wall under its hand never passes the end.
    Island,
}

/// A route with its verdict, or the reason why there is none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// The figures and the verdict.
    pub report: Report,
    /// Nothing if there is none.
    pub route: Option<Route>,
    /// Only where no path exists. With stops, it is about the first leg that fails.
    pub blocked: Option<Blocked>,
}

/// The figures of one search.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Report {
    /// The one that ran, so never `Auto`.
    pub algorithm: Algorithm,
    /// The estimate that it ran with.
    pub heuristic: Heuristic,
    /// What that was multiplied by.
    pub weight: f64,
    /// The order of neighbours that it was given.
    pub order: NeighbourOrder,
    /// The tie rule that it was given.
    pub ties: Ties,
    /// Why there is no route although a path exists.
    pub gave_up: Option<GaveUp>,
    /// The algorithm that took over, as A* does once IDA* has used up its steps.
    pub finished_by: Option<Algorithm>,
    /// Of the route, if there is one.
    pub steps: Option<usize>,
    /// Of the route, if there is one.
    pub cost: Option<f64>,
    /// Whether there is a route, and none costs less.
    pub shortest: bool,
    /// The cost above the least possible.
    pub excess: f64,
    /// Cells whose neighbours were looked at.
    pub expanded: usize,
    /// This search alone, without any check of its result.
    pub search_ms: f64,
}

impl Report {
    /// Without `least_cost`, the search is taken to be exact.
    pub(super) fn new(search: &Search, least_cost: Option<f64>) -> Self {
        let (Options { algorithm, heuristic, weight, order, ties }, cost) =
            (search.options, search.route.as_ref().map(Route::cost));
        // As √2 is irrational, equal costs are made of equal parts, and so are equal to the last bit.
        let excess = cost.zip(least_cost).map_or(0.0, |(cost, least)| (cost - least).max(0.0));
        Self {
            algorithm,
            heuristic,
            weight,
            order,
            ties,
            gave_up: search.gave_up,
            finished_by: search.finished_by,
            steps: search.route.as_ref().map(Route::steps),
            cost,
            shortest: cost.is_some() && excess == 0.0,
            excess,
            expanded: search.expanded,
            search_ms: search.elapsed.as_secs_f64() * 1000.0,
        }
    }
}
