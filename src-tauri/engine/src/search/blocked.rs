//! The answer when there is no path: what can be reached, and which walls are in the way.

use std::collections::VecDeque;

use super::came_from::CameFrom;
use crate::{Bits, Cell, Diagonal, Direction, Maze, Progress, Result};

pub struct Blocked {
    /// The cells that can be reached from the start.
    pub reachable: Bits,
    pub reachable_count: usize,
    /// A smallest set of walls whose removal opens a path, in order from the start.
    pub walls: Vec<Cell>,
}

/// Floods from the start, then through one wall, then through two, until the end is wet.
pub fn explain(maze: &Maze, progress: &Progress) -> Result<Blocked> {
    let grid = &*maze.grid;
    let mut flood = Flood {
        maze,
        // Under the other rules, a diagonal move has a free cell beside it, so two straight moves do as well.
        directions: if maze.diagonal == Diagonal::Always { &Direction::ALL } else { &Direction::STRAIGHT },
        came_from: CameFrom::new(grid, maze.start),
        frontier: VecDeque::new(),
        shore: Shore::new(maze),
        wet_count: 0,
        progress,
    };
    let mut reachable = Bits::new(grid.rows(), grid.cols());
    flood.spread_from(maze.start, |cell| reachable.set(cell, true))?;
    let reachable_count = flood.wet_count;

    let mut breached = Shore::new(maze);
    while !flood.came_from.contains(maze.end) {
        std::mem::swap(&mut breached, &mut flood.shore);
        breached.drain(|wall| flood.spread_from(wall, |_| ()))?;
    }
    let mut walls: Vec<Cell> =
        flood.came_from.way_back(maze.end).filter(|&cell| !grid.is_open(cell)).collect();
    walls.reverse();
    Ok(Blocked { reachable, reachable_count, walls })
}

struct Flood<'a> {
    maze: &'a Maze,
    directions: &'a [Direction],
    came_from: CameFrom<'a>,
    frontier: VecDeque<Cell>,
    shore: Shore,
    wet_count: usize,
    progress: &'a Progress,
}

impl Flood<'_> {
    /// Wets all the dry floor that touches `source`, and adds the walls around it to the shore.
    fn spread_from(&mut self, source: Cell, mut wet: impl FnMut(Cell)) -> Result<()> {
        let grid = &*self.maze.grid;
        self.frontier.push_back(source);
        while !self.came_from.contains(self.maze.end)
            && let Some(current) = self.frontier.pop_front()
        {
            wet(current);
            self.wet_count += 1;
            if self.wet_count.is_multiple_of(4096) {
                self.progress.report(self.wet_count, grid.rows() * grid.cols())?;
            }
            for &direction in self.directions {
                let next = current.step(direction);
                if !self.came_from.contains(next) && grid.contains(next) {
                    self.came_from.insert(next, direction);
                    if grid.is_open(next) { self.frontier.push_back(next) } else { self.shore.insert(next) }
                }
            }
        }
        Ok(())
    }
}

/// The walls that the flood touches. They can be half of all cells, so they are kept as bits, with a
/// list of the runs of 32 that hold any.
struct Shore {
    walls: Bits,
    runs: Vec<Cell>,
}

impl Shore {
    fn new(maze: &Maze) -> Self {
        Self { walls: Bits::new(maze.grid.rows(), maze.grid.cols()), runs: Vec::new() }
    }

    fn run(&self, first: Cell) -> u32 {
        self.walls.bits_from(self.walls.index(first)) as u32
    }

    fn insert(&mut self, wall: Cell) {
        let first = Cell::new(wall.row(), wall.col() / 32 * 32);
        if self.run(first) == 0 {
            self.runs.push(first);
        }
        self.walls.set(wall, true);
    }

    fn drain(&mut self, mut visit: impl FnMut(Cell) -> Result<()>) -> Result<()> {
        while let Some(first) = self.runs.pop() {
            let mut run = self.run(first);
            while run != 0 {
                let wall = first.shifted(0, run.trailing_zeros() as i32);
                run &= run - 1;
                self.walls.set(wall, false);
                visit(wall)?;
            }
        }
        Ok(())
    }
}
