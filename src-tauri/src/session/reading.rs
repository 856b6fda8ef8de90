//! Letting a person decide how a file is read: by picking one of two readings, or by correcting one.

use bfs_maze_engine::draw::{Frame, Viewport, palette};
use bfs_maze_engine::formats::ReadOptions;
use bfs_maze_engine::{Error, Maze, Result};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Document, Session, Source};
use crate::status::JobKind;

const PREVIEW_PIXELS: usize = 100;

/// One way to read a file that does not show which of its values is wall.
pub struct Candidate {
    pub preview: Preview,
    document: Document,
}

#[derive(Clone, Serialize, TS)]
pub struct Preview {
    wall: String,
    thumbnail: Thumbnail,
}

#[derive(Clone, Serialize, Deserialize, TS)]
pub struct Thumbnail {
    rows: usize,
    cols: usize,
    /// Of `paints`.
    width: usize,
    paints: Vec<u8>,
}

impl Thumbnail {
    pub fn of(Maze { grid, start, end, .. }: &Maze) -> Self {
        let mut frame = Frame::of_grid(grid, Viewport::whole(grid, PREVIEW_PIXELS, PREVIEW_PIXELS));
        frame.paint_cell(*start, 0, palette::START);
        frame.paint_cell(*end, 0, palette::END);
        Self { rows: grid.rows(), cols: grid.cols(), width: frame.width(), paints: frame.paints }
    }
}

impl Candidate {
    fn read(source: &Source, wall: String) -> Result<Self> {
        let document = source.read(&ReadOptions { wall: Some(wall.clone()), ..ReadOptions::default() })?;
        Ok(Self { preview: Preview { wall, thumbnail: Thumbnail::of(&document.maze) }, document })
    }
}

enum Outcome {
    Clear(Document),
    Ambiguous(Vec<Candidate>),
}

impl Session {
    pub(super) fn start_reading(&mut self, source: Source) {
        let read = move |_: &_| match source.read(&ReadOptions::default()) {
            Err(Error::WhichWall { values }) => {
                let candidates = values.into_iter().map(|wall| Candidate::read(&source, wall));
                candidates.collect::<Result<_>>().map(Outcome::Ambiguous)
            }
            read => read.map(Outcome::Clear),
        };
        self.start_job(JobKind::Open, read, |session, outcome| match outcome {
            Outcome::Clear(document) => session.propose(document),
            Outcome::Ambiguous(candidates) => session.candidates = candidates,
        });
    }

    /// With no index, the file is not opened.
    pub fn pick_reading(&mut self, index: Option<usize>) {
        let mut candidates = std::mem::take(&mut self.candidates).into_iter();
        if let Some(candidate) = index.and_then(|index| candidates.nth(index)) {
            self.propose(candidate.document);
        }
    }

    /// Reads the imported maze again. A path that was showing is found again too.
    pub fn correct_reading(&mut self, options: ReadOptions) {
        let Some(import) = self.document.import.clone() else { return };
        let options = ReadOptions { diagonal: Some(self.maze().diagonal), ..options };
        let was_live = self.is_live;
        self.start_job(
            JobKind::Open,
            move |_| import.read_again(&options),
            move |session, document| {
                if session.history.is_untouched() {
                    // A dragged slider should not fill the history, nor move the view.
                    session.document = Document { id: session.document.id, ..document };
                    session.maze_replaced();
                } else {
                    session.replace(document);
                }
                if was_live {
                    session.find_path();
                }
            },
        );
        // So that the next correction, should it overtake this one, knows too.
        self.is_live = was_live;
    }
}
