//! Trying one pair of ends on a draft, to see what they show.

use bfs_maze_engine::{Cell, Prepared, Progress};

use super::Meaning;
use super::draft::Draft;
use super::ends::doubt;
use super::evidence::Evidence;
use super::legend::{Basis, Entry};
use super::shape::corners;
use super::symbols::{Kind, number};
use super::walls;
use crate::{Imported, Origin, Result};

/// A symbol is rare if it has less than one cell in so many.
const RARE: usize = 20;

pub struct Trial<'a> {
    pub draft: &'a Draft<'a>,
    pub imported: &'a Imported,
    pub ends_are_shown: bool,
}

impl Trial<'_> {
    /// The legend's own evidence, and what the ends add to it. Only a guess costs a search.
    pub fn evidence(&self, progress: &Progress) -> Result<Vec<Evidence>> {
        let maze = &self.imported.maze;
        let mut evidence = self.draft.legend.evidence.clone();
        evidence.extend(self.about_floor());
        evidence.extend(self.about_ends());
        if self.strangers_are_the_gaps() {
            evidence.retain(|it| !matches!(it, Evidence::Unexplained(_)));
            evidence.push(Evidence::OnlyInTheGaps);
        }

        let wall_is_shown = evidence.contains(&Evidence::Border) || evidence.contains(&Evidence::EndsOnFloor);
        let ends_are_guessed = !self.ends_are_shown || self.lone_ends() > 0 || !self.has_usual_corners();
        let is_guess = ends_are_guessed || self.guesses(Meaning::Wall) > 0 && !wall_is_shown;
        let strangers = self.rare_strangers().filter(|_| !ends_are_guessed && !self.uses_corner());
        if !is_guess && strangers.is_none() {
            return Ok(evidence);
        }
        match (Prepared::new(maze.grid()).with_progress(progress).route(&maze.query)?, strangers) {
            (None, _) if is_guess => evidence.push(Evidence::NoPath),
            (Some(route), Some(cells)) if route.cells().all(|cell| cells.binary_search(&cell).is_err()) => {
                evidence.retain(|it| !matches!(it, Evidence::Unexplained(_)));
                evidence.push(Evidence::OffTheRoute);
            }
            _ => {}
        }
        Ok(evidence)
    }

    /// Whether each end that stands for a corner is in it, or just inside a border.
    pub fn has_usual_corners(&self) -> bool {
        let is_usual = |((cell, origin), corner): ((Cell, Origin), Cell)| {
            let away = (cell.row().abs_diff(corner.row()), cell.col().abs_diff(corner.col()));
            origin != Origin::Corner || matches!(away, (0, 0) | (1, 1))
        };
        self.ends().into_iter().zip(corners(self.imported.maze.grid())).all(is_usual)
    }

    fn ends(&self) -> [(Cell, Origin); 2] {
        let Imported { maze, start_origin, end_origin, .. } = self.imported;
        [(maze.start(), *start_origin), (maze.end(), *end_origin)]
    }

    fn uses_corner(&self) -> bool {
        self.ends().iter().any(|&(_, origin)| origin == Origin::Corner)
    }

    fn guesses(&self, meaning: Meaning) -> usize {
        self.draft.legend.meaning(meaning).iter().filter(|entry| entry.basis == Basis::Guess).count()
    }

    /// How many of the ends in use are a guess at a symbol.
    fn lone_ends(&self) -> usize {
        let marks = [Meaning::Start, Meaning::End].into_iter().zip(self.ends());
        marks.filter(|&(mark, (_, origin))| origin != Origin::Given && self.guesses(mark) > 0).count()
    }

    /// What the place of the ends says, where the floor is a guess.
    fn about_floor(&self) -> Option<Evidence> {
        let Draft { legend, block, .. } = self.draft;
        let values = legend.values();
        if !self.ends_are_shown || !values.iter().any(|entry| entry.basis == Basis::Guess) {
            return None;
        }
        let is_placed = |(cell, origin): (Cell, Origin)| {
            values.iter().any(|entry| entry.id == block.table.get(cell.row(), cell.col()))
                && (origin == Origin::Given || origin == Origin::Mark && block.places.are_named())
        };
        let is_shown = legend.evidence.iter().any(|it| matches!(it, Evidence::Border | Evidence::UsualWall));
        if self.ends().into_iter().any(is_placed) {
            Some(Evidence::EndsOnFloor)
        } else if is_shown || !self.uses_corner() {
            None
        } else if values.len() == 2 && self.ends().map(|(cell, _)| cell) == corners(&self.draft.map.grid) {
            Some(Evidence::CornersAreFloor)
        } else {
            let has_usual_floor =
                legend.meaning(Meaning::Floor).iter().any(|entry| entry.kind == Kind::Floor);
            (!has_usual_floor).then(|| Evidence::UnshownWall(walls::doubt(legend)))
        }
    }

    fn about_ends(&self) -> Option<Evidence> {
        if !self.ends_are_shown {
            return Some(Evidence::UnshownEnds(doubt(&self.draft.map)));
        }
        let gaps_would_do = self.lone_ends() > 0 && self.draft.bare_gaps().len() == self.lone_ends();
        (gaps_would_do && self.draft.legend.evidence.contains(&Evidence::LoneEnds))
            .then(|| Evidence::GapsOrLoneEnds(doubt(&self.draft.map)))
    }

    fn strangers_are_the_gaps(&self) -> bool {
        let Draft { legend, strays, .. } = self.draft;
        let is_marked_gap = |(cell, origin)| origin == Origin::Gap && strays.contains(&cell);
        matches!(legend.all(|entry| entry.basis == Basis::Unexplained)[..], [only] if only.count == 2)
            && self.ends().into_iter().all(is_marked_gap)
    }

    /// The sorted cells of the unexplained symbols, if they are rare and read as floor.
    /// A letter could be another end, and a number or an empty cell is a slip to report.
    fn rare_strangers(&self) -> Option<Vec<Cell>> {
        let legend = &self.draft.legend;
        let strangers = legend.all(|entry| entry.basis == Basis::Unexplained);
        let count: usize = strangers.iter().map(|entry| entry.count).sum();
        let is_plain = |entry: &Entry| {
            matches!(entry.kind, Kind::Unknown | Kind::LikelyWall)
                && entry.meaning == Some(Meaning::Floor)
                && number(entry.name).is_none()
        };
        (count > 0 && RARE * count < legend.table.area() && strangers.iter().all(is_plain)).then(|| {
            let mut cells = legend.cells(&strangers);
            cells.sort();
            cells
        })
    }
}
