#![doc = include_str!("../README.md")]
#![cfg_attr(
    not(feature = "workbench"),
    warn(missing_docs),
    expect(dead_code, reason = "only `workbench` uses it all")
)]

mod bits;
mod cell;
#[cfg(feature = "workbench")]
pub mod draw;
mod error;
pub mod generate;
mod grid;
mod leg;
mod moves;
mod progress;
mod query;
mod route;
mod rules;
pub mod search;
mod sets;
#[cfg(feature = "workbench")]
pub mod watch;

pub use cell::Cell;
pub use error::{Error, Result};
#[cfg(feature = "workbench")]
pub use grid::patch::{Patch, Strip};
pub use grid::reach::Reach;
pub use grid::regions::Region;
pub use grid::{FLOOR, Grid, MAX_COST, MAX_SIDE, WALL};
pub use moves::Diagonal;
pub use progress::Progress;
pub use query::Query;
pub use route::Route;
pub use rules::Rules;
pub use search::distances::Distances;
pub use search::prepared::{Prepared, find_route};
#[cfg_attr(feature = "workbench", visibility::make(pub))]
use {bits::Bits, cell::Direction, sets::Sets};
