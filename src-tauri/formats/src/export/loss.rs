//! What a maze has that a file, opened again, will not.

use bfs_maze_engine::{Diagonal, FLOOR};
use serde::Serialize;
use strum::Display;
use ts_rs::TS;

use super::{Export, Target, has_route_rules};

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
    #[strum(to_string = "the stops")]
    Stops,
    #[strum(to_string = "the route's rules")]
    Rules,
    #[strum(to_string = "the world frame")]
    World,
}

impl Loss {
    pub(super) fn of(&Export { maze, solution, paused, .. }: &Export, target: Target) -> Vec<Self> {
        let of_its_own: &[Self] = match target {
            Target::Map => &[Self::Terrain, Self::Ends],
            Target::Txt | Target::Csv => &[Self::TerrainUnderEnds, Self::EndOnStart],
            // With its path, a picture is an answer to look at and not a copy of the maze.
            Target::Png if solution.is_none() && paused.is_none() => &[],
            _ => return Vec::new(),
        };
        let (start, goals) = (maze.start(), &maze.query.goals);
        let happens = |loss: &Self| match loss {
            Self::Terrain => maze.grid().has_terrain(),
            Self::TerrainUnderEnds => goals.iter().chain([&start]).any(|&end| maze.grid().cost(end) > FLOOR),
            Self::Ends => true,
            Self::EndOnStart => goals.contains(&start),
            Self::Diagonal => maze.diagonal() != Diagonal::Never,
            Self::Stops => !maze.query.via.is_empty(),
            Self::Rules => has_route_rules(maze),
            Self::World => maze.map.world.is_some(),
        };
        of_its_own
            .iter()
            .copied()
            .chain([Self::Diagonal, Self::Stops, Self::Rules, Self::World])
            .filter(happens)
            .collect()
    }
}
