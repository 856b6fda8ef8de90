//! A search on slides and on paper.

mod board;
mod legend;
mod pane;
mod rules;
pub mod slide;
mod symbols;
mod table;
mod words;
pub mod worksheet;
