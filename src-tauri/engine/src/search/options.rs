//! Which search to run, and what it promises.

use std::f64::consts::FRAC_1_SQRT_2;

use strum::{Display, EnumString, VariantArray, VariantNames};

use super::order::{NeighbourOrder, Ties};
use super::run::Side;
use crate::{Diagonal, Error, Grid, Result, Rules};

/// A search. All but the wall follower find a route if there is one. It prints and parses as its name, such as
/// `bidirectional-bfs`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Algorithm {
    /// A least-cost path by the fastest means.
    #[default]
    Auto,
    /// Breadth-first search: the fewest steps, whatever they cost.
    Bfs,
    /// The route of `Bfs`, found 64 cells at a time. It cannot move diagonally.
    Wavefront,
    /// Breadth-first search from both ends: the fewest steps.
    BidirectionalBfs,
    /// Depth-first search: some route, often a long one.
    Dfs,
    /// The least cost, by spreading evenly from the start.
    Dijkstra,
    /// A*: the least cost, unless its [`Heuristic`] or a weight above 1 makes it overestimate.
    Astar,
    /// A* from both ends: the least cost.
    BidirectionalAstar,
    /// Always goes on from the cell that looks nearest to the end: some route.
    Greedy,
    /// Jump point search: the least cost. It cannot serve with terrain, or where moves may cut corners.
    Jps,
    /// Keeps its right hand on the wall: some route, unless it [gives up](super::GaveUp).
    WallFollower,
    /// Fills in every dead end, and then walks what is left: the fewest steps.
    DeadEndFilling,
    /// Depth-first searches within a rising bound on cost plus estimate: the least cost. After 100,000 steps
    /// it lets A* finish.
    IdaStar,
}

/// How A* estimates the cost that is left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Heuristic {
    /// The cost on open ground: Manhattan without diagonals, octile with them.
    #[default]
    Auto,
    /// Rows plus columns. With diagonals it overestimates, so the route may cost more than the least.
    Manhattan,
    /// The cost on open ground with diagonals. It never overestimates.
    Octile,
    /// The straight line. It never overestimates.
    Euclidean,
    /// The greater of rows and columns. It never overestimates.
    Chebyshev,
}

/// An algorithm with its settings. An [`Algorithm`] converts into its usual ones.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS), ts(rename = "SearchOptions"))]
pub struct Options {
    /// By default, `Auto`.
    pub algorithm: Algorithm,
    /// Only `astar` uses the heuristic and the weight.
    pub heuristic: Heuristic,
    /// What the estimate is multiplied by, from 0 to 100.
    pub weight: f64,
    /// For the algorithms that [use one](Algorithm::uses_order).
    #[cfg_attr(feature = "serde", serde(default))]
    pub order: NeighbourOrder,
    /// For the algorithms that [have priorities](Algorithm::uses_ties).
    #[cfg_attr(feature = "serde", serde(default))]
    pub ties: Ties,
}

impl Default for Options {
    fn default() -> Self {
        Algorithm::Auto.into()
    }
}

impl From<Algorithm> for Options {
    fn from(algorithm: Algorithm) -> Self {
        Self {
            algorithm,
            heuristic: Heuristic::Auto,
            weight: 1.0,
            order: NeighbourOrder::default(),
            ties: Ties::Newest,
        }
    }
}

/// Up to this many cells, a plain queue is done before the wavefront has loaded its tiles.
const TINY_GRID: usize = 64;

/// Which cell leaves a frontier next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "workbench", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub enum Order {
    Queue,
    Stack,
    Priority,
    /// There is no frontier: the search walks from cell to cell.
    None,
}

/// What a search promises of the path that it finds.
#[derive(Clone, Copy, PartialEq)]
enum Promise {
    LeastCost,
    FewestSteps,
    AnyPath,
}

/// What an algorithm is.
pub(crate) struct Nature {
    pub frontier: Order,
    /// The ends that it spreads from.
    pub sides: &'static [Side],
    promise: Promise,
}

impl Algorithm {
    pub(crate) fn nature(self) -> Nature {
        use Order::{Priority, Queue, Stack};
        use Promise::{AnyPath, FewestSteps, LeastCost};
        let (frontier, sides, promise): (_, &[Side], _) = match self {
            Self::Bfs => (Queue, &[Side::Start], FewestSteps),
            Self::Wavefront => (Queue, &[Side::End], FewestSteps),
            Self::BidirectionalBfs => (Queue, &Side::BOTH, FewestSteps),
            Self::Dfs => (Stack, &[Side::Start], AnyPath),
            Self::Greedy => (Priority, &[Side::Start], AnyPath),
            Self::Auto | Self::Dijkstra | Self::Astar | Self::Jps => (Priority, &[Side::Start], LeastCost),
            Self::BidirectionalAstar => (Priority, &Side::BOTH, LeastCost),
            Self::WallFollower => (Order::None, &[Side::Start], AnyPath),
            Self::DeadEndFilling => (Order::None, &[Side::Start], FewestSteps),
            Self::IdaStar => (Order::None, &[Side::Start], LeastCost),
        };
        Nature { frontier, sides, promise }
    }

    /// Whether the [`NeighbourOrder`] bears on it. Jumps and a hand on the wall have orders of their own.
    pub fn uses_order(self) -> bool {
        !matches!(self, Self::Jps | Self::WallFollower)
    }

    /// Whether it takes cells by priority, so that [`Ties`] bears on it.
    pub fn uses_ties(self) -> bool {
        self.nature().frontier == Order::Priority
    }

    /// The algorithm that runs when this one is asked for.
    pub fn resolve(self, grid: &Grid, rules: Rules) -> Self {
        match (self, rules.diagonal) {
            (Self::Auto, _) if grid.has_terrain() || rules.counts_turns() || rules.any_angle => Self::Astar,
            (Self::Auto, Diagonal::Never) if grid.open_count() <= TINY_GRID => Self::Bfs,
            (Self::Auto, Diagonal::Never) => Self::Wavefront,
            (Self::Auto, Diagonal::NoCorners) => Self::Jps,
            (Self::Auto, _) => Self::Astar,
            _ => self,
        }
    }

    /// Says why this algorithm cannot serve here, if it cannot.
    pub fn check(self, grid: &Grid, rules: Rules) -> Result<()> {
        match (self, rules.diagonal) {
            (Self::Auto | Self::Astar, _) => Ok(()),
            _ if rules.any_angle => Err(Error::AnyAngleAlgorithm),
            _ if rules.counts_turns() && self != Self::Dijkstra => Err(Error::TurnsAlgorithm),
            (Self::Jps, _) if grid.has_terrain() => Err(Error::JpsTerrain),
            (Self::Jps, Diagonal::OneCorner | Diagonal::Always) => Err(Error::JpsCorners),
            (Self::Wavefront, rule) if rule != Diagonal::Never => Err(Error::WavefrontDiagonal),
            _ => Ok(()),
        }
    }
}

impl Options {
    /// These options where they choose `algorithm`, and else its usual estimate with this order and tie rule.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn applied_to(self, algorithm: Algorithm) -> Self {
        let usual = Self { order: self.order, ties: self.ties, ..algorithm.into() };
        if algorithm == Algorithm::Astar && self.algorithm == algorithm { self } else { usual }
    }

    /// What runs when these are asked for.
    pub(crate) fn resolve(self, grid: &Grid, rules: Rules) -> Self {
        let fastest = self.algorithm.resolve(grid, rules);
        let would_ignore_order = !fastest.uses_order() && self.order != NeighbourOrder::default();
        self.applied_to(if self.algorithm == Algorithm::Auto && would_ignore_order {
            Algorithm::Astar
        } else {
            fastest
        })
    }

    /// Refuses a weight outside 0 to 100, and an algorithm that [cannot serve](Algorithm::check).
    pub fn check(&self, grid: &Grid, rules: Rules) -> Result<()> {
        self.check_weight()?;
        self.algorithm.check(grid, rules)
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn check_weight(&self) -> Result<()> {
        if (0.0..=100.0).contains(&self.weight) { Ok(()) } else { Err(Error::Weight) }
    }

    /// Whether its estimate can be above the true cost here. Nothing for a search that makes no estimate.
    pub fn may_overestimate(&self, grid: &Grid, rules: Rules) -> Option<bool> {
        use Algorithm::{Astar, BidirectionalAstar, Greedy, IdaStar, Jps};
        let Self { algorithm, heuristic, weight, .. } = self.resolve(grid, rules);
        let overlooks_diagonals = rules.diagonal != Diagonal::Never && heuristic == Heuristic::Manhattan;
        // Manhattan distance counts a diagonal move as 2, which is √2 times its cost.
        let safe_weight = if overlooks_diagonals { FRAC_1_SQRT_2 } else { 1.0 };
        matches!(algorithm, Astar | BidirectionalAstar | Greedy | IdaStar | Jps)
            .then_some(weight > safe_weight)
    }

    /// Whether any route that this search finds here is sure to have the least cost.
    pub fn is_exact(&self, grid: &Grid, rules: Rules) -> bool {
        match self.algorithm.nature().promise {
            Promise::LeastCost => self.may_overestimate(grid, rules) != Some(true),
            Promise::FewestSteps => rules.diagonal == Diagonal::Never && !grid.has_terrain(),
            Promise::AnyPath => false,
        }
    }
}
