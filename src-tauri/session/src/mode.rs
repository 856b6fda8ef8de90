//! What the board is being used for.

use std::sync::Arc;

use bfs_maze_engine::watch::Recording;

use crate::document::fresh_number;

#[derive(Default)]
pub enum Mode {
    #[default]
    Edit,
    Watch(Playback),
}

/// One recording, or two side by side. The page keeps the step that it is looking at.
pub struct Playback {
    pub id: u32,
    pub recordings: Vec<Arc<Recording>>,
}

impl Mode {
    pub fn watching(recordings: Vec<Recording>) -> Self {
        Self::Watch(Playback {
            id: fresh_number(),
            recordings: recordings.into_iter().map(Arc::new).collect(),
        })
    }

    pub fn playback(&self) -> Option<&Playback> {
        match self {
            Self::Watch(playback) => Some(playback),
            Self::Edit => None,
        }
    }
}
