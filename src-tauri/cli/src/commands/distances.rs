//! `distances`: each cell's cost from the start.

use std::path::PathBuf;

use bfs_maze_engine::Prepared;
use bfs_maze_formats::Needs;

use crate::bar;
use crate::destination::Destination;
use crate::failure::Result;
use crate::input::MazeFile;
use crate::output::note;
use crate::rules::MoveFlags;

const EXAMPLES: &str = "\
Examples:
  bfs-maze-cli distances garden.maze -o costs.csv
  bfs-maze-cli distances arena.map --from 11,1 --diagonal no-corners -o costs.png";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Distances {
    /// The .csv or .png to write
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    #[command(flatten)]
    moves: MoveFlags,
    #[command(flatten)]
    maze: MazeFile,
}

impl Distances {
    pub fn run(&self) -> Result<bool> {
        let destination = Destination::for_distances(&self.output)?;
        destination.spare(&self.maze.file)?;
        let opened = self.maze.read_needing(Needs::Start)?;
        destination.spare_all(opened.siblings())?;
        let maze = opened.imported.maze;

        let mut rules = maze.query.rules;
        self.moves.apply(&mut rules, &maze.map);
        let distances = bar::while_running("Searching", |progress| {
            Prepared::new(maze.grid()).with_progress(progress).distances(maze.start(), rules)
        })?;
        destination.write_distances(maze.grid(), &distances)?;
        let can_stand = distances.get(maze.start()).is_some();
        if !can_stand {
            note("the unit is too large to stand on the start, so it reaches nothing");
        }
        Ok(can_stand)
    }
}
