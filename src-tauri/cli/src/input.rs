//! Reading the files that a command names.

use std::io;
use std::path::{Path, PathBuf};

use bfs_maze_engine::formats::{self, Origin, ReadOptions};
use bfs_maze_engine::{Cell, Diagonal, Maze};

use crate::failure::{Failure, Result};
use crate::flags::{cell, one_of};
use crate::output::note;

#[derive(clap::Args)]
pub struct MazeFile {
    /// A .maze or Moving AI .map file, or - for standard input
    file: PathBuf,
    /// The start [default: the file's, or else the floor nearest the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// The end [default: the file's, or else the floor nearest the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
    /// When a diagonal move is allowed [default: the file's rule, or else never]
    #[arg(long, value_name = "D", value_parser = one_of::<Diagonal>(), ignore_case = true)]
    diagonal: Option<Diagonal>,
}

impl MazeFile {
    /// Reads the maze, and says which of its ends had to be picked.
    pub fn read(&self) -> Result<Maze> {
        let options = ReadOptions { from: self.from, to: self.to, diagonal: self.diagonal };
        let imported = read(&self.file, |bytes| formats::read(bytes, &options))?;
        let Maze { start, end, .. } = imported.maze;
        if imported.start_origin == Origin::Corner {
            note(format!(
                "the file has no start, so using {start}, nearest the top left; --from picks another"
            ));
        }
        if imported.end_origin == Origin::Corner {
            note(format!(
                "the file has no end, so using {end}, nearest the bottom right; --to picks another"
            ));
        }
        Ok(imported.maze)
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Hands a file's bytes to `parse`, and frees them before any search needs the memory.
pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> bfs_maze_engine::Result<T>) -> Result<T> {
    let bytes =
        if is_stdin(path) { formats::load_stream(io::stdin().lock(), 0) } else { formats::load(path) };
    bytes.and_then(|bytes| parse(&bytes)).map_err(Failure::in_file(path))
}
