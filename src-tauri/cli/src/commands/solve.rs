//! `solve`: one search on one maze.

use std::io::{self, Write};
use std::path::PathBuf;

use bfs_maze_engine::search::Solution;
use bfs_maze_engine::{Cell, Prepared};
use bfs_maze_formats::Maze;
use bfs_maze_formats::export::Export;
use bfs_maze_formats::export::json::SolutionJson;

use crate::destination::Destination;
use crate::failure::Result;
use crate::flags::{LanguageFlag, SearchFlags};
use crate::input::{MazeFile, Opened};
use crate::output::{self, Out};
use crate::words::{self, count};
use crate::{bar, picture};

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli solve garden.maze
  bfs-maze-cli solve arena.map --from 11,1 --to 40,40 --diagonal no-corners
  bfs-maze-cli solve garden.maze --algorithm astar --weight 2
  bfs-maze-cli solve scan.png -o answer.png
  cat garden.maze | bfs-maze-cli solve - --json

In the picture, S is the start, E the end and * the path. With no path,
~ is what the start can reach, and X a wall to remove.";

/// How many walls the summary names.
const LISTED_WALLS: usize = 20;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Solve {
    #[command(flatten)]
    search: SearchFlags,
    /// Print one JSON object, with every cell of the path
    #[arg(long)]
    pub json: bool,
    /// Also write a .png or .svg with the path, a .gif of the search, the path as .csv or .json,
    /// or the maze as .maze, .map or .txt
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    #[command(flatten)]
    words: LanguageFlag,
    #[command(flatten)]
    maze: MazeFile,
}

impl Solve {
    pub fn run(&self) -> Result<bool> {
        let destination = self.output.as_deref().map(Destination::for_solution).transpose()?;
        destination.iter().try_for_each(|out| out.spare(&self.maze.file))?;
        let Opened { imported, picture: file } = self.maze.read()?;
        let maze = imported.maze;
        destination.iter().try_for_each(|out| out.check_size(maze.grid().rows(), maze.grid().cols()))?;
        let options = self.search.options();
        let solution = bar::while_running("Searching", |progress| {
            Prepared::new(maze.grid()).with_options(options).with_progress(progress).solve(&maze.query)
        })?;
        if let Some(destination) = destination {
            let original = file.as_deref();
            destination.write(&Export {
                solution: Some(&solution),
                search: options,
                original,
                language: self.words.language,
                ..Export::of(&maze)
            })?;
        }
        if self.json {
            output::print_json(&SolutionJson::new(&maze, &solution))?;
        } else if picture::fits(maze.grid()) {
            output::print(|out| {
                picture::draw(out, &maze, &solution)?;
                writeln!(out)?;
                summarise(out, &maze, &solution)
            })?;
        } else {
            output::print(|out| summarise(out, &maze, &solution))?;
            output::note("the maze is too large to draw here; --json lists the cells");
        }
        Ok(solution.route.is_some())
    }
}

fn summarise(out: &mut Out, maze: &Maze, Solution { report, blocked, .. }: &Solution) -> io::Result<()> {
    writeln!(out, "{}", words::problem(maze))?;
    if let (Some(steps), Some(cost)) = (report.steps, report.cost) {
        let verdict = if report.shortest {
            "the shortest path".to_owned()
        } else {
            format!("{} more than the shortest path", words::cost(report.excess))
        };
        writeln!(out, "Reached the end: {}, cost {}, {verdict}", count(steps, "step"), words::cost(cost))?;
    }
    if report.gave_up.is_some() {
        writeln!(out, "{}", words::ISLAND)?;
    }
    if let Some(blocked) = blocked {
        let walls = blocked.walls();
        writeln!(
            out,
            "No path to the end: the start can reach {}",
            count(blocked.reachable_count(), "cell")
        )?;
        let listed: Vec<String> = walls.iter().take(LISTED_WALLS).map(Cell::to_string).collect();
        let more = if walls.len() > LISTED_WALLS { " … (--json lists them all)" } else { "" };
        writeln!(out, "Removing {} opens one: {}{more}", count(walls.len(), "wall"), listed.join(" "))?;
    }
    let (expanded, time) = (count(report.expanded, "cell"), words::time(report.search_ms));
    writeln!(out, "{} expanded {expanded} in {time}", words::searcher(report))
}
