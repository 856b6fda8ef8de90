//! Five searches as a student would do them on paper: one list, looked through for the next cell.

use bfs_maze_engine::search::{Algorithm, Options, Ties};
use bfs_maze_engine::{Cell, Diagonal};

use super::{Case, oracle};

#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub cell: Cell,
    pub parent: Option<Cell>,
    pub g: f64,
    pub h: f64,
}

const EPSILON: f64 = 1e-9;

/// The cells in the order in which they are taken.
pub fn trace(maze: &Case, options: &Options) -> Vec<Row> {
    let algorithm = options.algorithm;
    let row = |cell, parent, g| Row { cell, parent, g, h: estimate(maze, cell) };
    // The oldest comes first.
    let (mut frontier, mut taken) = (vec![row(maze.start, None, 0.0)], Vec::<Row>::new());
    while let Some(index) = pick(&frontier, options) {
        let current = frontier.remove(index);
        taken.push(current);
        if current.cell == maze.end {
            break;
        }
        for (down, right) in offsets(options) {
            let cell = current.cell.shifted(down, right);
            let Some(cost) = oracle::move_cost(maze, current.cell, cell) else { continue };
            let counts_steps = matches!(algorithm, Algorithm::Bfs | Algorithm::Dfs);
            let new = row(cell, Some(current.cell), current.g + if counts_steps { 1.0 } else { cost });
            match frontier.iter().position(|old| old.cell == cell) {
                None if taken.iter().any(|old| old.cell == cell) => {}
                None => frontier.push(new),
                Some(old) if algorithm != Algorithm::Dfs && new.g > frontier[old].g - EPSILON => {}
                Some(old) if algorithm == Algorithm::Greedy && options.ties == Ties::Oldest => {
                    frontier[old] = new;
                }
                Some(old) => {
                    frontier.remove(old);
                    frontier.push(new);
                }
            }
        }
    }
    taken
}

fn pick(frontier: &[Row], options: &Options) -> Option<usize> {
    let priority = |row: &Row| match options.algorithm {
        Algorithm::Dijkstra => row.g,
        Algorithm::Astar => row.g + options.weight * row.h,
        Algorithm::Greedy => row.h,
        _ => 0.0,
    };
    let least = frontier.iter().map(priority).reduce(f64::min)?;
    let is_least = |row: &Row| priority(row) < least + EPSILON;
    match (options.algorithm, options.ties) {
        (Algorithm::Bfs, _) => Some(0),
        (Algorithm::Dfs, _) | (_, Ties::Newest) => frontier.iter().rposition(is_least),
        (_, Ties::Oldest) => frontier.iter().position(is_least),
    }
}

fn offsets(options: &Options) -> Vec<(i32, i32)> {
    let offset = |letter| [(0, 1), (1, 0), (0, -1), (-1, 0)]["rdlu".find(letter).unwrap()];
    let mut offsets: Vec<_> = options.order.to_string().chars().map(offset).collect();
    offsets.extend([(1, 1), (1, -1), (-1, -1), (-1, 1)]);
    if options.algorithm == Algorithm::Dfs {
        offsets.reverse();
    }
    offsets
}

fn estimate(maze: &Case, cell: Cell) -> f64 {
    let (down, right) = cell.offset_to(maze.end);
    let (down, right) = (f64::from(down.abs()), f64::from(right.abs()));
    let saved = if maze.diagonal == Diagonal::Never { 0.0 } else { 2.0 - 2_f64.sqrt() };
    down + right - saved * down.min(right)
}
