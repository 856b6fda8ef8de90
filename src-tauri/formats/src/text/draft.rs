//! One legend with its grid built, before the ends are chosen.

use bfs_maze_engine::Cell;

use super::blocks::Block;
use super::legend::{Basis, Entry, Legend, names};
use super::symbols::Kind;
use super::{Layout, Meaning, Reading, shape};
use crate::border::Border;
use crate::{Map, Marks, Result};

pub struct Draft<'a> {
    pub block: &'a Block,
    pub legend: Legend<'a>,
    pub map: Map,
    pub border: Option<Border>,
    /// The cells of symbols that mean nothing, and are few enough to be the ends.
    pub strays: Vec<Cell>,
}

impl<'a> Draft<'a> {
    pub fn new(block: &'a Block, mut legend: Legend<'a>) -> Result<Self> {
        let [starts, goals] = [Meaning::Start, Meaning::End].map(|mark| legend.cells(&legend.meaning(mark)));
        let map = Map { marks: Marks { starts, goals, ..Marks::default() }, ..legend.grid()?.into() };
        let border = Border::of(&map.grid);
        // A border of sure walls says nothing about which other value is wall too.
        let is_sure = |wall: &Entry| wall.basis == Basis::Custom && wall.kind != Kind::LikelyWall;
        if !legend.is_named()
            && !legend.meaning(Meaning::Wall).iter().any(is_sure)
            && let Some(border) = &border
        {
            legend.evidence.extend(shape::evidence(&map, border));
        }
        let strays = legend.cells(&legend.all(|entry| entry.count <= 2 && is_assumed_floor(entry)));
        Ok(Self { block, legend, map, border, strays })
    }

    pub fn marks(&self) -> Vec<Cell> {
        [self.map.marks.starts.as_slice(), &self.map.marks.goals].concat()
    }

    /// The gaps in the border that have no mark in their middle.
    pub fn bare_gaps(&self) -> Vec<Cell> {
        let marks = self.marks();
        self.border.iter().flat_map(Border::gaps).filter(|gap| !marks.contains(gap)).collect()
    }

    /// The cells that could be ends.
    pub fn places(&self) -> Vec<Cell> {
        let mut gaps = self.bare_gaps();
        gaps.retain(|gap| !self.strays.contains(gap));
        [self.marks(), self.strays.clone(), gaps].concat()
    }

    /// From gap to gap, the margin is wall, so that no path goes round the outside.
    pub fn map_between(&self, ends: [Cell; 2]) -> Result<Map> {
        let grid = &self.map.grid;
        match &self.border {
            Some(border)
                if border.has_margin(grid) && ends.iter().all(|end| self.bare_gaps().contains(end)) =>
            {
                Ok(Map { grid: border.sealed(grid)?.into(), ..self.map.clone() })
            }
            _ => Ok(self.map.clone()),
        }
    }

    pub fn reading(&self) -> Reading {
        let Self { legend, block, .. } = self;
        // The walls and floor of these are drawn by us, so there is nothing to choose.
        let is_redrawn = matches!(block.layout, Layout::LineArt | Layout::WallMasks)
            && legend.entries.iter().all(|entry| entry.basis == Basis::Custom && entry.kind != Kind::Terrain);
        let (walls, floors) = (legend.meaning(Meaning::Wall), legend.meaning(Meaning::Floor));
        let is_pair = walls.len() == 1 && legend.values().len() == 2 && !is_redrawn;
        Reading {
            layout: block.layout,
            walls: names(&walls),
            other_wall: names(&floors).pop().filter(|_| is_pair),
            skipped_lines: block.skipped,
            symbols: if is_redrawn { Vec::new() } else { legend.symbols() },
            assumed_floor: names(&legend.all(is_assumed_floor)),
        }
    }
}

fn is_assumed_floor(entry: &Entry) -> bool {
    entry.meaning == Some(Meaning::Floor) && matches!(entry.basis, Basis::Assumed | Basis::Unexplained)
}
