//! What a board shows. The grid is drawn under the lock, since a snapshot would make the next edit
//! copy it. All that lies over it is drawn away from the lock.

use std::sync::Arc;

use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::watch::{Moment, Node, Recording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Session;
use crate::answer::Answer;

/// How many entries of a frontier are listed.
const LISTED: usize = 12;
/// More cells than this are too small for numbers on any screen.
const MOST_NODES: usize = 20_000;

/// What a frame shows over the maze.
#[derive(Clone, Copy, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Layer {
    /// The path and, with `explain`, the distances and why there is no path.
    Answer {
        explain: bool,
    },
    Step {
        pane: usize,
        step: u32,
    },
}

/// What goes with a frame.
#[derive(Default, Serialize, TS)]
pub struct Details {
    pub nodes: Vec<Node>,
    pub moment: Option<Moment>,
}

pub enum Scene {
    Maze { frame: Frame, answer: Option<Arc<Answer>>, explain: bool },
    Step { frame: Frame, recording: Arc<Recording>, step: u32 },
}

impl Scene {
    /// Nothing if the viewport or the layer was meant for an earlier maze.
    pub fn of(
        Session { document, results, mode, .. }: &mut Session,
        view: Viewport,
        layer: Layer,
    ) -> Option<Self> {
        let grid = Some(document.maze.grid()).filter(|grid| view.fits(grid))?;
        results.backdrop.take_if(|backdrop| backdrop.view != view);
        let frame = results.backdrop.get_or_insert_with(|| Frame::of_grid(grid, view)).clone();
        Some(match layer {
            Layer::Answer { explain } => Self::Maze { frame, answer: results.answer.clone(), explain },
            Layer::Step { pane, step } => {
                Self::Step { frame, recording: mode.playback()?.recordings.get(pane)?.clone(), step }
            }
        })
    }

    /// A line of JSON with the details, then the visible cells as palette bytes.
    pub fn encode(self, with_nodes: bool) -> Vec<u8> {
        let (frame, details) = self.draw(with_nodes);
        [serde_json::to_vec(&details).expect("plain data"), vec![b'\n'], frame.paints].concat()
    }

    pub fn draw(self, with_nodes: bool) -> (Frame, Details) {
        let nodes = |recording: &Recording, step: u32, view: &Viewport| {
            let is_wanted = with_nodes && view.rows.cells * view.cols.cells <= MOST_NODES;
            if is_wanted { recording.nodes(step.min(recording.last_step()), view) } else { Vec::new() }
        };
        match self {
            Self::Maze { mut frame, answer, explain } => {
                let mut details = Details::default();
                if let Some(answer) = answer {
                    answer.paint(&mut frame, explain);
                    if let Some(distances) = answer.distances.as_ref().filter(|_| explain) {
                        details.nodes = nodes(distances, u32::MAX, &frame.view);
                    }
                }
                (frame, details)
            }
            Self::Step { mut frame, recording, step } => {
                recording.paint(&mut frame, step);
                let (nodes, moment) = (nodes(&recording, step, &frame.view), recording.moment(step, LISTED));
                (frame, Details { nodes, moment: Some(moment) })
            }
        }
    }
}
