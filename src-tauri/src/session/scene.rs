//! What a board shows. A scene is a snapshot, so that it can be drawn away from the lock.

use std::sync::Arc;

use bfs_maze_engine::Maze;
use bfs_maze_engine::draw::{Frame, Viewport};
use bfs_maze_engine::watch::{Moment, Node, Recording};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Answer, Session};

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
    Maze { maze: Maze, answer: Option<Arc<Answer>>, explain: bool },
    Step { recording: Arc<Recording>, step: u32 },
}

impl Session {
    pub fn scene(&self, layer: Layer) -> Option<Scene> {
        Some(match layer {
            Layer::Answer { explain } => {
                Scene::Maze { maze: self.maze().clone(), answer: self.answer.clone(), explain }
            }
            Layer::Step { pane, step } => {
                Scene::Step { recording: self.playback.as_ref()?.recordings.get(pane)?.clone(), step }
            }
        })
    }
}

impl Scene {
    /// Nothing if the viewport was meant for an earlier, larger maze.
    pub fn draw(&self, view: Viewport, with_nodes: bool) -> Option<(Frame, Details)> {
        let nodes = |recording: &Recording, step: u32| {
            let is_wanted = with_nodes && view.rows.cells * view.cols.cells <= MOST_NODES;
            if is_wanted { recording.nodes(step.min(recording.last_step()), &view) } else { Vec::new() }
        };
        match self {
            Self::Maze { maze, answer, explain } => {
                let mut frame = view.fits(&maze.grid).then(|| Frame::of_grid(&maze.grid, view))?;
                answer.iter().for_each(|answer| answer.paint(&mut frame, *explain));
                let distances =
                    answer.as_ref().and_then(|answer| answer.distances.as_ref()).filter(|_| *explain);
                let nodes = distances.map(|distances| nodes(distances, u32::MAX)).unwrap_or_default();
                Some((frame, Details { nodes, moment: None }))
            }
            Self::Step { recording, step } => view.fits(&recording.maze().grid).then(|| {
                let details =
                    Details { nodes: nodes(recording, *step), moment: Some(recording.moment(*step, LISTED)) };
                (recording.frame(*step, view), details)
            }),
        }
    }
}
