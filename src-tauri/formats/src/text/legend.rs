//! What each symbol of one file means. A symbol that stays unexplained is an error.

use bfs_maze_engine::{Cell, FLOOR, Grid, WALL};

use super::places::Places;
use super::symbols::{Kind, plain_spelling};
use super::table::{BLANK, Id, Table};
use super::{Fault, wall};
use crate::{Doubt, Question, ReadOptions, TextOptions};
use crate::{Error, Result};

#[derive(Clone, Copy)]
struct Entry {
    id: Id,
    count: usize,
    kind: Kind,
}

pub struct Legend<'a> {
    table: &'a Table,
    places: &'a Places,
    /// The commonest first. In the end each is a start, an end, a wall, floor or terrain.
    entries: Vec<Entry>,
}

impl<'a> Legend<'a> {
    pub fn new(table: &'a Table, places: &'a Places, given_wall: Option<&str>) -> Result<Self> {
        let present = (0..=Id::MAX).zip(table.counts()).filter(|&(_, count)| count > 0);
        let mut entries: Vec<_> =
            present.map(|(id, count)| Entry { id, count, kind: table.kind(id) }).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.count));
        let mut legend = Self { table, places, entries };
        legend.correct_marks();
        match given_wall {
            Some(wall) => legend.take_walls(wall)?,
            None => legend.find_walls()?,
        }
        legend.explain_the_rest(given_wall.is_some())?;
        Ok(legend)
    }

    pub fn walls(&self) -> Vec<String> {
        self.of(&[Kind::Wall]).iter().map(|entry| self.name(entry)).collect()
    }

    pub fn other_wall(&self) -> Option<String> {
        match self.values()[..] {
            [wall, other] | [other, wall] if wall.kind == Kind::Wall && other.kind == Kind::Floor => {
                Some(self.name(&other))
            }
            _ => None,
        }
    }

    pub fn cells(&self, kind: Kind) -> impl Iterator<Item = Cell> {
        self.of(&[kind]).into_iter().flat_map(|entry| self.table.cells(entry.id))
    }

    pub fn grid(&self) -> Result<Grid> {
        let mut value_of = [FLOOR; 256];
        for &Entry { id, kind, .. } in &self.entries {
            value_of[usize::from(id)] = match kind {
                Kind::Wall => WALL,
                Kind::Terrain => id - b'0',
                _ => FLOOR,
            };
        }
        self.table.grid(&value_of)
    }

    fn name(&self, entry: &Entry) -> String {
        self.table.name(entry.id).into()
    }

    fn of(&self, kinds: &[Kind]) -> Vec<Entry> {
        self.entries.iter().copied().filter(|entry| kinds.contains(&entry.kind)).collect()
    }

    /// All but the marks.
    fn values(&self) -> Vec<Entry> {
        self.entries.iter().copied().filter(|entry| !entry.kind.is_mark()).collect()
    }

    fn count(&self, id: Id) -> usize {
        self.entries.iter().find(|entry| entry.id == id).map_or(0, |entry| entry.count)
    }

    fn set(&mut self, id: Id, kind: Kind) {
        self.entries.iter_mut().filter(|entry| entry.id == id).for_each(|entry| entry.kind = kind);
    }

    fn correct_marks(&mut self) {
        // One green emoji and one red are the ends, as in a picture.
        let lone = |names: [&str; 2]| {
            self.entries.iter().find(|entry| entry.count == 1 && names.contains(&self.table.name(entry.id)))
        };
        if let (Some(&green), Some(&red)) = (lone(["🟩", "🟢"]), lone(["🟥", "🔴"])) {
            self.set(green.id, Kind::Start);
            self.set(red.id, Kind::End);
        }
        // Where nothing else can be wall and floor, a common letter such as P for path or B for block is.
        for entry in self.of(&[Kind::Start, Kind::End]) {
            let fills = entry.count > 8 && 4 * entry.count > self.table.rows() * self.table.cols();
            let has_rival = entry.count > 2 && self.of(&[entry.kind]).iter().any(|other| other.count == 1);
            if (fills || has_rival) && self.values().len() < 2 {
                self.set(entry.id, Kind::Unknown);
            }
        }
        // Pac-Man makes for the only dot.
        if self.count(b'%') > 0
            && self.count(b'p') == 1
            && self.count(b'.') == 1
            && self.of(&[Kind::End]).is_empty()
        {
            self.set(b'.', Kind::End);
        }
    }

    /// `walls` is one value, or several with commas between them.
    fn take_walls(&mut self, walls: &str) -> Result<()> {
        for entry in self.of(&[Kind::Wall]) {
            self.set(entry.id, if self.values().len() == 2 { Kind::Unknown } else { Kind::Wall });
        }
        for value in walls.split(',') {
            let name = plain_spelling(value);
            match self.entries.iter().find(|entry| self.name(entry) == name) {
                Some(entry) => self.set(entry.id, Kind::Wall),
                None if Kind::of(&name) == Kind::Either && self.values().len() == 1 => {}
                None => return Err(Fault::NoSuchWall { value: value.into() }.into()),
            }
        }
        Ok(())
    }

    fn find_walls(&mut self) -> Result<()> {
        if self.count(b'|') > 0 {
            b"+-=".iter().for_each(|&stroke| self.set(stroke, Kind::Wall));
        }
        let open = self.of(&[Kind::Floor, Kind::Terrain]).len();
        let values = self.values();
        if !self.of(&[Kind::Wall]).is_empty()
            || values.len() < 2 && self.of(&[Kind::LikelyWall]).is_empty()
            || open == values.len() && !self.of(&[Kind::Floor]).is_empty()
        {
            return Ok(());
        }
        let wall = match (&self.of(&[Kind::LikelyWall])[..], &self.of(&[Kind::Either])[..]) {
            ([likely], _) => likely.id,
            ([], [one]) if one.id == b'1' && values.len() == 2 && !self.of(&[Kind::Floor]).is_empty() => {
                one.id
            }
            // Costs from 1 up, with nothing left to be a wall.
            ([], [one]) if one.id == b'1' && values.len() > 2 && open + 1 == values.len() => return Ok(()),
            (_, &[first, second]) => self.wall_of([first, second])?,
            _ => self.wall_of([values[0], values[1]])?,
        };
        self.set(wall, Kind::Wall);
        Ok(())
    }

    /// Which of two values the shape of the maze or the place of its ends shows to be the wall.
    fn wall_of(&self, pair: [Entry; 2]) -> Result<Id> {
        let is_plain = self.entries.len() == 2 && pair.iter().all(|entry| entry.kind == Kind::Either);
        let ids = pair.map(|entry| entry.id);
        let by_shape = wall::shown(self.table, ids, is_plain && self.places.allow_corners())?;
        let has_marks = self.values().len() < self.entries.len();
        let floor = self.places.floor(self.table).filter(|floor| !has_marks && ids.contains(floor));
        let by_ends = floor.and_then(|floor| ids.into_iter().find(|&id| id != floor));
        // Where the shape and the ends disagree, only the person knows.
        let likely_floor = floor.or(self.places.likely_floor(self.table)).filter(|_| !has_marks);
        if let Some(wall) = by_shape.or(by_ends).filter(|&wall| Some(wall) != likely_floor) {
            return Ok(wall);
        }
        let is_in_pair = |entry: &Entry| pair.iter().any(|one| one.id == entry.id);
        if let Some(stray) =
            self.values().iter().find(|entry| !is_in_pair(entry) && entry.kind != Kind::Terrain)
        {
            return Err(self.unexplained(stray));
        }
        if let Some(stray) = self.few_digits().filter(|entry| !is_in_pair(entry)) {
            return Err(self.unexplained(&stray));
        }
        let mut values = pair.map(|entry| self.name(&entry));
        values.sort();
        let choose = |wall: &String| ReadOptions {
            text: TextOptions { wall: vec![wall.clone()], ..TextOptions::default() },
            ..ReadOptions::default()
        };
        Err(Question::new(Doubt::WhichWall { values: values.to_vec() }, values.iter().map(choose).collect())
            .into())
    }

    /// Among 0s and 1s, a 2 and a 3 are more often the two ends than terrain.
    fn few_digits(&self) -> Option<Entry> {
        let digits = self.of(&[Kind::Terrain]);
        digits.first().copied().filter(|_| digits.len() <= 3 && digits[0].count <= 2)
    }

    fn explain_the_rest(&mut self, wall_was_given: bool) -> Result<()> {
        let walls = self.of(&[Kind::Wall]);
        let wall_is_number =
            walls.iter().any(|wall| self.table.kind(wall.id) == Kind::Either || wall.id.is_ascii_digit());
        let rest: Vec<Entry> = self.values().into_iter().filter(|entry| entry.kind != Kind::Wall).collect();
        let has_terrain = !self.of(&[Kind::Terrain]).is_empty();
        // Costs begin at 1, so beside a floor of 0 nothing says that 2 is a cost.
        let shows_terrain = wall_was_given
            || self.count(b'0') == 0 && !wall_is_number
            || walls.iter().all(|wall| wall.id == b'0') && self.few_digits().is_none();
        let is_only_floor = rest.len() == 1 && !walls.is_empty();
        let eithers = self.of(&[Kind::Either]).len();
        for entry in &rest {
            let kind = match entry.kind {
                Kind::Floor if entry.id == BLANK && wall_is_number && eithers > 0 => None,
                Kind::Terrain if is_only_floor && wall_is_number => Some(Kind::Floor),
                Kind::Terrain => shows_terrain.then_some(Kind::Terrain),
                Kind::Either if eithers > 1 || self.count(b'.') > 0 && !has_terrain => None,
                Kind::Floor | Kind::LikelyFloor | Kind::Either => Some(Kind::Floor),
                _ => is_only_floor.then_some(Kind::Floor),
            };
            self.set(entry.id, kind.ok_or_else(|| self.unexplained(entry))?);
        }
        Ok(())
    }

    fn unexplained(&self, entry: &Entry) -> Error {
        let unknown = self.of(&[Kind::Unknown]);
        let cells = |entries: &[Entry]| entries.iter().map(|entry| entry.count).sum::<usize>();
        let cell = self.table.cells(entry.id).next().unwrap_or_default();
        if unknown.len() > 8 || unknown.len() > 3 && 3 * cells(&unknown) > cells(&self.entries) {
            Error::UnknownFormat
        } else if entry.id == BLANK {
            Fault::EmptyCell { cell }.into()
        } else {
            Fault::UnknownValue { value: self.name(entry), cell }.into()
        }
    }
}
