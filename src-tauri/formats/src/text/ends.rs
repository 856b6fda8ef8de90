//! Where a text's start and end could be: its marks, then its numbers, then its gaps, then its corners.

use bfs_maze_engine::Cell;

use super::draft::Draft;
use super::marks::pairs;
use super::shape::corners;
use super::table::BLANK;
use crate::border::Border;
use crate::ends::{nearest_bottom_right, nearest_top_left};
use crate::{Doubt, Error, Map, Marks, Origin, ReadOptions, Result};

/// No more ways to choose the ends are tried for one grid.
const MOST_WAYS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Ends {
    pub start: Option<(Cell, Origin)>,
    /// Of several, the nearest is the end.
    pub goals: Option<(Vec<Cell>, Origin)>,
    /// Whether the file leaves no room for other ends.
    pub are_shown: bool,
}

impl Ends {
    /// Fills in those that are missing.
    fn or(&self, [start, end]: [Option<Cell>; 2], origin: Origin, are_shown: bool) -> Self {
        Self {
            start: self.start.or(start.map(|cell| (cell, origin))),
            goals: self.goals.clone().or(end.map(|cell| (vec![cell], origin))),
            are_shown: self.are_shown && are_shown,
        }
    }

    /// An `E` on the cell that numbers give as the start stands for "entrance", and leaves the end open.
    fn apart(mut self) -> Self {
        if let Some((start, Origin::Mark)) = self.start {
            self.goals.take_if(|(cells, origin)| *origin == Origin::Mark && *cells == [start]);
        }
        self
    }

    /// An end that is known, while the other is not.
    fn known(&self) -> Option<(Cell, Origin)> {
        self.start.or(self.goals.as_ref().map(|(cells, origin)| (cells[0], *origin)))
    }

    fn are_complete(&self) -> bool {
        self.start.is_some() && self.goals.is_some()
    }
}

/// The likeliest first.
pub fn propose(draft: &Draft, given: &ReadOptions) -> Result<Vec<Ends>> {
    let numbered = marked(&draft.map.marks, given).into_iter().flat_map(|ends| numbered(draft, ends));
    let ways = numbered.flat_map(|ends| completed(draft, ends)).filter(Ends::are_complete);
    let ways: Vec<Ends> = ways.take(MOST_WAYS).collect();
    if ways.is_empty() { Err(Error::NoFloor) } else { Ok(ways) }
}

pub fn doubt(Map { grid, marks, .. }: &Map) -> Doubt {
    let gaps = Border::of(grid).map_or(0, |border| border.gaps().len());
    Doubt::Ends { gaps, marks: marks.starts.len() + marks.goals.len() }
}

fn marked(marks: &Marks, given: &ReadOptions) -> Vec<Ends> {
    let none = Ends { start: None, goals: None, are_shown: true };
    let mut ends = none.or([given.from, given.to], Origin::Given, true);
    if ends.goals.is_none() && !marks.goals.is_empty() {
        ends.goals = Some((marks.goals.clone(), Origin::Mark));
    }
    if ends.start.is_some() || marks.starts.is_empty() {
        return vec![ends];
    }
    let from = |&start| ends.or([Some(start), None], Origin::Mark, marks.starts.len() == 1);
    marks.starts.iter().take(MOST_WAYS).map(from).collect()
}

/// Numbers that fit only with their axes swapped, or not at all, are a question.
fn numbered(draft: &Draft, ends: Ends) -> Vec<Ends> {
    let missing = [ends.start.is_none(), ends.goals.is_none()];
    let Some((readings, are_shown)) = draft.block.places.on_floor(&draft.map.grid, missing) else {
        return vec![ends];
    };
    let fitting = readings.into_iter().map(|cells| ends.or(cells, Origin::Mark, are_shown).apart());
    fitting.chain((!are_shown).then(|| ends.or([None; 2], Origin::Mark, false))).collect()
}

/// Gaps make up the ends if there are just enough. Otherwise the ends are the corners, or a question.
fn completed(draft: &Draft, ends: Ends) -> Vec<Ends> {
    if ends.are_complete() {
        return vec![ends];
    }
    let known = ends.known().map(|(cell, _)| cell);
    let gaps = draft.border.as_ref().map_or_else(Vec::new, |border| border.gaps_without(known));
    match (ends.known(), &gaps[..]) {
        (None, [_, _]) if corners_are_gaps(draft) => {
            return vec![ends.or(corners(&draft.map.grid).map(Some), Origin::Gap, true)];
        }
        (Some(_), &[gap]) => return vec![ends.or([Some(gap); 2], Origin::Gap, true)],
        (None | Some((_, Origin::Given)), &[start, end]) => {
            return vec![ends.or([Some(start), Some(end)], Origin::Gap, true)];
        }
        _ => {}
    }
    let nearest = [nearest_top_left(&draft.map.grid), nearest_bottom_right(&draft.map.grid)];
    if shows_only_corners(draft, &ends, &gaps) {
        return vec![ends.or(nearest, Origin::Corner, true)];
    }
    let mut places = [draft.strays.clone(), gaps].concat();
    places.truncate(MOST_WAYS);
    let far_corners = || nearest.into_iter().rev().flatten();
    let ways: Vec<[Cell; 2]> = match (known, &places[..]) {
        (Some(known), _) => {
            places.into_iter().chain(far_corners()).filter(|&it| it != known).map(|it| [it; 2]).collect()
        }
        (None, &[only]) => far_corners().filter(|&it| it != only).map(|corner| [only, corner]).collect(),
        (None, _) => pairs(&places).collect(),
    };
    let ways =
        if ways.is_empty() { vec![nearest] } else { ways.into_iter().map(|it| it.map(Some)).collect() };
    ways.into_iter().map(|cells| ends.or(cells, Origin::Corner, false)).collect()
}

/// Whether both corners are spelt out as floor, each in a gap. A blank there is only a missing post.
fn corners_are_gaps(Draft { map, border, block, .. }: &Draft) -> bool {
    corners(&map.grid).into_iter().all(|corner| {
        block.table.get(corner.row(), corner.col()) != BLANK
            && border.as_ref().is_some_and(|border| border.gaps_without(Some(corner)).len() == 1)
    })
}

/// Whether the file has no mark, stray symbol or gap that could be the missing end.
fn shows_only_corners(draft: &Draft, ends: &Ends, gaps: &[Cell]) -> bool {
    let grid = &draft.map.grid;
    // With both corners open, the other openings are just floor that reaches the edge.
    let is_open_ground = corners(grid).iter().all(|&corner| grid.is_open(corner))
        && draft.border.as_ref().is_some_and(|border| !border.has_margin(grid));
    let suits_corners = |(cell, origin)| origin == Origin::Given || corners(grid).contains(&cell);
    draft.marks().is_empty()
        && draft.strays.is_empty()
        && ends.known().is_none_or(suits_corners)
        && (gaps.is_empty() || is_open_ground)
}
