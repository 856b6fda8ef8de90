//! A solution as JSON, for files and for `--json`. Scripts rely on these names.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use crate::search::{Algorithm, Report, Solution};
use crate::{Cell, Diagonal, Maze, Progress, Result};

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
    path: &'a [Cell],
    #[serde(skip_serializing_if = "Option::is_none")]
    reachable: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls_to_remove: Option<&'a [Cell]>,
}

impl<'a> SolutionJson<'a> {
    pub fn new(maze: &Maze, Solution { report, path, blocked }: &'a Solution) -> Self {
        Self {
            found: !path.is_empty(),
            maze: maze.into(),
            report: report.into(),
            path,
            reachable: blocked.as_ref().map(|blocked| blocked.reachable_count),
            walls_to_remove: blocked.as_ref().map(|blocked| &blocked.walls[..]),
        }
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
    fn from(&Maze { ref grid, start, end, diagonal }: &Maze) -> Self {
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
}

impl From<&Report> for ReportJson {
    fn from(&Report { algorithm, steps, cost, shortest, excess, expanded, search_ms, .. }: &Report) -> Self {
        Self { algorithm, steps, cost, shortest, excess, expanded, search_ms }
    }
}
