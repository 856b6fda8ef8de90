//! Results that people can use elsewhere, one format a file.

mod canvas;
pub mod distances;
mod film;
mod gif;
pub mod json;
mod lesson;
mod loss;
mod map;
mod overlay;
mod path_csv;
mod png;
mod style;
mod svg;
mod target;
mod text;
pub mod trace;

use std::io::Write;
use std::sync::Arc;

use bfs_maze_engine::search::{self, Solution};
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Progress, Route, Rules};
use lesson::slide::{STILL, Slide};
use lesson::worksheet;
pub use loss::Loss;
use serde::Serialize;
pub use target::Target;
use ts_rs::TS;

use crate::drawing::Drawing;
use crate::picture::exported::declared_size;
use crate::{Error, Language, Maze, Result, native};

/// All that a file can be made from.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    pub maze: &'a Maze,
    /// Without it, no path is drawn.
    pub solution: Option<&'a Solution>,
    /// The search that a GIF, a trace or a worksheet shows.
    pub search: search::Options,
    /// The picture file that the maze was read from. A PNG draws the path over it, in the map's frame.
    pub original: Option<&'a [u8]>,
    /// With it, a PNG or an SVG shows that step.
    pub paused: Option<Paused<'a>>,
    /// Of any words that are drawn.
    pub language: Language,
}

/// A step of one recording, or of two side by side.
#[derive(Clone, Copy)]
pub struct Paused<'a> {
    pub recordings: &'a [Arc<Recording>],
    pub step: u32,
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
    #[error("there is no step to draw, since the playback has ended")]
    NoPlayback,
    #[error("a worksheet can print up to {side} × {side} cells legibly; use a smaller grid, or trace")]
    TooLargeToPrint { side: usize },
    #[error(
        "this search takes {steps} steps, and a worksheet holds up to {most}; use a smaller grid, or trace"
    )]
    TooManySteps { steps: u32, most: u32 },
    #[error("no installed font has the letters for these words; install one, such as {}", language.pick("Noto Sans", "Noto Sans CJK"))]
    NoFont { language: Language },
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Export { fault }
    }
}

impl<'a> Export<'a> {
    /// The maze alone.
    pub fn of(maze: &'a Maze) -> Self {
        Self {
            maze,
            solution: None,
            search: search::Options::default(),
            original: None,
            paused: None,
            language: Language::En,
        }
    }

    /// Returns what the format could not hold.
    pub fn write(&self, target: Target, out: &mut dyn Write, progress: &Progress) -> Result<Vec<Loss>> {
        let maze = self.maze;
        target.check_size(maze.grid().rows(), maze.grid().cols())?;
        let route = self.solution.and_then(shown_route);
        let solution = self.solution.ok_or(Fault::Unsolved);
        let (diagonal, language) = (maze.diagonal(), self.language);
        match target {
            Target::Png if self.paused.is_some() => Ok(out.write_all(&self.slide(progress)?.png()?)?),
            Target::Svg if self.paused.is_some() => {
                Ok(out.write_all(self.slide(progress)?.svg().as_bytes())?)
            }
            Target::Png => match self.original.zip(maze.map.frame.as_ref()) {
                // Our own picture is drawn afresh, since drawing over it would keep its old path and ends.
                Some((file, placement)) if self.solution.is_some() && declared_size(file).is_none() => {
                    overlay::write(maze, route, file, placement, out, progress)
                }
                _ => png::write(maze, route, out, progress),
            },
            Target::Svg => svg::write(maze, route, out, progress),
            Target::Gif => gif::write(&self.record(progress)?, diagonal, language, out, progress),
            Target::Trace => trace::write(&self.record(progress)?, out, progress),
            Target::Worksheet => {
                Ok(out.write_all(&worksheet::pdf(&self.record(progress)?, diagonal, language, progress)?)?)
            }
            Target::PathCsv => path_csv::write(maze, shown_route(solution?), out, progress),
            Target::PathJson => json::write(maze, solution?, out, progress),
            Target::Maze => native::write_reporting(maze, out, progress),
            Target::Map => map::write(maze.grid(), out, progress),
            Target::Txt => text::write_plain(maze, out, progress),
            Target::Csv => text::write_csv(maze, out, progress),
        }?;
        Ok(Loss::of(self, target))
    }

    /// The first half of the work.
    fn record(&self, progress: &Progress) -> Result<Recording> {
        progress.begin_part(0, 2);
        let recording = Recording::of_search(self.maze.grid(), &self.maze.query, &self.search, progress)?;
        progress.begin_part(1, 2);
        Ok(recording)
    }

    fn slide(&self, progress: &Progress) -> Result<Drawing> {
        progress.report(0, 1)?;
        let paused = self.paused.filter(|paused| !paused.recordings.is_empty()).ok_or(Fault::NoPlayback)?;
        let recordings: Vec<&Recording> = paused.recordings.iter().map(Arc::as_ref).collect();
        Slide::new(&recordings, self.maze.diagonal(), STILL, self.language).draw(paused.step)
    }
}

/// The route to a goal, or else the one that comes nearest, if that was asked for.
pub fn shown_route(solution: &Solution) -> Option<&Route> {
    solution.route.as_ref().or(solution.nearest.as_ref())
}

/// Whether any rule but the diagonal one is in force.
fn has_route_rules(maze: &Maze) -> bool {
    let mut plain = Rules::default();
    plain.diagonal = maze.diagonal();
    maze.query.rules != plain
}

/// With no route there are none.
fn cells_of(route: Option<&Route>) -> impl Iterator<Item = Cell> + Clone {
    route.into_iter().flat_map(Route::cells)
}
