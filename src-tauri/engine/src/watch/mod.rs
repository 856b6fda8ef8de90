//! Watching a search or a generator: record it once, then look at any step.
//!
//! A recording notes when each cell entered and left the frontier. The state at a step is read from
//! those times and not replayed, so any step costs about the same to reach.

mod event;
mod guess;
mod moment;
mod paint;
mod recorder;
mod recording;
mod times;

pub use event::Event;
pub use guess::{Guess, Reason};
pub use moment::{Moment, Node, Waiting};
pub use recorder::check_size;
pub use recording::Recording;

pub use crate::search::Turn;
