//! Turning a maze into a picture of palette bytes, for the window and for exports alike.

mod coverage;
mod frame;
pub mod palette;
mod viewport;

pub use frame::Frame;
pub use viewport::{Span, Viewport};
