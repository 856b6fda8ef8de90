//! The answer to a query.

mod line;

use std::f64::consts::SQRT_2;

use crate::{Cell, Direction, FLOOR, Grid};

/// A way through a grid, kept as its ends and its corners.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    waypoints: Vec<Cell>,
    /// The ends and corners of an any-angle route, and else empty.
    line: Vec<[f64; 2]>,
    steps: usize,
    cost: f64,
}

impl Route {
    /// `cells` are open neighbours, and at least one. Their memory becomes that of the waypoints.
    pub(crate) fn through(grid: &Grid, mut cells: Vec<Cell>) -> Self {
        let steps = cells.len() - 1;
        let cost = if grid.has_terrain() {
            cost_of(&cells, |cell| grid.cost(cell))
        } else {
            cost_of(&cells, |_| FLOOR)
        };
        let count = gather_waypoints(&mut cells);
        cells.truncate(count);
        Self { waypoints: cells, line: Vec::new(), steps, cost }
    }

    /// An any-angle route. `points` are at least one, and each is in sight of the next.
    pub(crate) fn along(grid: &Grid, points: &[[f64; 2]]) -> Self {
        let line = line::corners(points);
        let Self { waypoints, .. } = Self::through(grid, line::cells_under(grid, &line));
        Self { waypoints, steps: line.len() - 1, cost: line::length(&line), line }
    }

    /// Adds `turn_cost` for each quarter turn.
    pub(crate) fn paying_for_turns(self, turn_cost: f64) -> Self {
        let heading = |from: Cell, to: Cell| {
            let (down, right) = from.offset_to(to);
            let is_it = |direction: &Direction| direction.offset() == (down.signum(), right.signum());
            Direction::ALL.into_iter().find(is_it).expect("waypoints differ")
        };
        let turn = |at: &[Cell]| u64::from(heading(at[0], at[1]).eighths_to(heading(at[1], at[2])));
        let eighths: u64 = self.waypoints.windows(3).map(turn).sum();
        Self { cost: self.cost + eighths as f64 * turn_cost / 2.0, ..self }
    }

    /// The ends and the corners, as row and column. A cell's centre is whole, so a corner of an any-angle
    /// route ends in .5.
    pub fn points(&self) -> Vec<[f64; 2]> {
        if self.line.is_empty() {
            self.waypoints.iter().map(|cell| [cell.row() as f64, cell.col() as f64]).collect()
        } else {
            self.line.clone()
        }
    }

    /// Whether it is a line through [`points`](Self::points), and not moves from cell to cell.
    pub fn is_any_angle(&self) -> bool {
        !self.line.is_empty()
    }

    /// The number of changes of direction.
    pub fn turns(&self) -> usize {
        let points = if self.is_any_angle() { self.line.len() } else { self.waypoints.len() };
        points.saturating_sub(2)
    }

    /// The start, each cell at which the route turns, and the end. Between two, it runs straight or at 45°.
    /// For an any-angle route, these trace the cells under its [line](Self::points).
    pub fn waypoints(&self) -> &[Cell] {
        &self.waypoints
    }

    /// Every cell from the start to the end, both included. For an any-angle route, the cells under its line.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let stretches = self.waypoints.windows(2).flat_map(|pair| {
            let (down, right) = pair[0].offset_to(pair[1]);
            (1..=down.abs().max(right.abs()))
                .map(move |step| pair[0].shifted(step * down.signum(), step * right.signum()))
        });
        std::iter::once(self.waypoints[0]).chain(stretches)
    }

    /// The goal that it reaches.
    pub fn end(&self) -> Cell {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// The number of moves, or of an any-angle route's segments.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The value of each cell entered, times √2 for a diagonal move, and any turn costs. For an any-angle
    /// route, its length.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}

/// The straight and the diagonal moves are added up apart, as whole numbers, so that equal costs are equal.
fn cost_of(cells: &[Cell], value: impl Fn(Cell) -> u8) -> f64 {
    let (mut total, mut diagonal) = (0, 0);
    for (from, &to) in cells.iter().zip(&cells[1..]) {
        let entering = u64::from(value(to));
        total += entering;
        diagonal += entering * u64::from(from.row() != to.row() && from.col() != to.col());
    }
    (total - diagonal) as f64 + diagonal as f64 * SQRT_2
}

/// Moves the ends and the cells at which the heading changes to the front, and says how many they are.
fn gather_waypoints(cells: &mut [Cell]) -> usize {
    let (mut last, mut previous, mut heading) = (0, cells[0], 0);
    for index in 1..cells.len() {
        let cell = cells[index];
        // Each of the eight moves changes a cell's bits by an amount of its own.
        let change = cell.to_bits().wrapping_sub(previous.to_bits());
        // Going straight on moves the last waypoint along, and a turn leaves it behind.
        last += usize::from(change != heading);
        cells[last] = cell;
        (previous, heading) = (cell, change);
    }
    last + 1
}
