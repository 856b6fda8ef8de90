//! The question that is asked of a grid.

use crate::{Cell, Diagonal, Error, Grid, Result, Rules};

/// Where to go, and how one may move. It knows no grid, so each search checks it against its own.
///
/// ```
/// use bfs_maze_engine::{Diagonal, Grid, Query, find_route};
///
/// let query = Query::new((0, 0), (9, 9)).via((0, 4)).or_to((3, 7)).diagonal(Diagonal::Always);
/// let route = find_route(&Grid::new(10, 10)?, &query)?.expect("open ground");
/// assert_eq!((route.steps(), route.end()), (7, (3, 7).into()));
/// # Ok::<(), bfs_maze_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Query {
    /// The start.
    pub from: Cell,
    /// Stops on the way, which are taken in this order unless the rules allow [any](Rules::any_order).
    pub via: Vec<Cell>,
    /// The route ends at the one that costs least to reach from the last stop, or else from the start. Of
    /// equals, it is the first in reading order.
    pub goals: Vec<Cell>,
    /// How one may move.
    pub rules: Rules,
}

impl Query {
    /// From one cell to another, with no diagonal moves.
    pub fn new(from: impl Into<Cell>, to: impl Into<Cell>) -> Self {
        Self { from: from.into(), via: Vec::new(), goals: vec![to.into()], rules: Rules::default() }
    }

    /// From the top left corner of `grid` to its bottom right.
    pub fn across(grid: &Grid) -> Self {
        Self::new((0, 0), (grid.rows() - 1, grid.cols() - 1))
    }

    /// Adds a stop after the others.
    pub fn via(mut self, stop: impl Into<Cell>) -> Self {
        self.via.push(stop.into());
        self
    }

    /// Adds a goal that will do as well.
    pub fn or_to(mut self, goal: impl Into<Cell>) -> Self {
        self.goals.push(goal.into());
        self
    }

    /// Sets when a diagonal move is allowed.
    pub fn diagonal(mut self, rule: Diagonal) -> Self {
        self.rules.diagonal = rule;
        self
    }

    /// The start, then the stops, then the goals.
    pub fn places(&self) -> impl Iterator<Item = Cell> {
        std::iter::once(&self.from).chain(&self.via).chain(&self.goals).copied()
    }

    /// Refuses a query with no goal, or with a place that is outside `grid` or on a wall.
    pub fn check(&self, grid: &Grid) -> Result<()> {
        if self.goals.is_empty() {
            return Err(Error::NoGoal);
        }
        self.places().try_for_each(|cell| grid.check_floor(cell))
    }

    /// The same question with its stops settled in this order.
    pub(crate) fn in_order(&self, stops: &[Cell]) -> Self {
        Self { via: stops.to_vec(), rules: Rules { any_order: false, ..self.rules }, ..self.clone() }
    }
}
