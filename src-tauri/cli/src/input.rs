//! Reading the files that a command names.

use std::io;
use std::path::{Path, PathBuf};

use bfs_maze_engine::{Cell, Diagonal};
use bfs_maze_formats::{Format, Imported, ReadOptions, picture};

use crate::advice::with_advice;
use crate::dash::is_dash;
use crate::failure::{Failure, Result};
use crate::flags::{cell, one_of};
use crate::notes;

#[derive(clap::Args)]
pub struct MazeFile {
    /// A maze as text, a picture, or a .maze or .map file, or - for standard input
    pub file: PathBuf,
    /// The start [default: the file's, a gap in the border, or the floor nearest the top left]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// The end [default: the file's, a gap in the border, or the floor nearest the bottom right]
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
    /// When a diagonal move is allowed [default: the file's rule, or else never]
    #[arg(long, value_name = "D", value_parser = one_of::<Diagonal>(), ignore_case = true)]
    diagonal: Option<Diagonal>,
    /// In a text file, the symbol or number that means wall [default: what the file shows]
    #[arg(long, value_name = "VALUE", allow_hyphen_values = true)]
    wall: Option<String>,
    /// In a picture, take light as wall; --invert=false takes dark [default: what the picture shows]
    #[arg(long, value_name = "BOOL", num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    invert: Option<bool>,
    /// In a picture, the brightness that parts wall from floor [default: what the picture shows]
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    /// Read a picture at one cell a pixel, even if its walls lie on a lattice
    #[arg(long)]
    no_lattice: bool,
}

pub struct Opened {
    pub imported: Imported,
    /// The file's bytes, if it is a picture.
    pub picture: Option<Vec<u8>>,
}

impl MazeFile {
    /// Reads the maze, and says how.
    pub fn read(&self) -> Result<Opened> {
        let options = ReadOptions {
            from: self.from,
            to: self.to,
            diagonal: self.diagonal,
            wall: self.wall.clone(),
            picture: picture::Options {
                invert: self.invert,
                threshold: self.threshold,
                lattice: !self.no_lattice,
            },
        };
        let bytes = load(&self.file)?;
        let imported = bfs_maze_formats::read(&bytes, &options)
            .map_err(with_advice)
            .map_err(Failure::in_file(&self.file))?;
        notes::explain(&imported);
        let picture = (imported.format() == Format::Picture).then_some(bytes);
        Ok(Opened { imported, picture })
    }
}

/// Hands a file's bytes to `parse`, and frees them before any search needs the memory.
pub fn read<T>(path: &Path, parse: impl FnOnce(&[u8]) -> bfs_maze_formats::Result<T>) -> Result<T> {
    parse(&load(path)?).map_err(with_advice).map_err(Failure::in_file(path))
}

fn load(path: &Path) -> Result<Vec<u8>> {
    let bytes = if is_dash(path) {
        bfs_maze_formats::load_stream(io::stdin().lock(), 0)
    } else {
        bfs_maze_formats::load(path)
    };
    bytes.map_err(Failure::in_file(path))
}
