//! `worksheet`: a search as homework, with its key.

use std::path::PathBuf;

use bfs_maze_formats::export::Export;

use crate::destination::Destination;
use crate::failure::Result;
use crate::flags::{LanguageFlag, SearchFlags};
use crate::input::MazeFile;

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli worksheet garden.maze --algorithm astar -o homework.pdf
  bfs-maze-cli worksheet garden.maze --algorithm bfs --order urdl -o homework.pdf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Worksheet {
    #[command(flatten)]
    search: SearchFlags,
    /// The .pdf to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    words: LanguageFlag,
    #[command(flatten)]
    maze: MazeFile,
}

impl Worksheet {
    pub fn run(&self) -> Result<bool> {
        let destination = Destination::for_worksheet(&self.output)?;
        destination.spare(&self.maze.file)?;
        let (maze, search) = (self.maze.read()?.imported.maze, self.search.options());
        destination.write(&Export { search, language: self.words.language, ..Export::of(&maze) })?;
        Ok(true)
    }
}
