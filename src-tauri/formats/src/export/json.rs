//! A solution as JSON, for files and for `--json`. Scripts rely on these names.

use std::io::{self, BufWriter, Write};

use bfs_maze_engine::search::{Algorithm, Blocked, GaveUp, Report, Solution};
use bfs_maze_engine::{Cell, Diagonal, Progress, Route};
use serde::{Serialize, Serializer};

use super::cells_of;
use crate::{Maze, Result};

pub(super) fn write(
    maze: &Maze,
    solution: &Solution,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<()> {
    progress.report(0, 1)?;
    // A buffer of a known type spares each of the many tiny writes a virtual call.
    let mut out = BufWriter::new(out);
    serde_json::to_writer(&mut out, &SolutionJson::new(maze, solution)).map_err(io::Error::from)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

#[derive(Serialize)]
pub struct SolutionJson<'a> {
    found: bool,
    #[serde(flatten)]
    maze: MazeJson,
    #[serde(flatten)]
    report: ReportJson,
    path: PathJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pixel_path: Option<Vec<Cell>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls_to_remove: Option<&'a [Cell]>,
}

impl<'a> SolutionJson<'a> {
    pub fn new(maze: &Maze, Solution { report, route, blocked, .. }: &'a Solution) -> Self {
        Self {
            found: route.is_some(),
            maze: maze.into(),
            report: report.into(),
            path: PathJson(route.as_ref()),
            pixel_path: route.as_ref().and_then(|route| crate::picture::pixel_path(maze, route)),
            reachable: blocked.as_ref().map(Blocked::reachable_count),
            walls_to_remove: blocked.as_ref().map(Blocked::walls),
        }
    }
}

/// Every cell of a route, made as it is written.
struct PathJson<'a>(Option<&'a Route>);

impl Serialize for PathJson<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        out.collect_seq(cells_of(self.0))
    }
}

#[derive(Serialize)]
pub struct MazeJson {
    rows: usize,
    cols: usize,
    start: Cell,
    end: Cell,
    diagonal: Diagonal,
}

impl From<&Maze> for MazeJson {
    fn from(maze: &Maze) -> Self {
        let (grid, start, end, diagonal) = (maze.grid(), maze.start(), maze.end(), maze.diagonal());
        Self { rows: grid.rows(), cols: grid.cols(), start, end, diagonal }
    }
}

#[derive(Serialize)]
pub struct ReportJson {
    algorithm: Algorithm,
    steps: Option<usize>,
    cost: Option<f64>,
    shortest: bool,
    excess: f64,
    expanded: usize,
    search_ms: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    gave_up: Option<GaveUp>,
    #[serde(skip_serializing_if = "Option::is_none")]
    finished_by: Option<Algorithm>,
}

impl From<&Report> for ReportJson {
    fn from(report: &Report) -> Self {
        let Report {
            algorithm,
            steps,
            cost,
            shortest,
            excess,
            expanded,
            search_ms,
            gave_up,
            finished_by,
            ..
        } = *report;
        Self { algorithm, steps, cost, shortest, excess, expanded, search_ms, gave_up, finished_by }
    }
}
