//! Reading a maze from a file or the clipboard, and remembering how, so that it can be read again.

use std::path::{self, PathBuf};
use std::sync::Arc;

use bfs_maze_engine::formats::picture::Placement;
use bfs_maze_engine::formats::{self, Format, Origin, ReadOptions, Reading};
use bfs_maze_engine::{Grid, Maze, Result};
use serde::Serialize;
use ts_rs::TS;

use super::{Checksum, Document, File, has_extension};

#[derive(Clone)]
pub enum Source {
    Path(PathBuf),
    Pasted(Arc<Vec<u8>>),
}

/// How a maze in another program's format was read.
#[derive(Clone, Serialize, TS)]
pub struct Account {
    pub reading: Reading,
    pub start: Origin,
    pub end: Origin,
}

pub struct Import {
    pub account: Account,
    pub source: Source,
    pub options: ReadOptions,
    /// A picture is kept, since exports draw on it and its file may change.
    picture: Option<Picture>,
}

struct Picture {
    bytes: Arc<Vec<u8>>,
    placement: Placement,
    grid: Arc<Grid>,
}

impl Import {
    pub fn bytes(&self) -> usize {
        match (&self.source, &self.picture) {
            (Source::Pasted(bytes), _) | (_, Some(Picture { bytes, .. })) => bytes.len(),
            _ => 0,
        }
    }

    /// The picture to draw a path over, unless edits have made `maze` another one.
    pub fn original(&self, maze: &Maze) -> Option<(&[u8], &Placement)> {
        let picture = self.picture.as_ref().filter(|picture| picture.grid == maze.grid)?;
        Some((&picture.bytes, &picture.placement))
    }

    pub fn read_again(&self, options: &ReadOptions) -> Result<Document> {
        match &self.picture {
            Some(picture) => self.source.parse(&picture.bytes, options),
            None => self.source.read(options),
        }
    }
}

impl Source {
    pub fn read(&self, options: &ReadOptions) -> Result<Document> {
        match self {
            Self::Path(path) => self.parse(&Arc::new(formats::load(path)?), options),
            Self::Pasted(bytes) => self.parse(bytes, options),
        }
    }

    fn parse(&self, bytes: &Arc<Vec<u8>>, options: &ReadOptions) -> Result<Document> {
        let imported = formats::read(bytes, options)?;
        let is_ours = imported.format() == Format::Maze;
        let mut document = match self {
            Self::Path(path) => {
                // Save writes only `.maze` files, so it must not touch any other.
                let is_saved_to = is_ours && has_extension(path, "maze");
                let file = File::at(&path::absolute(path)?, is_saved_to, Checksum::of(bytes));
                Document::saved(imported.maze, Some(file))
            }
            Self::Pasted(_) => Document::unsaved(imported.maze, None),
        };
        let import = Import {
            account: Account {
                reading: imported.reading,
                start: imported.start_origin,
                end: imported.end_origin,
            },
            source: self.clone(),
            options: options.clone(),
            picture: imported.placement.map(|placement| Picture {
                bytes: bytes.clone(),
                placement,
                grid: document.maze.grid.clone(),
            }),
        };
        document.import = (!is_ours).then(|| Arc::new(import));
        Ok(document)
    }
}
