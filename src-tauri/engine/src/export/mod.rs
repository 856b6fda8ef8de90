//! Results that people can use elsewhere, one format a file.

mod canvas;
mod gif;
pub mod json;
mod loss;
mod map;
mod overlay;
mod path_csv;
mod png;
mod style;
mod svg;
mod target;
mod text;

use std::io::Write;

pub use loss::Loss;
use serde::Serialize;
pub use target::Target;
use ts_rs::TS;

use crate::formats::picture::Placement;
use crate::formats::picture::exported::declared_size;
use crate::search::{self, Solution};
use crate::{Error, Maze, Progress, Result, formats};

/// All that a file can be made from.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub maze: &'a Maze,
    /// Without it, no path is drawn.
    pub solution: Option<&'a Solution>,
    /// The search that a GIF shows.
    pub search: search::Options,
    /// The picture file that the maze was read from, and where its cells lie. A PNG draws the path over it.
    pub original: Option<(&'a [u8], &'a Placement)>,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
#[ts(rename = "ExportFault")]
pub enum Fault {
    #[error("an SVG of this maze would be larger than {megabytes} MB; use PNG")]
    SvgTooLarge { megabytes: usize },
    #[error("a GIF can show a search on up to 4096 × 4096 cells; use PNG")]
    GifTooLarge,
    #[error("there is no path to write until the maze is solved")]
    Unsolved,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Export { fault }
    }
}

impl<'a> Export<'a> {
    /// The maze alone.
    pub fn of(maze: &'a Maze) -> Self {
        Self { maze, solution: None, search: search::Options::default(), original: None }
    }

    /// Returns what the format could not hold.
    pub fn write(&self, target: Target, out: &mut dyn Write, progress: &Progress) -> Result<Vec<Loss>> {
        let maze = self.maze;
        target.check_size(maze.grid.rows(), maze.grid.cols())?;
        let path = self.solution.map_or(&[][..], |solution| &solution.path);
        let solution = self.solution.ok_or(Fault::Unsolved);
        match target {
            Target::Png => match self.original {
                // Our own picture is drawn afresh, since drawing over it would keep its old path and ends.
                Some((file, placement)) if self.solution.is_some() && declared_size(file).is_none() => {
                    overlay::write(maze, path, file, placement, out, progress)
                }
                _ => png::write(maze, path, out, progress),
            },
            Target::Svg => svg::write(maze, path, out, progress),
            Target::Gif => gif::write(maze, &self.search, out, progress),
            Target::PathCsv => path_csv::write(&solution?.path, out, progress),
            Target::PathJson => json::write(maze, solution?, out, progress),
            Target::Maze => formats::maze::write_reporting(maze, out, progress),
            Target::Map => map::write(&maze.grid, out, progress),
            Target::Txt => text::write_plain(maze, out, progress),
            Target::Csv => text::write_csv(maze, out, progress),
        }?;
        Ok(Loss::of(self, target))
    }
}
