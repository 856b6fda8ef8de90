//! Mazes for the tests, drawn as text or made from a seed.
#![allow(dead_code, reason = "each test file uses its own share")]

pub mod oracle;

use std::sync::Arc;

use bfs_maze_engine::{Cell, Diagonal, FLOOR, Grid, Maze, WALL};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

/// `#` is a wall and a digit is terrain. The ends are `S` and `E`, or else the corners.
pub fn maze(rows: &[&str]) -> Maze {
    let mut grid = Grid::new(rows.len(), rows[0].len()).unwrap();
    let (mut start, mut end) = (Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1));
    for (row, line) in rows.iter().enumerate() {
        for (col, symbol) in line.bytes().enumerate() {
            let cell = Cell::new(row, col);
            match symbol {
                b'#' => _ = grid.set(cell, WALL),
                b'2'..=b'9' => _ = grid.set(cell, symbol - b'0'),
                b'S' => start = cell,
                b'E' => end = cell,
                _ => {}
            }
        }
    }
    Maze::new(grid, start, end, Diagonal::Never).unwrap()
}

/// Scattered walls, often with sides around a byte or a word of bits.
pub fn random_maze(seed: u64) -> Maze {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut side = || [1, 2, 6, 14, 30, 55, 62, 126][rng.random_range(0..8)] + rng.random_range(0..4);
    let (rows, cols) = (side(), side());
    let walls = rng.random_range(0.0..0.45);
    let mut grid = Grid::from_rows(rows, cols, |_, values| {
        values.fill_with(|| if rng.random_bool(walls) { WALL } else { FLOOR });
        Ok(())
    })
    .unwrap();
    let [start, end] = [(); 2].map(|()| Cell::new(rng.random_range(0..rows), rng.random_range(0..cols)));
    grid.set(start, FLOOR);
    grid.set(end, FLOOR);
    Maze::new(grid, start, end, Diagonal::Never).unwrap()
}

/// The same maze with most of its floor walled up, so that many walls lie between its ends.
pub fn mostly_walls(mut maze: Maze, seed: u64) -> Maze {
    let mut rng = Pcg64::seed_from_u64(seed);
    for cell in cells(&maze.grid) {
        if !maze.is_start_or_end(cell) && rng.random_bool(0.7) {
            Arc::make_mut(&mut maze.grid).set(cell, WALL);
        }
    }
    maze
}

/// The same maze with a random cost on about half of its floor.
pub fn with_terrain(mut maze: Maze, seed: u64) -> Maze {
    let mut rng = Pcg64::seed_from_u64(seed);
    let grid = Arc::make_mut(&mut maze.grid);
    for cell in cells(grid) {
        if grid.is_open(cell) && rng.random_bool(0.5) {
            grid.set(cell, rng.random_range(2..=9));
        }
    }
    maze
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// A path without diagonals, as the letters R, D, L and U.
pub fn moves(path: &[Cell]) -> String {
    let letter = |pair: &[Cell]| match pair[0].offset_to(pair[1]) {
        (0, 1) => 'R',
        (1, 0) => 'D',
        (0, -1) => 'L',
        (-1, 0) => 'U',
        other => panic!("{other:?} is not one step"),
    };
    path.windows(2).map(letter).collect()
}
