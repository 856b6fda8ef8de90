//! What each symbol of one grid means. `marks`, `walls` and `rest` each fill in a part, in every likely way.

use std::cmp::Reverse;

use bfs_maze_engine::{Cell, FLOOR, Grid, MAX_COST, WALL};

use super::evidence::Evidence;
use super::symbols::{Kind, plain_spelling};
use super::table::{Id, Table};
use super::{Fault, Meaning, Symbol, marks, rest, walls};
use crate::{Result, TextOptions};

/// Why a symbol has its meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Basis {
    Given,
    /// It is what the symbol usually means.
    Custom,
    /// It is left over once the walls or the floor are named.
    Assumed,
    /// One of a few likely meanings, which the evidence may bear out.
    Guess,
    Unexplained,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub id: Id,
    pub name: &'a str,
    pub count: usize,
    pub kind: Kind,
    pub meaning: Option<Meaning>,
    pub basis: Basis,
}

#[derive(Clone)]
pub struct Legend<'a> {
    pub table: &'a Table,
    pub given: &'a TextOptions,
    /// The commonest first.
    pub entries: Vec<Entry<'a>>,
    pub evidence: Vec<Evidence>,
}

/// No grid is built for any of them yet.
pub fn propose<'a>(table: &'a Table, given: &'a TextOptions) -> Result<Vec<Legend<'a>>> {
    let legend = Legend::new(table, given)?;
    Ok(marks::propose(legend).into_iter().flat_map(walls::propose).flat_map(rest::propose).collect())
}

impl<'a> Legend<'a> {
    /// With only the meanings that a person gave.
    fn new(table: &'a Table, given: &'a TextOptions) -> Result<Self> {
        let entry = |(id, count)| {
            let (name, kind) = (table.name(id), table.kind(id));
            Entry { id, name, count, kind, meaning: None, basis: Basis::Custom }
        };
        let present = (0..=Id::MAX).zip(table.counts()).filter(|&(_, count)| count > 0);
        let mut legend = Self { table, given, entries: present.map(entry).collect(), evidence: Vec::new() };
        legend.entries.sort_by_key(|entry| Reverse(entry.count));

        let meanings = (given.floor.iter().map(|value| (value, Meaning::Floor)))
            .chain(given.wall.iter().map(|value| (value, Meaning::Wall)))
            .chain(given.costs.iter().map(|(value, cost)| (value, Meaning::Cost { cost: *cost })))
            .chain(given.start_mark.iter().map(|value| (value, Meaning::Start)))
            .chain(given.end_mark.iter().map(|value| (value, Meaning::End)));
        for (value, meaning) in meanings {
            legend.take(value, meaning)?;
        }
        Ok(legend)
    }

    fn take(&mut self, value: &str, meaning: Meaning) -> Result<()> {
        let (name, value) = (plain_spelling(value), value.to_owned());
        // A grid of 0s may happen to have no 1.
        let has_one_value = self.entries.iter().filter(|entry| !entry.kind.is_mark()).count() == 1;
        match (self.named(&name), meaning) {
            (_, Meaning::Cost { cost }) if !(FLOOR..=MAX_COST).contains(&cost) => {
                return Err(Fault::BadCost { value }.into());
            }
            (Some(entry), _) if entry.meaning.is_some_and(|earlier| earlier != meaning) => {
                return Err(Fault::TwoMeanings { value }.into());
            }
            (Some(entry), _) => self.set(entry.id, meaning, Basis::Given),
            (None, Meaning::Wall) if has_one_value && Kind::of(&name) == Kind::Either => {}
            (None, _) => return Err(Fault::NoSuchValue { value }.into()),
        }
        Ok(())
    }

    /// Whether a person said what is wall, or what is floor.
    pub fn is_named(&self) -> bool {
        !self.given.wall.is_empty() || !self.given.floor.is_empty()
    }

    pub fn named(&self, name: &str) -> Option<Entry<'a>> {
        self.entries.iter().copied().find(|entry| entry.name == name)
    }

    pub fn all(&self, test: impl Fn(&Entry) -> bool) -> Vec<Entry<'a>> {
        self.entries.iter().copied().filter(test).collect()
    }

    /// Those that have no meaning yet.
    pub fn open(&self) -> Vec<Entry<'a>> {
        self.all(|entry| entry.meaning.is_none())
    }

    pub fn meaning(&self, meaning: Meaning) -> Vec<Entry<'a>> {
        self.all(|entry| entry.meaning == Some(meaning))
    }

    /// All but the marks.
    pub fn values(&self) -> Vec<Entry<'a>> {
        self.all(|entry| !matches!(entry.meaning, Some(Meaning::Start | Meaning::End)))
    }

    pub fn set(&mut self, id: Id, meaning: Meaning, basis: Basis) {
        for entry in self.entries.iter_mut().filter(|entry| entry.id == id) {
            (entry.meaning, entry.basis) = (Some(meaning), basis);
        }
    }

    /// A copy in which one more symbol has a meaning.
    pub fn with(&self, id: Id, meaning: Meaning, basis: Basis) -> Self {
        let mut legend = self.clone();
        legend.set(id, meaning, basis);
        legend
    }

    pub fn because(mut self, evidence: impl IntoIterator<Item = Evidence>) -> Self {
        self.evidence.extend(evidence);
        self
    }

    pub fn cells(&self, entries: &[Entry]) -> Vec<Cell> {
        entries.iter().flat_map(|entry| self.table.cells(entry.id)).collect()
    }

    pub fn grid(&self) -> Result<Grid> {
        let mut value_of = [FLOOR; 256];
        for entry in &self.entries {
            value_of[usize::from(entry.id)] = match entry.meaning {
                Some(Meaning::Wall) => WALL,
                Some(Meaning::Cost { cost }) => cost,
                _ => FLOOR,
            };
        }
        self.table.grid(&value_of)
    }

    pub fn symbols(&self) -> Vec<Symbol> {
        let symbol = |entry: &Entry| Symbol {
            value: entry.name.into(),
            count: entry.count,
            meaning: entry.meaning.filter(|_| entry.basis != Basis::Unexplained),
        };
        self.entries.iter().map(symbol).collect()
    }

    /// The options that leave nothing of this legend to a guess.
    pub fn options(&self) -> TextOptions {
        let mut options = self.given.clone();
        let is_guess = |entry: &Entry| matches!(entry.basis, Basis::Guess | Basis::Unexplained);
        let could_be_end =
            |entry: &Entry| entry.count == 1 && entry.kind == Kind::Terrain && !self.is_named();
        if !self.entries.iter().any(|entry| is_guess(entry) || could_be_end(entry)) {
            return options;
        }
        // Once the walls are named, the usual meanings hold for the rest. With no walls, all must be said.
        let has_walls = !self.meaning(Meaning::Wall).is_empty();
        for entry in self.all(|entry| entry.basis != Basis::Given) {
            let name = entry.name.to_owned();
            match entry.meaning {
                Some(Meaning::Wall) => options.wall.push(name),
                Some(Meaning::Start) if is_guess(&entry) => options.start_mark = Some(name),
                Some(Meaning::End) if is_guess(&entry) => options.end_mark = Some(name),
                _ if has_walls && !is_guess(&entry) => {}
                Some(Meaning::Floor) => options.floor.push(name),
                Some(Meaning::Cost { cost }) => options.costs.push((name, cost)),
                _ => {}
            }
        }
        options
    }
}

pub fn names(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.name.into()).collect()
}
