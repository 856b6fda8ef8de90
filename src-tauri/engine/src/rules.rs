//! How one may move, and which rules go together.

use crate::search::{Algorithm, Heuristic, Options};
use crate::{Diagonal, Error, Grid, MAX_SIDE, Result};

/// Below this, the dearest route's cost fits in a word.
const MAX_TURN_COST: f64 = 1000.0;
/// A search that counts turns takes 16 bytes a cell.
const MAX_CELLS_WITH_TURNS: usize = 4096 * 4096;

/// How one may move. Entering a cell costs its value, times √2 for a diagonal move.
///
/// ```
/// use bfs_maze_engine::{Grid, Query, find_route};
///
/// let mut query = Query::new((0, 0), (5, 5));
/// query.rules.size = 2;
/// query.rules.turn_cost = 0.5;
/// let route = find_route(&Grid::new(10, 10)?, &query)?.expect("open ground");
/// assert_eq!((route.turns(), route.cost()), (1, 10.5));
/// # Ok::<(), bfs_maze_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, rename_all = "camelCase"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice of its own")]
pub struct Rules {
    /// By default, never. It has no bearing on an any-angle route.
    pub diagonal: Diagonal,
    /// Takes the stops in the cheapest order. With more than 16, the order is good but may not be the best.
    pub any_order: bool,
    /// With no route, [`Solution::nearest`](crate::search::Solution::nearest) gets as near as it can.
    pub nearest: bool,
    /// The unit is this many cells each way, and its place is its top left cell. By default, 1.
    pub size: usize,
    /// Blocks each cell whose centre is within this many cells of a wall's centre.
    pub radius: f64,
    /// From 0 to 1,000, added for each quarter turn, also at a stop. The first move is free.
    pub turn_cost: f64,
    /// Of the least-cost routes, takes one with the fewest changes of direction.
    pub fewest_turns: bool,
    /// The shortest line from centre to centre. It may touch a wall, but not pass between two that touch.
    pub any_angle: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            diagonal: Diagonal::Never,
            any_order: false,
            nearest: false,
            size: 1,
            radius: 0.0,
            turn_cost: 0.0,
            fewest_turns: false,
            any_angle: false,
        }
    }
}

impl Rules {
    /// Refuses a value that is out of range, rules that have no meaning together or on this grid, and
    /// [options that cannot serve](Options::check).
    pub fn check(&self, grid: &Grid, options: &Options) -> Result<()> {
        self.check_unit()?;
        if !(0.0..=MAX_TURN_COST).contains(&self.turn_cost) {
            return Err(Error::TurnCost);
        }
        if self.any_angle {
            self.check_any_angle(grid, options)?;
        }
        if self.counts_turns() && grid.rows() * grid.cols() > MAX_CELLS_WITH_TURNS {
            return Err(Error::TooLargeForTurns);
        }
        options.check(grid, *self)
    }

    /// Whether the unit has a size or a radius.
    pub fn is_wide(&self) -> bool {
        self.size > 1 || self.radius > 0.0
    }

    /// Whether turns bear on the choice of route.
    pub fn counts_turns(&self) -> bool {
        self.turn_cost > 0.0 || self.fewest_turns
    }

    /// The moves that join the same cells as these rules do.
    pub fn joining(&self) -> Diagonal {
        if self.any_angle { Diagonal::Never } else { self.diagonal }
    }

    pub(crate) fn check_unit(&self) -> Result<()> {
        if !(1..=MAX_SIDE).contains(&self.size) {
            Err(Error::UnitSize)
        } else if !(0.0..=MAX_SIDE as f64).contains(&self.radius) {
            Err(Error::Radius)
        } else if self.size > 1 && self.radius > 0.0 {
            Err(Error::SizeAndRadius)
        } else {
            Ok(())
        }
    }

    fn check_any_angle(&self, grid: &Grid, options: &Options) -> Result<()> {
        let usual_estimate = (options.heuristic, options.weight) == (Heuristic::Auto, 1.0);
        if grid.has_terrain() {
            Err(Error::AnyAngleTerrain)
        } else if self.counts_turns() {
            Err(Error::AnyAngleTurns)
        } else if options.algorithm == Algorithm::Astar && !usual_estimate {
            Err(Error::AnyAngleAlgorithm)
        } else {
            Ok(())
        }
    }
}
