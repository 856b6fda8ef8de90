//! Finding a path. Start with `bfs.rs`; [`solve`] is the way in for a caller.
#![expect(clippy::inline_always, reason = "the inner loops measure a fifth faster as one function each")]
#![expect(clippy::needless_bitwise_bool, reason = "`&` and `|` spare those loops a branch")]

mod best_first;
mod bfs;
mod bidirectional_astar;
mod bidirectional_bfs;
mod blocked;
mod came_from;
pub(crate) mod cost;
mod dfs;
mod flood;
mod jps;
mod labels;
mod options;
mod queue;
pub(crate) mod ranking;
mod run;
mod scan;
mod searcher;
mod solve;
mod tiles;
mod wavefront;

pub use blocked::Blocked;
pub use cost::path_cost;
pub use options::{Algorithm, Heuristic, Options};
pub use run::{Observer, Side};
pub use searcher::{Search, Searcher};
pub use solve::{Report, Solution, compare, solve};

/// Every cell from the start to the end.
pub type Path = Vec<crate::Cell>;
