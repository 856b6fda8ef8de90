//! `scen`: the problems of a Moving AI scenario, checked against its lengths.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use bfs_maze_engine::search::Options;
use bfs_maze_engine::{Diagonal, Prepared, Progress};
use bfs_maze_formats::ReadOptions;
use bfs_maze_formats::scen::{self, Problem};
use serde::Serialize;

use crate::failure::{Failure, Result};
use crate::flags::{SearchFlags, one_of};
use crate::output::{self, Out};
use crate::words::{self, count};
use crate::{bar, input};

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli scen arena.map.scen
  bfs-maze-cli scen arena.map.scen --algorithm astar --json
  bfs-maze-cli scen problems.scen --map maps/arena.map --diagonal never";

/// The rule that a scenario's lengths hold under.
const PUBLISHED_RULE: Diagonal = Diagonal::NoCorners;
/// Some files round their lengths to two decimals.
const TOLERANCE: f64 = 0.01;
/// How many mismatches the summary names.
const LISTED: usize = 10;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Scen {
    /// A Moving AI .scen file, or - for standard input
    file: PathBuf,
    /// The map [default: the one that each problem names, beside the scenario]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// When a diagonal move is allowed; lengths are checked only under no-corners
    #[arg(long, value_name = "D", default_value_t = PUBLISHED_RULE)]
    #[arg(value_parser = one_of::<Diagonal>(), ignore_case = true)]
    diagonal: Diagonal,
    #[command(flatten)]
    search: SearchFlags,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

struct Answer<'a> {
    problem: &'a Problem,
    cost: Option<f64>,
    time: Duration,
}

impl Answer<'_> {
    /// Scenarios give a problem with no path the length 0.
    fn is_mismatch(&self) -> bool {
        (self.cost.unwrap_or(0.0) - self.problem.length).abs() > TOLERANCE
    }
}

#[derive(Serialize)]
struct Totals {
    problems: usize,
    mismatches: Option<usize>,
    no_path: usize,
    total_cost: f64,
    search_ms: f64,
}

impl Scen {
    pub fn run(&self) -> Result<bool> {
        let problems = input::read(&self.file, |bytes| scen::read(&bfs_maze_formats::decode(bytes)))?;
        let options = self.search.options();
        let answers =
            bar::while_running("Solving", |progress| self.solve_all(&problems, &options, progress))?;
        let checked = self.diagonal == PUBLISHED_RULE;
        // Under any rule, finding no path where the file has one is a failure.
        let failed: Vec<_> = answers
            .iter()
            .filter(|answer| answer.is_mismatch() && (checked || answer.cost.is_none()))
            .collect();
        let totals = Totals {
            problems: answers.len(),
            mismatches: checked.then_some(failed.len()),
            no_path: answers.iter().filter(|answer| answer.cost.is_none()).count(),
            total_cost: answers.iter().filter_map(|answer| answer.cost).fold(0.0, |sum, cost| sum + cost),
            search_ms: answers.iter().map(|answer| answer.time).sum::<Duration>().as_secs_f64() * 1000.0,
        };
        if self.json {
            output::print_json(&totals)?;
        } else {
            output::print(|out| summarise(out, &totals, &failed))?;
        }
        Ok(failed.is_empty())
    }

    /// Map by map, so that each is read once and only one is in memory.
    fn solve_all<'a>(
        &self,
        problems: &'a [Problem],
        options: &Options,
        progress: &Progress,
    ) -> Result<Vec<Answer<'a>>> {
        let mut by_map: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for problem in problems {
            by_map.entry(self.map.is_none().then_some(&problem.map)).or_default().push(problem);
        }
        let mut answers = Vec::with_capacity(problems.len());
        for on_this_map in by_map.values() {
            let map = self.find_map(on_this_map[0])?;
            let grid = input::read(&map, |bytes| bfs_maze_formats::read(bytes, &ReadOptions::default()))?
                .maze
                .map
                .grid;
            let mut prepared = Prepared::new(&grid).with_options(*options);
            for &problem in on_this_map {
                let maze = problem.maze(&grid, self.diagonal).map_err(Failure::in_file(&self.file))?;
                let search = prepared.search(&maze.query)?;
                answers.push(Answer {
                    problem,
                    cost: search.route.map(|route| route.cost()),
                    time: search.elapsed,
                });
                progress.report(answers.len(), problems.len())?;
            }
        }
        Ok(answers)
    }

    /// `--map`, or else the problem's map from the scenario's folder: as written, or by its name alone.
    fn find_map(&self, problem: &Problem) -> Result<PathBuf> {
        let folder = self.file.parent().unwrap_or(Path::new(""));
        let nearby = || {
            [&problem.map, problem.map_name()]
                .map(|name| folder.join(name))
                .into_iter()
                .find(|path| path.is_file())
        };
        self.map.clone().or_else(nearby).ok_or_else(|| {
            let cause = format!("{} is not beside the scenario; name the map with --map", problem.map_name());
            Failure::in_file(&self.file)(format!("line {}: {cause}", problem.line))
        })
    }
}

fn summarise(out: &mut Out, totals: &Totals, failed: &[&Answer]) -> io::Result<()> {
    for Answer { problem: Problem { line, start, end, length, .. }, cost, .. } in failed.iter().take(LISTED) {
        let (found, length) = (cost.map_or("no path".into(), words::cost), words::cost(*length));
        writeln!(out, "line {line}: from {start} to {end}, found {found}, but the file says {length}")?;
    }
    if failed.len() > LISTED {
        writeln!(out, "… and {} more", words::whole(failed.len() - LISTED))?;
    }
    let verdict = match totals.mismatches {
        None => format!("lengths not checked: the file's are for --diagonal {PUBLISHED_RULE}"),
        Some(0) => "all at the file's length".into(),
        Some(mismatches) => format!("{} not at the file's length", words::whole(mismatches)),
    };
    writeln!(out, "{}, {verdict}", count(totals.problems, "problem"))?;
    writeln!(
        out,
        "Total cost {}, searched in {}",
        words::cost(totals.total_cost),
        words::time(totals.search_ms)
    )
}
