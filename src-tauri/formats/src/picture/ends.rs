//! The pairs of ends that a plan's gaps, marks and symbols propose.

use bfs_maze_engine::Cell;

use super::evidence::Evidence;
use super::places::{Place, Site, are_alike};
use super::plan::{Cells, MOST_GAPS, Plan};
use crate::Origin;
use crate::ends::{nearest_bottom_right, nearest_top_left};

/// Guesses pair no more places than this.
const MOST_GUESSED: usize = 4;
/// More marks than this are decoration, or things to collect.
const MOST_MARKS: usize = 5;

pub type End = (Cell, Origin);

pub struct Pair {
    pub start: End,
    /// Of several, the nearest is used.
    pub goals: Vec<End>,
    pub evidence: Evidence,
}

impl Pair {
    fn new(start: End, goal: End, evidence: Evidence) -> Self {
        Self { start, goals: vec![goal], evidence }
    }

    fn reversed(self) -> Self {
        Self::new(self.goals[0], self.start, self.evidence)
    }
}

/// All that a picture shows of its ends.
pub struct Signs<'a> {
    pub plan: &'a Plan,
    pub places: Vec<Place>,
}

fn end(place: &Place) -> End {
    (place.cell, place.origin())
}

fn gap(cell: Cell) -> End {
    (cell, Origin::Gap)
}

/// Two ends are drawn at much the same size. A speck and a star are not.
fn are_a_pair(a: &Place, b: &Place) -> bool {
    let [a, b] = [a, b].map(|place| place.spot.area.long_side());
    a.max(b) <= 3 * a.min(b)
}

impl Signs<'_> {
    pub fn pairs(&self, from: Option<End>, to: Option<End>) -> Vec<Pair> {
        match (from, to) {
            (Some(from), Some(to)) => vec![Pair::new(from, to, Evidence::Given)],
            (Some(from), None) => self.with_given(from, true),
            (None, Some(to)) => self.with_given(to, false).into_iter().map(Pair::reversed).collect(),
            (None, None) => {
                let mut pairs: Vec<Pair> = self.shown().collect();
                if pairs.is_empty() {
                    pairs = self.guesses();
                }
                pairs
            }
        }
    }

    /// The pairs that the picture singles out.
    fn shown(&self) -> impl Iterator<Item = Pair> {
        [self.marks(), self.two_gaps(), self.spot_and_gap(), self.centre(), self.symbols()]
            .into_iter()
            .flatten()
    }

    /// Every place that could be an end, the likeliest first.
    pub fn all(&self) -> Vec<End> {
        let spots = self.places.iter().filter(|place| !matches!(place.site, Site::Gap(_)));
        let (marks, symbols): (Vec<&Place>, Vec<_>) = spots.partition(|place| place.is_mark());
        let gaps = self.plan.gaps().iter().copied().map(gap);
        marks.into_iter().map(end).chain(gaps).chain(symbols.into_iter().map(end)).collect()
    }

    /// Those inside the maze count before those outside, which may be part of a title.
    pub fn marked(&self, is_wanted: impl Fn(&Place) -> bool) -> Vec<&Place> {
        let marks = self.places.iter().filter(|place| place.is_mark() && is_wanted(place));
        let (inside, outside): (Vec<_>, Vec<_>) =
            marks.partition(|mark| self.plan.holds(mark.spot.area.centre()));
        if inside.is_empty() { outside } else { inside }
    }

    /// One green mark and any red ones, or else one mark and others that share a colour.
    fn marks(&self) -> Option<Pair> {
        let pair = |start, goals: Vec<&Place>, evidence| Pair {
            start: end(start),
            goals: goals.into_iter().map(end).collect(),
            evidence,
        };
        let reds = self.marked(|mark| mark.spot.is_red());
        if let ([green], 1..) = (&self.marked(|mark| mark.spot.is_green())[..], reds.len()) {
            return Some(pair(green, reds, Evidence::GreenAndRed));
        }
        let mut marks: Vec<&Place> = self.places.iter().filter(|place| place.is_mark()).collect();
        marks.sort_by_key(|mark| (!mark.spot.is_green(), mark.spot.is_red(), mark.cell));
        let (start, goals) = marks.split_first().filter(|_| (2..=MOST_MARKS).contains(&marks.len()))?;
        let is_goal = |goal: &&Place| goal.spot.is_red() && !are_alike(&goal.spot, &start.spot);
        let are_meant =
            !are_alike(&start.spot, &goals[0].spot) && marks.iter().any(|mark| mark.site == Site::Inside);
        let evidence = if are_meant { Evidence::TwoColours } else { Evidence::TwoMarks };
        (are_a_pair(start, goals[0]) && (goals.len() == 1 || goals.iter().all(is_goal)))
            .then(|| pair(start, goals.to_vec(), evidence))
    }

    fn two_gaps(&self) -> Option<Pair> {
        let at = |cell| self.places.iter().filter(move |place| place.site == Site::Gap(cell));
        let mut gaps = self.plan.gaps().to_vec();
        // Among many spots, one is near a gap by chance.
        if gaps.len() > 2 && self.plan.is_walled() && self.places.len() <= MOST_MARKS {
            gaps.retain(|&cell| at(cell).next().is_some());
        }
        gaps.sort_by_key(|&cell| {
            (!at(cell).any(|it| it.spot.is_green()), at(cell).any(|it| it.spot.is_red()))
        });
        let [first, second] = gaps[..] else { return None };
        Some(Pair::new(gap(first), gap(second), Evidence::TwoGaps))
    }

    /// A green spot is the start, and any other is the goal.
    fn spot_and_gap(&self) -> Option<Pair> {
        let mut spots: Vec<&Place> = self.places.iter().filter(|place| place.site == Site::Inside).collect();
        if spots.iter().any(|place| place.is_mark()) {
            spots.retain(|place| place.is_mark());
        }
        let [spot] = spots[..] else { return None };
        let (cell, evidence) = match (self.plan.gaps(), spot.is_mark()) {
            (&[only], true) => (only, Evidence::MarkAndGap),
            (&[only], false) => (only, Evidence::Symbols),
            (&[a, b], true) if spot.spot.is_green() || spot.spot.is_red() => {
                (std::cmp::max_by_key(a, b, |&gap| self.plan.distance(gap, spot.cell)), Evidence::MarkAndGap)
            }
            _ => return None,
        };
        let pair = Pair::new(gap(cell), end(spot), evidence);
        Some(if spot.spot.is_green() { pair.reversed() } else { pair })
    }

    fn centre(&self) -> Option<Pair> {
        let (centre, gaps) = (self.plan.centre()?, self.plan.gaps());
        let is_round = self.plan.outline.as_ref()?.is_round;
        let evidence = match gaps.len() {
            1 => Evidence::GapAndCentre,
            2..=MOST_GAPS if is_round => Evidence::GapsAndCentre,
            _ => return None,
        };
        let pair = Pair {
            start: (centre, Origin::Centre),
            goals: gaps.iter().copied().map(gap).collect(),
            evidence,
        };
        Some(if gaps.len() == 1 { pair.reversed() } else { pair })
    }

    /// Two spots inside a closed maze, or else at its doors. Two side by side are a caption.
    fn symbols(&self) -> Option<Pair> {
        let (inside, at_doors): (Vec<&Place>, Vec<_>) =
            self.places.iter().partition(|place| place.site == Site::Inside);
        let ((&[a, b], _) | (&[a], &[b]) | (&[], &[a, b])) = (&inside[..], &at_doors[..]) else {
            return None;
        };
        let are_apart = self.plan.distance(a.cell, b.cell) * 6 > self.plan.area().long_side();
        let is_closed = self.plan.outline.is_some() && self.plan.gaps().is_empty();
        let [start, goal] = if a.cell < b.cell { [a, b] } else { [b, a] };
        (is_closed && are_apart && are_a_pair(a, b))
            .then(|| Pair::new(end(start), end(goal), Evidence::Symbols))
    }

    /// The corners if the picture shows nothing, and otherwise pairs to ask about.
    fn guesses(&self) -> Vec<Pair> {
        let (mut ends, corners) = (self.all(), self.corners());
        if ends.len() < 2 {
            ends.extend(self.plan.centre().map(|centre| (centre, Origin::Centre)).into_iter().chain(corners));
        }
        ends.truncate(MOST_GUESSED);
        let pairs =
            ends.iter().enumerate().flat_map(|(index, &a)| ends[index + 1..].iter().map(move |&b| (a, b)));
        pairs.map(|(start, goal)| Pair::new(start, goal, self.unshown())).collect()
    }

    /// From the `given` end to the other, which is the goal if the given one `is_start`.
    fn with_given(&self, given: End, is_start: bool) -> Vec<Pair> {
        let is_elsewhere = |other: &End| self.plan.distance(other.0, given.0) > self.plan.corridor;
        let pair = |other, evidence| Pair::new(given, other, evidence);
        let coloured = self.marked(|mark| if is_start { mark.spot.is_red() } else { mark.spot.is_green() });
        let goals: Vec<End> = coloured.into_iter().map(end).filter(|goal| goal.0 != given.0).collect();
        if !goals.is_empty() {
            return vec![Pair { start: given, goals, evidence: Evidence::GreenAndRed }];
        }
        // The given end takes the place of the nearer one in each pair.
        let farther = |pair: Pair| {
            let other =
                std::cmp::max_by_key(pair.start, pair.goals[0], |end| self.plan.distance(end.0, given.0));
            Pair::new(given, other, pair.evidence)
        };
        let pairs: Vec<Pair> = self.shown().map(farther).collect();
        let others: Vec<End> = self.all().into_iter().filter(is_elsewhere).take(MOST_GUESSED).collect();
        match others[..] {
            _ if !pairs.is_empty() => pairs,
            [] => self
                .corners()
                .get(usize::from(is_start))
                .map(|&corner| pair(corner, self.unshown()))
                .into_iter()
                .collect(),
            [only] => vec![pair(only, Evidence::MarkAndGap)],
            _ => others.into_iter().map(|other| pair(other, self.unshown())).collect(),
        }
    }

    fn corners(&self) -> Vec<End> {
        let corners = [nearest_top_left(&self.plan.grid), nearest_bottom_right(&self.plan.grid)];
        corners.into_iter().flatten().map(|cell| (cell, Origin::Corner)).collect()
    }

    /// The evidence for ends that nothing in the picture singles out.
    fn unshown(&self) -> Evidence {
        let is_round = self.plan.outline.as_ref().is_some_and(|outline| outline.is_round);
        // Blocks may stand in an open field, but thin lines with no outer wall have probably lost it.
        let has_lines = self.plan.cells == Cells::Lattice
            && self.plan.corridor as f32 > 1.4 * self.plan.placement.pitch();
        let lacks_border = has_lines && self.plan.outline.is_none();
        match (self.plan.gaps().len(), self.places.len()) {
            (0, 0) if !is_round && !lacks_border => Evidence::Corners,
            (gaps, marks) => Evidence::Guess { gaps, marks },
        }
    }
}
