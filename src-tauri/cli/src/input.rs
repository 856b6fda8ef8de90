//! Reading the files that a command names.

use std::io;
use std::path::{Path, PathBuf};

use bfs_maze_formats::{Format, Imported, Maze, ReadOptions, read_with_progress};

use crate::advice::with_advice;
use crate::asking::cells_of;
use crate::dash::is_dash;
use crate::failure::{Failure, Result};
use crate::reading::ReadFlags;
use crate::{bar, notes};

#[derive(clap::Args)]
pub struct MazeFile {
    /// A maze as text, a picture, or a .maze or .map file, or - for standard input
    pub file: PathBuf,
    #[command(flatten)]
    flags: ReadFlags,
}

pub struct Opened {
    pub imported: Imported,
    /// The file's bytes, if it is a picture.
    pub picture: Option<Vec<u8>>,
}

impl MazeFile {
    /// Reads the maze, and says how.
    pub fn read(&self) -> Result<Opened> {
        let (bytes, options) = (load(&self.file)?, self.flags.options());
        let mut imported =
            bar::while_running("Reading", |progress| read_with_progress(&bytes, &options, progress))
                .map_err(|error| with_advice(&error, &self.file, &options))?;
        notes::explain(&imported);
        let Maze { map, query } = &mut imported.maze;
        query.goals.extend(cells_of(self.flags.further_goals(), map)?);
        query.check(&map.grid).map_err(Failure::in_file(&self.file))?;
        let picture = (imported.format() == Format::Picture).then_some(bytes);
        Ok(Opened { imported, picture })
    }
}

/// Hands a file's bytes to `parse`, and frees them before any search needs the memory.
pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> bfs_maze_formats::Result<T>) -> Result<T> {
    parse(&load(path)?).map_err(|error| with_advice(&error, path, &ReadOptions::default()))
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let bytes = if is_dash(path) {
        bfs_maze_formats::load_stream(io::stdin().lock(), 0)
    } else {
        bfs_maze_formats::load(path)
    };
    bytes.map_err(Failure::in_file(path))
}
