//! Mazes that the app itself makes.

use bfs_maze_engine::generate::{Kind, Recipe};
use bfs_maze_engine::search::Options;
use bfs_maze_engine::{Diagonal, Grid};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Error, Example, Result};

/// What the app made a maze from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "from", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Made {
    Recipe {
        form: RecipeForm,
    },
    /// `rule_before` comes back when the example ends.
    Example {
        example: Example,
        rule_before: Diagonal,
    },
}

impl Made {
    pub(crate) fn rival(&self) -> Option<Options> {
        match self {
            Self::Example { example, .. } => example.rival(),
            Self::Recipe { .. } => None,
        }
    }
}

/// The generator's fields as typed. The seed is text, because JavaScript's numbers cannot hold them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct RecipeForm {
    pub kind: Kind,
    pub seed: String,
    pub density: Option<u8>,
    pub loops: u8,
}

impl RecipeForm {
    /// For a maze of the size of `grid`.
    pub fn recipe(&self, grid: &Grid) -> Result<Recipe> {
        let Self { kind, density, loops, .. } = *self;
        let seed = self.seed.trim().parse().map_err(|_| Error::Seed)?;
        Ok(Recipe { density, loops, ..Recipe::new(kind, grid.rows(), grid.cols(), seed) })
    }
}
