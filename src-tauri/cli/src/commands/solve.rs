//! `solve`: one search on one maze.

use std::io::Write;
use std::path::PathBuf;

use bfs_maze_engine::Prepared;
use bfs_maze_formats::export::Export;
use bfs_maze_formats::export::json::SolutionJson;

use crate::asking::RouteFlags;
use crate::destination::Destination;
use crate::failure::Result;
use crate::flags::{LanguageFlag, SearchFlags};
use crate::input::MazeFile;
use crate::summary::summarise;
use crate::{bar, output, picture};

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli solve garden.maze
  bfs-maze-cli solve arena.map --from 11,1 --to 40,40 --diagonal no-corners
  bfs-maze-cli solve garden.maze --algorithm astar --weight 2
  bfs-maze-cli solve arena.map --via 20,30 --via 5,40 --any-order --size 2
  bfs-maze-cli solve scan.png -o answer.png
  cat garden.maze | bfs-maze-cli solve - --json

In the picture, S is the start, V a stop, E an end and * the path.
With no path, ~ is what the start can reach, and X a wall to remove.";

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
    route: RouteFlags,
    #[command(flatten)]
    maze: MazeFile,
}

impl Solve {
    pub fn run(&self) -> Result<bool> {
        let destination = self.output.as_deref().map(Destination::for_solution).transpose()?;
        destination.iter().try_for_each(|out| out.spare(&self.maze.file))?;
        let opened = self.route.read(&self.maze)?;
        destination.iter().try_for_each(|out| out.spare_all(opened.siblings()))?;
        let (maze, file) = (opened.imported.maze, opened.picture);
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
