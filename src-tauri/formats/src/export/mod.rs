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

use bfs_maze_engine::search::{self, Solution};
use bfs_maze_engine::{Cell, Progress, Route};
pub use loss::Loss;
use serde::Serialize;
pub use target::Target;
use ts_rs::TS;

use crate::picture::exported::declared_size;
use crate::{Error, Maze, Result, native};

/// All that a file can be made from.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub maze: &'a Maze,
    /// Without it, no path is drawn.
    pub solution: Option<&'a Solution>,
    /// The search that a GIF shows.
    pub search: search::Options,
    /// The picture file that the maze was read from. A PNG draws the path over it, in the map's frame.
    pub original: Option<&'a [u8]>,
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
        target.check_size(maze.grid().rows(), maze.grid().cols())?;
        let route = self.solution.and_then(|solution| solution.route.as_ref());
        let solution = self.solution.ok_or(Fault::Unsolved);
        match target {
            Target::Png => match self.original.zip(maze.map.frame.as_ref()) {
                // Our own picture is drawn afresh, since drawing over it would keep its old path and ends.
                Some((file, placement)) if self.solution.is_some() && declared_size(file).is_none() => {
                    overlay::write(maze, route, file, placement, out, progress)
                }
                _ => png::write(maze, route, out, progress),
            },
            Target::Svg => svg::write(maze, route, out, progress),
            Target::Gif => gif::write(maze, &self.search, out, progress),
            Target::Trace | Target::Worksheet => Err(Fault::Unsolved.into()),
            Target::PathCsv => path_csv::write(solution?.route.as_ref(), out, progress),
            Target::PathJson => json::write(maze, solution?, out, progress),
            Target::Maze => native::write_reporting(maze, out, progress),
            Target::Map => map::write(maze.grid(), out, progress),
            Target::Txt => text::write_plain(maze, out, progress),
            Target::Csv => text::write_csv(maze, out, progress),
        }?;
        Ok(Loss::of(self, target))
    }
}

/// With no route there are none.
fn cells_of(route: Option<&Route>) -> impl Iterator<Item = Cell> + Clone {
    route.into_iter().flat_map(Route::cells)
}
