//! What decides among equals: the order in which neighbours are tried, and the tie rule.

use std::fmt::{self, Write};
use std::str::FromStr;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::moves::Moves;
use crate::{Direction, Error, Result};

/// Of [`Direction::STRAIGHT`].
const LETTERS: [char; 4] = ['r', 'd', 'l', 'u'];

/// The order in which the straight neighbours are tried. The diagonals follow them.
///
/// It prints and parses as the letters of right, down, left and up, and is `rdlu` by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "String", try_from = "String"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS), ts(type = "string"))]
pub struct NeighbourOrder([Direction; 4]);

impl Default for NeighbourOrder {
    fn default() -> Self {
        Self(Direction::STRAIGHT)
    }
}

impl NeighbourOrder {
    /// All 24, the default first.
    pub fn all() -> impl Iterator<Item = Self> {
        let spell = |number: u8| [6, 4, 2, 0].map(|shift| Direction::from_bits(number >> shift & 3));
        (0..=u8::MAX).map(spell).filter_map(Self::new)
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn directions(self) -> [Direction; 4] {
        self.0
    }

    fn new(directions: [Direction; 4]) -> Option<Self> {
        Direction::STRAIGHT.iter().all(|it| directions.contains(it)).then_some(Self(directions))
    }
}

impl FromStr for NeighbourOrder {
    type Err = Error;

    fn from_str(letters: &str) -> Result<Self> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(letters)).ok_or(Error::NeighbourOrder)
    }
}

impl fmt::Display for NeighbourOrder {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|&direction| out.write_char(LETTERS[direction as usize]))
    }
}

impl From<NeighbourOrder> for String {
    fn from(order: NeighbourOrder) -> Self {
        order.to_string()
    }
}

impl TryFrom<String> for NeighbourOrder {
    type Error = Error;

    fn try_from(letters: String) -> Result<Self> {
        letters.parse()
    }
}

/// Puts moves in order. Each loop is compiled for [`Usual`] too, so that only a chosen order costs time.
pub trait Arrange: Copy {
    fn arrange(self, moves: Moves) -> impl DoubleEndedIterator<Item = Direction>;
}

/// The default order, in which moves come by themselves.
#[derive(Clone, Copy)]
pub struct Usual;

impl Arrange for Usual {
    #[inline(always)]
    fn arrange(self, moves: Moves) -> impl DoubleEndedIterator<Item = Direction> {
        moves
    }
}

impl Arrange for NeighbourOrder {
    #[inline(always)]
    fn arrange(self, moves: Moves) -> impl DoubleEndedIterator<Item = Direction> {
        let diagonals = Moves(moves.0 & 0xf0);
        self.0.into_iter().filter(move |&direction| moves.contains(direction)).chain(diagonals)
    }
}

/// Which of the cells with the least priority is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "workbench", derive(ts_rs::TS))]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Ties {
    /// The one that got its priority last.
    #[default]
    Newest,
    /// The one that got its priority first.
    Oldest,
}
