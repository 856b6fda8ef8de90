//! `compare`: every search that can serve, on one maze.

use std::io::{self, Write};

use bfs_maze_engine::Prepared;
use bfs_maze_engine::search::Report;
use bfs_maze_formats::export::json::{MazeJson, ReportJson};
use serde::Serialize;

use crate::asking::RouteFlags;
use crate::failure::Result;
use crate::flags::OrderFlags;
use crate::input::MazeFile;
use crate::output::{self, Out};
use crate::{bar, words};

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli compare garden.maze
  bfs-maze-cli compare arena.map --from 11,1 --to 40,40 --diagonal no-corners --json";

const HEADINGS: [&str; 6] = ["algorithm", "steps", "cost", "shortest", "expanded", "time"];

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Compare {
    #[command(flatten)]
    equals: OrderFlags,
    /// Print one JSON object, with an entry for each search
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    maze: MazeFile,
}

#[derive(Serialize)]
struct Json {
    found: bool,
    #[serde(flatten)]
    maze: MazeJson,
    results: Vec<ReportJson>,
}

impl Compare {
    pub fn run(&self) -> Result<bool> {
        let maze = self.route.read(&self.maze)?.imported.maze;
        let reports = bar::while_running("Comparing", |progress| {
            Prepared::new(maze.grid())
                .with_options(self.equals.options())
                .with_progress(progress)
                .compare(&maze.query)
        })?;
        let found = reports.iter().any(|report| report.steps.is_some());
        if self.json {
            let results = reports.iter().map(ReportJson::from).collect();
            output::print_json(&Json { found, maze: (&maze).into(), results })?;
        } else {
            output::print(|out| {
                writeln!(out, "{}\n", words::problem(&maze))?;
                table(out, &reports)
            })?;
        }
        Ok(found)
    }
}

fn table(out: &mut Out, reports: &[Report]) -> io::Result<()> {
    let rows: Vec<_> = [HEADINGS.map(String::from)].into_iter().chain(reports.iter().map(row)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or_default();
    for row in &rows {
        write!(out, "{:<1$}", row[0], width(0))?;
        for (column, text) in row.iter().enumerate().skip(1) {
            write!(out, "  {text:>0$}", width(column))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn row(report: &Report) -> [String; 6] {
    let shortest = match report.steps {
        None if report.gave_up.is_some() => "gave up".into(),
        None => "no path".into(),
        Some(_) if report.shortest => "yes".into(),
        Some(_) => format!("no, +{}", words::cost(report.excess)),
    };
    [
        words::searcher(report),
        report.steps.map_or("-".into(), words::whole),
        report.cost.map_or("-".into(), words::cost),
        shortest,
        words::whole(report.expanded),
        words::time(report.search_ms),
    ]
}
