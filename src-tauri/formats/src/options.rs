//! What a person can say about how to read a file. Each choice overrides what the file shows.

use bfs_maze_engine::{Cell, Diagonal};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Place;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct ReadOptions {
    /// For a picture, this and `to` are its own pixels.
    pub from: Option<Cell>,
    pub to: Option<Cell>,
    pub diagonal: Option<Diagonal>,
    pub text: TextOptions,
    pub picture: PictureOptions,
    pub level: LevelOptions,
}

/// For Tiled, LDtk and ROS. The wall values of an LDtk layer are in [`TextOptions::wall`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct LevelOptions {
    /// Which of an LDtk project's levels.
    pub name: Option<String>,
    /// Those that hold the walls.
    pub layers: Vec<String>,
    /// Whether a robot may cross the ground that its map does not know.
    pub unknown_is_floor: bool,
    /// The ends, unless they are given as cells.
    pub from: Option<Place>,
    pub to: Option<Place>,
}

/// A *value* is a cell as it is written, such as `#`, `0` or `TRUE`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct TextOptions {
    /// Once any is given, a value with no other meaning is floor.
    pub wall: Vec<String>,
    /// Without `wall`, all else but the marks is wall.
    pub floor: Vec<String>,
    pub start_mark: Option<String>,
    pub end_mark: Option<String>,
    /// Each from 1 to 9.
    pub costs: Vec<(String, u8)>,
    /// A label such as `gbk`. Without it, UTF-8 or what a byte order mark says.
    pub encoding: Option<String>,
    /// Where a file holds several grids: any line of the one that is meant, from 1.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct PictureOptions {
    /// Whether light is wall.
    pub invert: Option<bool>,
    /// A plain threshold: nothing else is done to the greys.
    pub threshold: Option<u8>,
    /// Whether a lattice of cells may be recovered.
    pub lattice: bool,
    /// The part that holds the maze: its top, left, bottom and right pixels, all included.
    pub crop: Option<[usize; 4]>,
    /// A pixel on a wall and one on the floor, which give their colours.
    pub wall_at: Option<Cell>,
    pub floor_at: Option<Cell>,
}

impl Default for PictureOptions {
    fn default() -> Self {
        Self { invert: None, threshold: None, lattice: true, crop: None, wall_at: None, floor_at: None }
    }
}
