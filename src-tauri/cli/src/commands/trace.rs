//! `trace`: the table of a search's steps.

use bfs_maze_engine::watch::Recording;
use bfs_maze_formats::export::trace::{self, TraceJson};

use crate::failure::Result;
use crate::flags::SearchFlags;
use crate::input::MazeFile;
use crate::{bar, output, words};

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli trace garden.maze --algorithm astar
  bfs-maze-cli trace garden.maze --algorithm dijkstra --order urdl --ties oldest";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Trace {
    #[command(flatten)]
    search: SearchFlags,
    /// Print one JSON object, with an entry for each step
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    maze: MazeFile,
}

impl Trace {
    pub fn run(&self) -> Result<bool> {
        let (maze, options) = (self.maze.read()?.imported.maze, self.search.options());
        let recording = bar::while_running("Searching", |progress| {
            Recording::of_search(maze.grid(), &maze.query, &options, progress)
        })?;
        if self.json {
            output::print_json(&TraceJson::new(&maze, &recording))?;
        } else {
            output::print(|out| trace::write_csv(trace::rows(&recording), out))?;
        }
        let report = recording.report().expect("a search has a report");
        if report.algorithm != options.algorithm || report.finished_by.is_some() {
            output::note(format!(
                "these are the steps of {}; --algorithm chooses another",
                words::searcher(&report)
            ));
        }
        if report.steps.is_none() {
            output::note(if report.gave_up.is_some() { words::ISLAND } else { "no path to the end" });
        }
        Ok(report.steps.is_some())
    }
}
