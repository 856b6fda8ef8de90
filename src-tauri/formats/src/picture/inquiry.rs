//! Gathering whole readings of a picture with their evidence, until one is clearly right.

use bfs_maze_engine::{Cell, Prepared, Progress, Query};

use super::ends::{Pair, Signs};
use super::evidence::{Case, Evidence};
use super::plan::{Cells, Plan, distance};
use super::sheet::Spot;
use super::{Reading, places};
use crate::judge::{self, CLEAR_LEAD};
use crate::{Doubt, Error, Imported, Map, Marks, Maze, Origin, PictureOptions, ReadOptions, Result};

type Proposal = judge::Proposal<Evidence>;

/// Ends that are within this share of the picture's side are the same place.
const SAME_PLACE: usize = 14;

/// Where a plan came from.
#[derive(Clone)]
pub struct Source {
    pub reading: Reading,
    /// In the whole picture.
    pub spots: Vec<Spot>,
    /// The options that give the plan's sheet.
    pub options: PictureOptions,
    /// The share of the sheet that is neither wall nor floor.
    pub unexplained: f64,
    /// Whether the sheet is the likeliest, and looks like a drawing.
    pub is_trusted: bool,
}

pub struct Inquiry<'a> {
    options: &'a ReadOptions,
    progress: &'a Progress,
    proposals: Vec<Proposal>,
    /// The pixels that could be ends.
    places: Vec<Cell>,
    /// How many of those are gaps, and how many spots.
    seen: (usize, usize),
    /// Why a given pixel fits no plan.
    refusal: Option<Error>,
}

impl<'a> Inquiry<'a> {
    pub fn new(options: &'a ReadOptions, progress: &'a Progress) -> Self {
        Self { options, progress, proposals: Vec::new(), places: Vec::new(), seen: (0, 0), refusal: None }
    }

    /// Adds a reading for each pair of ends that the plan shows. Says whether any of them has a path.
    pub fn consider(&mut self, plan: &Plan, source: &Source) -> Result<bool> {
        self.progress.report(self.proposals.len(), self.proposals.len() + 2)?;
        let given = |pixel: Option<Cell>| pixel.map(|pixel| places::of_given(plan, pixel)).transpose();
        let (from, to) = match (given(self.options.from), given(self.options.to)) {
            (Ok(from), Ok(to)) => (from, to),
            (Err(refusal), _) | (_, Err(refusal)) => {
                self.refusal.get_or_insert(refusal);
                return Ok(false);
            }
        };
        let signs = Signs { plan, places: places::of_spots(plan, &source.spots) };
        if self.places.is_empty() {
            self.seen = (plan.gaps().len(), signs.places.len());
            self.places = signs.all().iter().map(|end| plan.placement.pixel(end.0)).collect();
        }
        let first = self.proposals.len();
        for pair in signs.pairs(from, to) {
            let mut proposal = self.propose(&signs, pair, source)?;
            proposal.evidence.extend((first > 0).then_some(Evidence::Fallback));
            self.proposals.push(proposal);
        }
        Ok(self.proposals[first..].iter().any(|proposal| length(proposal).is_some()))
    }

    /// Whether the best reading so far would be the answer, and other walls are not worth a look.
    pub fn is_settled(&self) -> bool {
        let Some(best) = self.proposals.iter().rev().max_by_key(|proposal| proposal.score()) else {
            return false;
        };
        let has = |evidence| best.evidence.contains(&evidence);
        // Other walls may show the gaps that these hide.
        let is_shown = !has(Evidence::Corners)
            && !has(Evidence::Unwalled)
            && !has(Evidence::Parted)
            && best.doubt().is_none();
        let is_rival = |other: &Proposal| {
            best.score() - other.score() < CLEAR_LEAD && difference(best, other, self.seen).is_some()
        };
        is_shown && !self.proposals.iter().any(is_rival)
    }

    /// The answer, or the question. `otherwise` is the error if no reading was found at all.
    pub fn conclude(self, otherwise: Error) -> Result<Imported> {
        if self.proposals.is_empty() {
            return Err(self.refusal.unwrap_or(otherwise));
        }
        let shown = |proposal: &Proposal| !proposal.evidence.contains(&Evidence::NoMaze);
        if let Some(refusal) = self.refusal.filter(|_| !self.proposals.iter().any(shown)) {
            return Err(refusal);
        }
        judge::decide(self.proposals, self.places, |a, b| difference(a, b, self.seen))
    }

    fn propose(&self, signs: &Signs, pair: Pair, source: &Source) -> Result<Proposal> {
        let (plan, Pair { start, goals, evidence: shown_by }) = (signs.plan, pair);
        let mut query = Query::new(start.0, goals[0].0).diagonal(self.options.diagonal.unwrap_or_default());
        query.goals = goals.iter().map(|goal| goal.0).collect();
        // Where each pixel is a cell and the ends are shown, the search could change nothing, and it may be long.
        let is_plain = plan.cells == Cells::Exact
            && source.is_trusted
            && goals.len() == 1
            && shown_by != Evidence::Corners;
        let mut evidence = vec![shown_by];
        let mut end = goals[0];
        if !is_plain {
            let route = Prepared::new(&plan.grid).with_progress(self.progress).route(&query)?;
            end = *goals
                .iter()
                .find(|goal| route.as_ref().is_some_and(|route| route.end() == goal.0))
                .unwrap_or(&end);
            evidence =
                Case { plan, source, options: self.options.picture, shown_by }.evidence(route.as_ref());
        }
        if goals.len() > 1 && end.1 == Origin::Mark {
            end.1 = Origin::NearestMark { of: goals.len() };
        }
        query.goals = vec![end.0];

        let cells = |is_wanted: fn(&Spot) -> bool| {
            signs.marked(|mark| is_wanted(&mark.spot)).iter().map(|mark| mark.cell).collect()
        };
        let marks = Marks { starts: cells(Spot::is_green), goals: cells(Spot::is_red), ..Marks::default() };
        let map = Map { grid: plan.grid.clone(), marks, frame: Some(plan.placement.clone()), world: None };
        let lattice = plan.cells == Cells::Lattice;
        let reading =
            crate::Reading::Picture(Reading { threshold: plan.threshold, lattice, ..source.reading });
        let imported =
            Imported { maze: Maze::new(map, query)?, reading, start_origin: start.1, end_origin: end.1 };

        // With its ends given, a first reading that has a path needs nothing more.
        let needs_walls = !source.is_trusted
            || !evidence.iter().any(|it| matches!(it, Evidence::Joined { .. })) && !is_plain;
        let options = ReadOptions {
            from: self.options.from.or(Some(plan.placement.pixel(start.0))),
            to: self.options.to.or(Some(plan.placement.pixel(end.0))),
            picture: if needs_walls { source.options } else { self.options.picture },
            ..self.options.clone()
        };
        Ok(Proposal { imported, evidence, options })
    }
}

fn length(proposal: &Proposal) -> Option<usize> {
    proposal
        .evidence
        .iter()
        .find_map(|it| if let Evidence::Joined { length } = *it { Some(length) } else { None })
}

/// Nothing if two readings have the same ends and much the same path, even on other cells.
fn difference(a: &Proposal, b: &Proposal, (gaps, marks): (usize, usize)) -> Option<Doubt> {
    let crate::Reading::Picture(picture) = &a.imported.reading else { return None };
    let slack = picture.width.max(picture.height) as usize / SAME_PLACE;
    let is_near = |a: Option<Cell>, b: Option<Cell>| a.zip(b).is_some_and(|(a, b)| distance(a, b) <= slack);
    let (first, second) = (&a.options, &b.options);
    let ways = [(second.from, second.to), (second.to, second.from)];
    if !ways.iter().any(|&(from, to)| is_near(first.from, from) && is_near(first.to, to)) {
        return Some(Doubt::Ends { gaps, marks });
    }
    match (length(a), length(b)) {
        (Some(a), Some(b)) => (a.max(b) > 2 * a.min(b)).then_some(Doubt::Walls),
        (None, Some(_)) => Some(Doubt::NoPath),
        (_, None) => None,
    }
}
