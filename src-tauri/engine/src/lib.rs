//! The engine of BFS Maze. Nothing here knows of Tauri or of a terminal.

mod bits;
pub mod brush;
mod cell;
pub mod draw;
mod error;
pub mod export;
pub mod files;
pub mod formats;
pub mod generate;
mod grid;
mod maze;
mod moves;
mod progress;
pub mod search;
pub mod watch;

pub use bits::Bits;
pub use cell::{Cell, Direction};
pub use error::{Error, Result};
pub use grid::{FLOOR, Grid, MAX_COST, MAX_SIDE, WALL};
pub use maze::Maze;
pub use moves::Diagonal;
pub use progress::Progress;
