//! What a maze has that a file, opened again, will not.

use bfs_maze_engine::{Diagonal, FLOOR};
use serde::Serialize;
use strum::Display;
use ts_rs::TS;

use super::{Export, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Loss {
    #[strum(to_string = "terrain")]
    Terrain,
    #[strum(to_string = "the terrain under the start and the end")]
    TerrainUnderEnds,
    #[strum(to_string = "the start and the end")]
    Ends,
    #[strum(to_string = "an end on the same cell as the start")]
    EndOnStart,
    #[strum(to_string = "the diagonal rule")]
    Diagonal,
}

impl Loss {
    pub(super) fn of(&Export { maze, solution, paused, .. }: &Export, target: Target) -> Vec<Self> {
        let possible: &[Self] = match target {
            Target::Map => &[Self::Terrain, Self::Ends, Self::Diagonal],
            Target::Txt | Target::Csv => &[Self::TerrainUnderEnds, Self::EndOnStart, Self::Diagonal],
            // With its path, a picture is an answer to look at and not a copy of the maze.
            Target::Png if solution.is_none() && paused.is_none() => &[Self::Diagonal],
            _ => &[],
        };
        let happens = |loss: &Self| match loss {
            Self::Terrain => maze.grid().has_terrain(),
            Self::TerrainUnderEnds => {
                [maze.start(), maze.end()].iter().any(|&end| maze.grid().cost(end) > FLOOR)
            }
            Self::Ends => true,
            Self::EndOnStart => maze.start() == maze.end(),
            Self::Diagonal => maze.diagonal() != Diagonal::Never,
        };
        possible.iter().copied().filter(happens).collect()
    }
}
