//! Everything that the engine can refuse.

use crate::Cell;

/// What every function here that can be misused returns.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a call was refused. That there is no path is an answer, and not one of these.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "code", rename_all = "camelCase"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS), ts(rename = "EngineFailure"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each has its message")]
pub enum Error {
    #[error("rows and columns must be whole numbers from 1 to 16,384")]
    Size,
    #[error("{cell} is outside the grid, which has {rows} rows and {cols} columns")]
    Outside { cell: Cell, rows: usize, cols: usize },
    #[error("{cell} is a wall; the start and the end must be on floor")]
    OnWall { cell: Cell },
    #[error("a cell is 0 for a wall or costs 1 to 9, and cannot be {value}")]
    Cost { value: u8 },
    #[error("a query needs a goal")]
    NoGoal,
    #[error("jps needs every cell to cost the same, and this maze has terrain; use astar")]
    JpsTerrain,
    #[error("jps cannot cut corners: it needs the diagonal rule never or no-corners; use astar")]
    JpsCorners,
    #[error("wavefront cannot move diagonally; use bfs for the fewest steps, or astar for the least cost")]
    WavefrontDiagonal,
    #[error("a path exists, but the wall follower goes round an island; use another algorithm")]
    Island,
    #[error("the size must be a whole number from 1 to 16,384")]
    UnitSize,
    #[error("the radius must be from 0 to 16,384 cells")]
    Radius,
    #[error("a unit is square or round: give it a size or a radius, not both")]
    SizeAndRadius,
    #[error("the unit has no room to stand on {cell}")]
    NoRoom { cell: Cell },
    #[error("the turn cost must be a number from 0 to 1,000")]
    TurnCost,
    #[error("only astar and dijkstra can count turns; use one of them, or auto")]
    TurnsAlgorithm,
    #[error("turns can be counted only on grids of up to 4096 × 4096 cells")]
    TooLargeForTurns,
    #[error("at most 1,000 stops can be taken in any order")]
    TooManyStops,
    #[error("an any-angle route needs every cell to cost the same, and this maze has terrain")]
    AnyAngleTerrain,
    #[error("an any-angle route is the shortest line, so it cannot have a turn cost or the fewest turns")]
    AnyAngleTurns,
    #[error("an any-angle route has a search and an estimate of its own; use auto")]
    AnyAngleAlgorithm,
    #[error("distances are counted in moves between cells, so they cannot be at any angle")]
    AnyAngleDistances,
    #[error(
        "a search that counts turns or goes at any angle does not go cell by cell, so it cannot be recorded"
    )]
    RulesNotWatchable,
    #[error("the weight must be a number from 0 to 100")]
    Weight,
    #[error("the order must have each of the letters r, d, l and u once, as rdlu has")]
    NeighbourOrder,
    #[error("density and loops must be whole percentages from 0 to 100")]
    Percent,
    #[error("only grids of up to 4096 × 4096 cells can be recorded")]
    TooLargeToWatch,
    #[error("cancelled")]
    Cancelled,
}
