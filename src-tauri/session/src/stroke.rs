//! What a click or a drag does to a maze.

use bfs_maze_engine::search::Side;
use bfs_maze_engine::{Cell, FLOOR, MAX_COST, Query, WALL};
use bfs_maze_formats::Maze;
use rand::{Rng, RngExt};
use serde::Deserialize;
use ts_rs::TS;

use crate::brush;

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Tool {
    /// Walls leave the ends alone, and terrain leaves walls alone.
    Paint {
        value: u8,
        size: u8,
    },
    Move {
        side: Side,
    },
}

/// A drag in progress.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub tool: Tool,
    pub at: Cell,
    pub is_in_history: bool,
}

/// What a part of a stroke would change.
pub enum Effect {
    /// These cells get this value. A cell may come twice.
    Cells(Vec<Cell>, u8),
    Query(Query),
}

impl Tool {
    /// The classic page's click. As a stroke, it goes on adding or removing walls as it began.
    pub fn toggling(maze: &Maze, cell: Cell) -> Self {
        Self::Paint { value: if maze.grid().get(cell) == Some(WALL) { FLOOR } else { WALL }, size: 1 }
    }
}

impl Stroke {
    pub fn new(tool: Tool, at: Cell) -> Self {
        Self { tool, at, is_in_history: false }
    }

    /// Of dragging through `cells` or, given none, of the press itself. Nothing if the maze would stay as it is.
    pub fn effect(self, maze: &Maze, cells: &[Cell]) -> Option<Effect> {
        match self.tool {
            Tool::Paint { value, size } => {
                let value = value.min(MAX_COST);
                let pressed = cells.is_empty().then(|| brush::dab(self.at, size)).into_iter().flatten();
                let legs = std::iter::once(&self.at).chain(cells).zip(cells);
                let covered = pressed.chain(legs.flat_map(|(&from, &to)| brush::drag(from, to, size)));
                let changing: Vec<Cell> = covered.filter(|&cell| takes_paint(maze, cell, value)).collect();
                (!changing.is_empty()).then_some(Effect::Cells(changing, value))
            }
            Tool::Move { side } => {
                let mut query = maze.query.clone();
                let (moved, other) = match side {
                    Side::Start => (&mut query.from, maze.end()),
                    Side::End => (&mut query.goals[0], maze.start()),
                };
                // Over a wall or the other end, an end stays where it last could be.
                *moved = *cells.iter().rfind(|&&cell| maze.grid().is_open(cell) && cell != other)?;
                (query != maze.query).then_some(Effect::Query(query))
            }
        }
    }
}

fn takes_paint(maze: &Maze, cell: Cell, value: u8) -> bool {
    match (maze.grid().get(cell), value) {
        (None, _) => false,
        (Some(present), _) if present == value => false,
        (_, WALL) => maze.query.places().all(|place| place != cell),
        (Some(present), _) => value == FLOOR || present != WALL,
    }
}

/// Any open cell that can take a wall, each as likely as the others.
pub fn random_free_cell(maze: &Maze, rng: &mut impl Rng) -> Option<Cell> {
    let taken: std::collections::HashSet<Cell> = maze.query.places().collect();
    let (open, count) = (maze.grid().open(), maze.grid().open_count());
    let draws = std::iter::repeat_with(|| open.nth(rng.random_range(0..count)));
    (count > taken.len()).then(|| draws.flatten().find(|cell| !taken.contains(cell)))?
}

#[test]
fn random_cells_are_uniform_over_free_cells_but_the_ends() {
    use rand::SeedableRng;
    let maze = |rows, cols, walls: &[(usize, usize)]| {
        let value = |cell: Cell| u8::from(!walls.contains(&(cell.row(), cell.col())));
        Maze::across(bfs_maze_engine::Grid::from_fn(rows, cols, value).unwrap())
    };
    let (room, rng) = (maze(3, 3, &[(0, 2), (2, 0)]), &mut rand::rngs::StdRng::seed_from_u64(1));
    let mut counts = std::collections::HashMap::new();
    for _ in 0..5000 {
        *counts.entry(random_free_cell(&room, rng).unwrap()).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 5);
    assert!(counts.values().all(|count| (900..1100).contains(count)), "{counts:?}");
    assert_eq!(random_free_cell(&maze(1, 3, &[(0, 1)]), rng), None);
    assert_eq!(random_free_cell(&maze(1, 1, &[]), rng), None);
}
