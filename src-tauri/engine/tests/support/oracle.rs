//! The rules of the maze written a second time, plainly, and solved by the `pathfinding` crate.

use bfs_maze_engine::{Cell, Diagonal, Grid};
use pathfinding::prelude::{bfs, dijkstra};

use super::Case;

const SCALE: f64 = 1e12;

fn is_floor(grid: &Grid, cell: Cell) -> bool {
    grid.get(cell).is_some_and(|value| value != 0)
}

/// What one move costs, if it is allowed.
pub fn move_cost(maze: &Case, from: Cell, to: Cell) -> Option<f64> {
    let (down, right) = from.offset_to(to);
    if down.abs().max(right.abs()) != 1 || !is_floor(&maze.grid, to) {
        return None;
    }
    let terrain = f64::from(maze.grid.get(to)?);
    if down == 0 || right == 0 {
        return Some(terrain);
    }
    let beside = [from.shifted(down, 0), from.shifted(0, right)];
    let free = beside.iter().filter(|&&cell| is_floor(&maze.grid, cell)).count();
    let needed = match maze.diagonal {
        Diagonal::Never => 3,
        Diagonal::NoCorners => 2,
        Diagonal::OneCorner => 1,
        Diagonal::Always => 0,
    };
    (free >= needed).then(|| terrain * 2_f64.sqrt())
}

fn around(cell: Cell) -> impl Iterator<Item = Cell> {
    (-1..=1).flat_map(move |down| (-1..=1).map(move |right| cell.shifted(down, right)))
}

pub fn neighbours(maze: &Case, cell: Cell) -> impl Iterator<Item = (Cell, f64)> {
    around(cell).filter_map(move |next| Some((next, move_cost(maze, cell, next)?)))
}

pub fn least_cost(maze: &Case) -> Option<f64> {
    let successors = |&cell: &Cell| neighbours(maze, cell).map(|(next, cost)| (next, (cost * SCALE) as u64));
    dijkstra(&maze.start, successors, |&cell| cell == maze.end).map(|(_, cost)| cost as f64 / SCALE)
}

pub fn fewest_steps(maze: &Case) -> Option<usize> {
    let successors = |&cell: &Cell| neighbours(maze, cell).map(|(next, _)| next);
    bfs(&maze.start, successors, |&cell| cell == maze.end).map(|path| path.len() - 1)
}

/// Checks both ends and each move, and adds up the cost.
pub fn checked_cost(maze: &Case, path: &[Cell]) -> f64 {
    assert_eq!((path[0], path[path.len() - 1]), (maze.start, maze.end));
    let cost =
        |pair: &[Cell]| move_cost(maze, pair[0], pair[1]).unwrap_or_else(|| panic!("no move {pair:?}"));
    path.windows(2).map(cost).sum()
}

/// A diagonal move pays for the walls beside it that its rule needs gone.
pub fn fewest_walls(maze: &Case) -> usize {
    let wall = |cell: Cell| usize::from(!is_floor(&maze.grid, cell));
    let successors = |&from: &Cell| {
        around(from).filter(|&to| maze.grid.contains(to)).filter_map(move |to| {
            let (down, right) = from.offset_to(to);
            let beside = [wall(from.shifted(down, 0)), wall(from.shifted(0, right))];
            let extra = match maze.diagonal {
                _ if down == 0 || right == 0 => 0,
                Diagonal::Never => return None,
                Diagonal::NoCorners => beside[0] + beside[1],
                Diagonal::OneCorner => beside[0].min(beside[1]),
                Diagonal::Always => 0,
            };
            Some((to, wall(to) + extra))
        })
    };
    dijkstra(&maze.start, successors, |&cell| cell == maze.end).unwrap().1
}
