//! What a text shows for a reading of it, or against.

use crate::Doubt;
use crate::judge::{self, CLEAR_LEAD};

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// The wall runs round the grid, and there is room for a maze inside.
    Border,
    /// It runs round the grid, but so would open ground round a few obstacles.
    CrampedBorder,
    /// The wall is a symbol such as `x` or `@`.
    UsualWall,
    /// Digits, with nothing left over to be a wall.
    Costs,
    /// Nothing names the ends, and both corners hold the floor's value.
    CornersAreFloor,
    /// An end that is given by its place lies on the floor's value.
    EndsOnFloor,
    /// Each end that has no letter is a symbol that occurs once.
    LoneEnds,
    /// Such a symbol is one end, which leaves the other open.
    LoneEnd,
    /// The gaps would serve as ends just as well as those symbols.
    GapsOrLoneEnds(Doubt),
    /// A few symbols have no meaning, but as wall, floor or cost they would leave the route as it is.
    OffTheRoute,
    /// A symbol has no meaning, but it stands in the two gaps and nowhere else.
    OnlyInTheGaps,
    /// The wall is a symbol such as `o` or `-`.
    OddWall,
    /// The wall is a dot or a blank.
    FloorAsWall(Doubt),
    /// Neither a border, nor the corners, nor the ends tell the wall from the floor.
    UnshownWall(Doubt),
    /// These values were given a meaning only to have a reading.
    Unexplained(Vec<String>),
    /// The file shows something about its ends, but not these two.
    UnshownEnds(Doubt),
    /// The walls or the ends are a guess, and then nothing joins the ends.
    NoPath,
    /// A size line promises more rows, so the file may be cut short.
    MissingRows(Doubt),
    /// The file has other grids.
    OneOfSeveral,
}

impl judge::Evidence for Evidence {
    fn weight(&self) -> i32 {
        match self {
            // Read inside out, a border is a path between the corners, so it must outweigh both.
            Self::Border => 3 * CLEAR_LEAD,
            Self::CrampedBorder
            | Self::UsualWall
            | Self::Costs
            | Self::CornersAreFloor
            | Self::EndsOnFloor => CLEAR_LEAD,
            Self::LoneEnds
            | Self::GapsOrLoneEnds(_)
            | Self::OffTheRoute
            | Self::OnlyInTheGaps
            | Self::UnshownWall(_)
            | Self::MissingRows(_)
            | Self::OneOfSeveral => 0,
            Self::LoneEnd => -1,
            // Too little to hand the answer to another wall.
            Self::OddWall | Self::UnshownEnds(_) => 1 - CLEAR_LEAD,
            Self::Unexplained(_) => -CLEAR_LEAD,
            Self::FloorAsWall(_) | Self::NoPath => -2 * CLEAR_LEAD,
        }
    }

    fn doubt(&self) -> Option<Doubt> {
        match self {
            Self::GapsOrLoneEnds(doubt)
            | Self::FloorAsWall(doubt)
            | Self::UnshownWall(doubt)
            | Self::MissingRows(doubt)
            | Self::UnshownEnds(doubt) => Some(doubt.clone()),
            Self::Unexplained(values) => Some(Doubt::Unexplained { values: values.clone() }),
            Self::NoPath => Some(Doubt::NoPath),
            Self::OneOfSeveral => Some(Doubt::WhichGrid),
            _ => None,
        }
    }
}

pub fn score(evidence: &[Evidence]) -> i32 {
    evidence.iter().map(judge::Evidence::weight).sum()
}
