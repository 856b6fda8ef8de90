//! A search with its verdict: whether the path is the shortest, or why there is none.

use std::thread;

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::blocked::{self, Blocked};
use super::{Algorithm, Heuristic, Options, Path, Search, Searcher, path_cost};
use crate::{Maze, Progress, Result};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct Report {
    /// The one that ran, so never `Auto`.
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub weight: f64,
    pub steps: Option<usize>,
    pub cost: Option<f64>,
    /// Whether there is a path, and none costs less.
    pub shortest: bool,
    /// The cost above the least possible.
    pub excess: f64,
    pub expanded: usize,
    /// This search alone, without any check of its result.
    pub search_ms: f64,
}

pub struct Solution {
    pub report: Report,
    /// Empty if there is none.
    pub path: Path,
    pub blocked: Option<Blocked>,
}

/// Searches, judges the path, and explains its absence.
pub fn solve(maze: &Maze, options: &Options, progress: &Progress) -> Result<Solution> {
    let search = search_once(maze, options, progress)?;
    let report = Report::checked(maze, options, &search, progress)?;
    let blocked = search.path.is_none().then(|| blocked::explain(maze, progress)).transpose()?;
    Ok(Solution { report, path: search.path.unwrap_or_default(), blocked })
}

/// Runs every algorithm that can serve on this maze. The one that `chosen` names runs with its settings.
pub fn compare(maze: &Maze, chosen: &Options, progress: &Progress) -> Result<Vec<Report>> {
    let least_cost = least_cost(maze, progress)?;
    let can_serve = |algorithm: &&Algorithm| **algorithm != Algorithm::Auto && algorithm.check(maze).is_ok();
    let algorithms: Vec<_> = Algorithm::VARIANTS.iter().filter(can_serve).collect();
    let run = |(index, &&algorithm): (usize, &&Algorithm)| {
        progress.begin_part(index, algorithms.len());
        Ok(Report::new(maze, &search_once(maze, &chosen.applied_to(algorithm), progress)?, least_cost))
    };
    algorithms.iter().enumerate().map(run).collect()
}

/// Gives the working memory back at once, so that the next search does not add to it.
fn search_once(maze: &Maze, options: &Options, progress: &Progress) -> Result<Search> {
    let mut searcher = Searcher::default();
    let search = searcher.search(maze, options, progress);
    if progress.is_cancelled() {
        // Freeing a large grid's worth takes several display frames, and whoever cancelled is waiting.
        thread::spawn(move || drop(searcher));
    }
    search
}

fn least_cost(maze: &Maze, progress: &Progress) -> Result<Option<f64>> {
    Ok(search_once(maze, &Options::default(), progress)?.path.map(|path| path_cost(&maze.grid, &path)))
}

impl Report {
    /// Checks the result against an exact search, unless it is one itself.
    pub(crate) fn checked(
        maze: &Maze,
        options: &Options,
        search: &Search,
        progress: &Progress,
    ) -> Result<Self> {
        let needs_check = search.path.is_some() && !options.is_exact(maze);
        Ok(Self::new(maze, search, if needs_check { least_cost(maze, progress)? } else { None }))
    }

    /// Without `least_cost`, the search is taken to be exact.
    fn new(maze: &Maze, search: &Search, least_cost: Option<f64>) -> Self {
        let cost = search.path.as_ref().map(|path| path_cost(&maze.grid, path));
        // As √2 is irrational, equal costs are made of equal parts, and so are equal to the last bit.
        let excess = cost.zip(least_cost).map_or(0.0, |(cost, least)| (cost - least).max(0.0));
        Self {
            algorithm: search.options.algorithm,
            heuristic: search.options.heuristic,
            weight: search.options.weight,
            steps: search.path.as_ref().map(|path| path.len() - 1),
            cost,
            shortest: cost.is_some() && excess == 0.0,
            excess,
            expanded: search.expanded,
            search_ms: search.elapsed.as_secs_f64() * 1000.0,
        }
    }
}
