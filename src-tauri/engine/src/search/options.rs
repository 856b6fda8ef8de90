//! Which search to run, and what it promises.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};
use ts_rs::TS;

use crate::{Diagonal, Error, Maze, Result};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Algorithm {
    /// A least-cost path by the fastest means.
    #[default]
    Auto,
    Bfs,
    Wavefront,
    BidirectionalBfs,
    Dfs,
    Dijkstra,
    Astar,
    BidirectionalAstar,
    Greedy,
    Jps,
}

/// How A* estimates the cost that is left.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Heuristic {
    /// The cost on open ground: Manhattan without diagonals, octile with them.
    #[default]
    Auto,
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "SearchOptions")]
pub struct Options {
    pub algorithm: Algorithm,
    /// Only `astar` uses the heuristic and the weight.
    pub heuristic: Heuristic,
    /// What the estimate is multiplied by, from 0 to 100.
    pub weight: f64,
}

impl Default for Options {
    fn default() -> Self {
        Algorithm::Auto.into()
    }
}

impl From<Algorithm> for Options {
    fn from(algorithm: Algorithm) -> Self {
        Self { algorithm, heuristic: Heuristic::Auto, weight: 1.0 }
    }
}

/// Up to this many cells, a plain queue is done before the wavefront has loaded its tiles.
const TINY_GRID: usize = 64;

impl Algorithm {
    /// The algorithm that runs when this one is asked for.
    pub fn resolve(self, maze: &Maze) -> Self {
        match (self, maze.diagonal) {
            (Self::Auto, _) if maze.grid.has_terrain() => Self::Astar,
            (Self::Auto, Diagonal::Never) if maze.grid.open_count() <= TINY_GRID => Self::Bfs,
            (Self::Auto, Diagonal::Never) => Self::Wavefront,
            (Self::Auto, Diagonal::NoCorners) => Self::Jps,
            (Self::Auto, _) => Self::Astar,
            _ => self,
        }
    }

    /// Says why this algorithm cannot serve on `maze`, if it cannot.
    pub fn check(self, maze: &Maze) -> Result<()> {
        match (self, maze.diagonal) {
            (Self::Jps, _) if maze.grid.has_terrain() => Err(Error::JpsTerrain),
            (Self::Jps, Diagonal::OneCorner | Diagonal::Always) => Err(Error::JpsCorners),
            (Self::Wavefront, rule) if rule != Diagonal::Never => Err(Error::WavefrontDiagonal),
            _ => Ok(()),
        }
    }
}

impl Options {
    /// These options where they choose `algorithm`, and else its usual ones.
    pub fn applied_to(self, algorithm: Algorithm) -> Self {
        if algorithm == Algorithm::Astar && self.algorithm == algorithm { self } else { algorithm.into() }
    }

    pub fn check_weight(&self) -> Result<()> {
        if (0.0..=100.0).contains(&self.weight) { Ok(()) } else { Err(Error::Weight) }
    }

    pub fn check(&self, maze: &Maze) -> Result<()> {
        self.check_weight()?;
        self.algorithm.check(maze)
    }

    /// Whether any path that this search finds on `maze` is sure to have the least cost.
    pub fn is_exact(&self, maze: &Maze) -> bool {
        let straight_only = maze.diagonal == Diagonal::Never;
        match self.algorithm {
            Algorithm::Auto | Algorithm::Dijkstra | Algorithm::BidirectionalAstar | Algorithm::Jps => true,
            Algorithm::Bfs | Algorithm::Wavefront | Algorithm::BidirectionalBfs => {
                straight_only && !maze.grid.has_terrain()
            }
            Algorithm::Astar => {
                self.weight <= 1.0 && (straight_only || self.heuristic != Heuristic::Manhattan)
            }
            Algorithm::Dfs | Algorithm::Greedy => false,
        }
    }
}
