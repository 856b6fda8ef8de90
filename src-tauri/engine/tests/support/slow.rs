//! The route rules, straight from their definitions.

use bfs_maze_engine::{Cell, Grid, Query, Rules, WALL};
use pathfinding::prelude::{bfs_reach, dijkstra};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Case, cells, oracle};

/// Whole, so that equal costs tie exactly, and even, for half a turn cost.
const SCALE: f64 = 1e12;
/// A cost is shifted by this much, and the turns are added.
const TURN_BITS: u32 = 20;

pub fn squared_distance(one: Cell, other: Cell) -> i32 {
    let (down, right) = one.offset_to(other);
    down * down + right * right
}

pub fn standable(grid: &Grid, rules: Rules) -> Grid {
    let walls: Vec<Cell> = cells(grid).filter(|&cell| !grid.is_open(cell)).collect();
    let value = |cell: Cell| {
        let covered = |down| (0..rules.size).map(move |right| (cell.row() + down, cell.col() + right));
        let fits = (0..rules.size).flat_map(covered).all(|it| grid.is_open(it));
        let is_clear = |&wall: &Cell| f64::from(squared_distance(cell, wall)).sqrt() > rules.radius;
        if fits && (rules.size > 1 || walls.iter().all(is_clear)) { grid.get(cell).unwrap() } else { WALL }
    };
    Grid::from_fn(grid.rows(), grid.cols(), value).unwrap()
}

pub fn reach(maze: &Case, from: Cell) -> Vec<Cell> {
    bfs_reach(from, |&cell| oracle::neighbours(maze, cell).map(|(next, _)| next)).collect()
}

/// The quarter turns between two moves.
pub fn quarters(one: (i32, i32), other: (i32, i32)) -> f64 {
    let (dot, cross) = (one.0 * other.0 + one.1 * other.1, one.0 * other.1 - one.1 * other.0);
    (f64::from(cross).atan2(f64::from(dot)).abs().to_degrees() / 45.0).round() / 2.0
}

/// The least cost and then the fewest turns, by one search over cell, last move and stops made.
pub fn best(grid: &Grid, query: &Query) -> Option<(f64, usize)> {
    let rules = query.rules;
    let maze = Case { diagonal: rules.diagonal, ..Case::across(standable(grid, rules)) };
    let stopping_at = |cell: Cell, mut made: u32| {
        for (index, &stop) in query.via.iter().enumerate() {
            if stop == cell && (rules.any_order || made == (1 << index) - 1) {
                made |= 1 << index;
            }
        }
        made
    };
    let successors = |&(cell, last, made): &(Cell, Option<(i32, i32)>, u32)| {
        let go = |(next, _): (Cell, f64)| {
            let way = cell.offset_to(next);
            let length = (f64::from(squared_distance(cell, next)).sqrt() * SCALE) as u128;
            let turn = last.map_or(0.0, |last| quarters(last, way));
            let cost = length * u128::from(grid.get(next).unwrap())
                + (turn * rules.turn_cost * SCALE).round() as u128;
            let facing = rules.counts_turns().then_some(way);
            ((next, facing, stopping_at(next, made)), cost << TURN_BITS | u128::from(turn > 0.0))
        };
        oracle::neighbours(&maze, cell).map(go).collect::<Vec<_>>()
    };
    maze.grid.is_open(query.from).then_some(())?;
    let (_, score) =
        dijkstra(&(query.from, None, stopping_at(query.from, 0)), successors, |(cell, _, made)| {
            query.goals.contains(cell) && *made == (1 << query.via.len()) - 1
        })?;
    Some(((score >> TURN_BITS) as f64 / SCALE, (score % (1 << TURN_BITS)) as usize))
}

/// A small grid, and a query with up to four stops and three goals, which may share cells.
pub fn random_question(seed: u64, has_terrain: bool) -> (Grid, Query, Pcg64) {
    let mut rng = Pcg64::seed_from_u64(seed);
    let (rows, cols) = (rng.random_range(2..14), rng.random_range(2..14));
    let walls = [0.02, 0.1, 0.25, 0.4][rng.random_range(0..4)];
    let dearest = if has_terrain { [2, 9][rng.random_range(0..2)] } else { 1 };
    let value = |_| if rng.random_bool(walls) { WALL } else { rng.random_range(1..=dearest) };
    let mut grid = Grid::from_fn(rows, cols, value).unwrap();
    let (stops, goals) = (rng.random_range(0..5), rng.random_range(1..4));
    let mut place = |_| {
        let cell = Cell::new(rng.random_range(0..rows), rng.random_range(0..cols));
        grid.set(cell, grid.get(cell).unwrap().max(1)).unwrap();
        cell
    };
    let mut query = Query::new(place(0), (0, 0));
    query.via = (0..stops).map(&mut place).collect();
    query.goals = (0..goals).map(&mut place).collect();
    (grid, query, rng)
}
