//! Mazes for the tests, drawn as text or made from a seed.
#![allow(dead_code, reason = "each test file uses its own share")]

pub mod oracle;
pub mod slow;
pub mod taut;
pub mod textbook;

use bfs_maze_engine::search::{Algorithm, Heuristic, NeighbourOrder, Options, Ties};
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Diagonal, FLOOR, Grid, Progress, Query, Route, WALL};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use strum::VariantArray;

/// A grid with one start and one end.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub grid: Grid,
    pub start: Cell,
    pub end: Cell,
    pub diagonal: Diagonal,
}

impl Case {
    /// From the top left corner to the bottom right.
    pub fn across(grid: Grid) -> Self {
        let end = Cell::new(grid.rows() - 1, grid.cols() - 1);
        Self { grid, start: Cell::new(0, 0), end, diagonal: Diagonal::Never }
    }

    pub fn query(&self) -> Query {
        Query::new(self.start, self.end).diagonal(self.diagonal)
    }
}

/// `#` is a wall and a digit is terrain. The ends are `S` and `E`, or else the corners.
pub fn maze(rows: &[&str]) -> Case {
    let mut grid = Grid::new(rows.len(), rows[0].len()).unwrap();
    let (mut start, mut end) = (Cell::new(0, 0), Cell::new(grid.rows() - 1, grid.cols() - 1));
    for (row, line) in rows.iter().enumerate() {
        for (col, symbol) in line.bytes().enumerate() {
            let cell = Cell::new(row, col);
            match symbol {
                b'#' => _ = grid.set(cell, WALL).unwrap(),
                b'2'..=b'9' => _ = grid.set(cell, symbol - b'0').unwrap(),
                b'S' => start = cell,
                b'E' => end = cell,
                _ => {}
            }
        }
    }
    Case { grid, start, end, diagonal: Diagonal::Never }
}

/// Scattered walls, often with sides around a byte or a word of bits.
pub fn random_maze(seed: u64) -> Case {
    let mut rng = Pcg64::seed_from_u64(seed);
    let mut side = || [1, 2, 6, 14, 30, 55, 62, 126][rng.random_range(0..8)] + rng.random_range(0..4);
    let (rows, cols) = (side(), side());
    let walls = rng.random_range(0.0..0.45);
    let mut grid = Grid::from_fn(rows, cols, |_| if rng.random_bool(walls) { WALL } else { FLOOR }).unwrap();
    let [start, end] = [(); 2].map(|()| Cell::new(rng.random_range(0..rows), rng.random_range(0..cols)));
    grid.set(start, FLOOR).unwrap();
    grid.set(end, FLOOR).unwrap();
    Case { grid, start, end, diagonal: Diagonal::Never }
}

/// The same maze with most of its floor walled up, so that many walls lie between its ends.
pub fn mostly_walls(mut maze: Case, seed: u64) -> Case {
    let mut rng = Pcg64::seed_from_u64(seed);
    for cell in cells(&maze.grid) {
        if ![maze.start, maze.end].contains(&cell) && rng.random_bool(0.7) {
            maze.grid.set(cell, WALL).unwrap();
        }
    }
    maze
}

/// The same maze with a random cost on about half of its floor.
pub fn with_terrain(mut maze: Case, seed: u64) -> Case {
    let mut rng = Pcg64::seed_from_u64(seed);
    let grid = &mut maze.grid;
    for cell in cells(grid) {
        if grid.is_open(cell) && rng.random_bool(0.5) {
            grid.set(cell, rng.random_range(2..=9)).unwrap();
        }
    }
    maze
}

pub fn cells(grid: &Grid) -> impl Iterator<Item = Cell> + use<> {
    let cols = grid.cols();
    (0..grid.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// Every cell of a route, and none if there is no route.
pub fn path(route: Option<Route>) -> Vec<Cell> {
    route.iter().flat_map(Route::cells).collect()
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

/// Each neighbour order under each tie rule.
pub fn every_order(algorithm: Algorithm) -> impl Iterator<Item = Options> {
    let under_ties =
        move |order| Ties::VARIANTS.iter().map(move |&ties| Options { order, ties, ..algorithm.into() });
    NeighbourOrder::all().flat_map(under_ties)
}

/// Mazes of 20 to 200 open cells under every rule, every other one with terrain.
pub fn small_mazes(count: usize) -> impl Iterator<Item = Case> {
    let small = (0..).map(random_maze).filter(|maze| (20..200).contains(&maze.grid.open_count()));
    let varied =
        small.zip(0..).map(|(maze, seed)| if seed % 2 == 0 { maze } else { with_terrain(maze, seed) });
    varied.take(count).flat_map(under_every_rule)
}

pub fn record(maze: &Case, options: impl Into<Options>) -> Recording {
    Recording::of_search(&maze.grid.clone().into(), &maze.query(), &options.into(), &Progress::default())
        .unwrap()
}

/// Each algorithm, and A* with each heuristic and some weights.
pub fn every_search() -> impl Iterator<Item = Options> {
    let astar =
        |heuristic, weight| Options { algorithm: Algorithm::Astar, heuristic, weight, ..Options::default() };
    let heuristics = Heuristic::VARIANTS.iter().map(move |&heuristic| astar(heuristic, 1.0));
    let weights = [0.0, 0.5, 1.5, 100.0].map(|weight| astar(Heuristic::Auto, weight));
    Algorithm::VARIANTS.iter().map(|&algorithm| algorithm.into()).chain(heuristics).chain(weights)
}

pub fn under_every_rule(maze: Case) -> impl Iterator<Item = Case> {
    Diagonal::VARIANTS.iter().map(move |&diagonal| Case { diagonal, ..maze.clone() })
}

pub fn assert_close(left: f64, right: f64, case: &str) {
    assert!((left - right).abs() < 1e-6, "{left} is not {right}: {case}");
}
