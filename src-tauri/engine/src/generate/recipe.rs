//! Which maze to make.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};
use ts_rs::TS;

use crate::{Error, FLOOR, Grid, Result, WALL};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    TS,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Kind {
    #[default]
    Backtracker,
    Prim,
    Kruskal,
    Wilson,
    Division,
    Eller,
    HuntAndKill,
    Sidewinder,
    BinaryTree,
    Obstacles,
    Caves,
    Terrain,
}

impl Kind {
    /// Whether the floor is one tree, until loops are added.
    pub fn is_perfect(self) -> bool {
        !matches!(self, Self::Obstacles | Self::Caves | Self::Terrain)
    }

    /// None where density means nothing.
    pub fn default_density(self) -> Option<u8> {
        match self {
            Self::Obstacles => Some(30),
            Self::Caves => Some(50),
            _ => None,
        }
    }

    /// The value of every cell before the generator starts.
    pub fn blank(self) -> u8 {
        if self.is_perfect() && self != Self::Division { WALL } else { FLOOR }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    pub seed: u64,
    /// The percentage of walls, for the kinds that have a [`Kind::default_density`].
    pub density: Option<u8>,
    /// The percentage of a perfect maze's dead ends to open.
    pub loops: u8,
}

impl Recipe {
    pub fn check(&self) -> Result<()> {
        Grid::check_size(self.rows, self.cols)?;
        if self.density.unwrap_or(0).max(self.loops) > 100 { Err(Error::Percent) } else { Ok(()) }
    }
}
