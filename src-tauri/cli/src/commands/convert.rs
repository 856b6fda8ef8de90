//! `convert`: the same maze in another format.

use std::path::PathBuf;

use crate::asking::RouteFlags;
use crate::destination::{Destination, write_maze};
use crate::failure::Result;
use crate::flags::LanguageFlag;
use crate::input::MazeFile;

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli convert scan.png garden.maze
  bfs-maze-cli convert garden.maze puzzle.svg";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Convert {
    #[command(flatten)]
    words: LanguageFlag,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    maze: MazeFile,
    /// The .maze, .map, .txt, .csv, .png, .svg or .gif to write, or - to print a .maze
    #[arg(help_heading = None)]
    out: PathBuf,
}

impl Convert {
    pub fn run(&self) -> Result<bool> {
        let destination = Destination::for_maze(&self.out)?;
        destination.iter().try_for_each(|out| out.spare(&self.maze.file))?;
        let opened = self.route.read(&self.maze)?;
        destination.iter().try_for_each(|out| out.spare_all(opened.siblings()))?;
        write_maze(&opened.imported.maze, destination, self.words.language)?;
        Ok(true)
    }
}
