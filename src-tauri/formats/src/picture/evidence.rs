//! What a picture shows for a reading, or against it.

use crate::{Doubt, judge};

#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    // What shows the ends. A reading has one of these.
    /// A person named them.
    Given,
    /// Green for the start and red for the end is meant so, whatever gaps there are.
    GreenAndRed,
    /// So are two other colours inside the maze.
    TwoColours,
    /// Marks that are alike, or outside, could be decoration, so they count no more than two gaps.
    TwoMarks,
    /// The outline is closed but for these, or only these have an arrow or a word at them.
    TwoGaps,
    MarkAndGap,
    /// One way in, and a middle that the maze is built round.
    GapAndCentre,
    /// The same, but other gaps could be the goal.
    GapsAndCentre,
    /// Letters, arrows or sprites, which often mean something else.
    Symbols,
    /// The picture shows no gap and no spot.
    Corners,
    /// One of several pairs that the picture leaves open.
    Guess {
        gaps: usize,
        marks: usize,
    },

    // What the path shows.
    /// By a path of this many pixels. A misread wall or end seldom leaves one.
    Joined {
        length: usize,
    },
    /// Nothing joins the ends, but the walls and ends are too plain to be misread.
    Parted,
    /// Nothing joins the ends, so something may be misread.
    Unjoined,
    /// The path never gets into the maze: it nips in and out, or crosses bare paper.
    Shortcut,
    /// The path needs an opening much narrower than the corridors, which may be a flaw in a wall.
    ThroughCrack,

    // What the walls show.
    /// The pixels bear out every cell.
    Lattice,
    /// Likelier walls were tried before these.
    Fallback,
    /// Much of the picture is neither wall nor floor, and could show other walls or ends.
    Unexplained,
    /// No outline holds one connected floor, and nothing else vouches for these walls.
    NoMaze,
}

impl judge::Evidence for Evidence {
    fn weight(&self) -> i32 {
        match self {
            Self::Given | Self::GreenAndRed | Self::TwoColours => 9,
            Self::TwoMarks | Self::TwoGaps => 6,
            Self::MarkAndGap | Self::GapAndCentre => 5,
            Self::Joined { .. } => 4,
            Self::GapsAndCentre | Self::Symbols => 3,
            Self::Corners | Self::Lattice => 1,
            Self::Guess { .. } | Self::Parted | Self::Unjoined => 0,
            Self::Fallback | Self::ThroughCrack => -1,
            Self::Unexplained => -2,
            Self::Shortcut => -4,
            Self::NoMaze => -8,
        }
    }

    fn doubt(&self) -> Option<Doubt> {
        match *self {
            Self::Guess { gaps, marks } => Some(Doubt::Ends { gaps, marks }),
            Self::Unjoined => Some(Doubt::NoPath),
            Self::Shortcut | Self::Unexplained | Self::NoMaze => Some(Doubt::Walls),
            _ => None,
        }
    }
}
