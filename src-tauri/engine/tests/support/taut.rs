//! The shortest any-angle line the slow way: Dijkstra over every grid point, trying each line on each wall.

use bfs_maze_engine::{Cell, Grid};
use pathfinding::prelude::dijkstra;

/// Row and column in half cells, so that centres are even and the points between cells odd.
pub type Spot = [i64; 2];

const UNIT: f64 = 1e11;

pub fn spot(point: [f64; 2]) -> Spot {
    point.map(|cells| (2.0 * cells) as i64)
}

pub fn distance(from: Spot, to: Spot) -> f64 {
    ((to[0] - from[0]) as f64).hypot((to[1] - from[1]) as f64) / 2.0
}

/// Positive on one side of the line, negative on the other, and zero on it.
pub fn side(from: Spot, to: Spot, spot: Spot) -> i64 {
    (to[0] - from[0]) * (spot[1] - from[1]) - (to[1] - from[1]) * (spot[0] - from[0])
}

fn is_wall(grid: &Grid, [y, x]: Spot) -> bool {
    y < 0 || x < 0 || !grid.is_open((y as usize / 2, x as usize / 2))
}

fn diagonal_neighbours([y, x]: Spot) -> [Spot; 4] {
    [[y - 1, x - 1], [y - 1, x + 1], [y + 1, x - 1], [y + 1, x + 1]]
}

pub fn is_clear(grid: &Grid, from: Spot, to: Spot) -> bool {
    let between = |axis: usize| from[axis].min(to[axis])..=from[axis].max(to[axis]);
    let wall = |spot| is_wall(grid, spot);
    let bars = |spot @ [y, x]: Spot| match (y % 2 == 0, x % 2 == 0) {
        (true, true) => {
            let sides = || diagonal_neighbours(spot).into_iter().map(|corner| side(from, to, corner));
            wall(spot) && sides().any(|side| side > 0) && sides().any(|side| side < 0)
        }
        _ if side(from, to, spot) != 0 => false,
        (true, false) => wall([y, x - 1]) && wall([y, x + 1]),
        (false, true) => wall([y - 1, x]) && wall([y + 1, x]),
        (false, false) => {
            let [a, b, c, d] = diagonal_neighbours(spot).map(wall);
            a && d || b && c
        }
    };
    !between(0).any(|y| between(1).any(|x| bars([y, x])))
}

pub fn least_length(grid: &Grid, from: Cell, to: Cell) -> Option<f64> {
    let [start, end] = [from, to].map(|cell| [2 * cell.row() as i64, 2 * cell.col() as i64]);
    let odd = |side: usize| (1..2 * side as i64 - 1).step_by(2);
    let mut spots: Vec<Spot> = odd(grid.rows()).flat_map(|y| odd(grid.cols()).map(move |x| [y, x])).collect();
    spots.retain(|&spot| diagonal_neighbours(spot).into_iter().any(|cell| is_wall(grid, cell)));
    spots.push(end);
    let in_sight = |&from: &Spot| {
        let seen = spots.iter().filter(move |&&to| is_clear(grid, from, to));
        seen.map(move |&to| (to, (distance(from, to) * UNIT) as u64))
    };
    dijkstra(&start, in_sight, |&spot| spot == end).map(|(_, length)| length as f64 / UNIT)
}
