//! What a recording takes: its memory, and the time to show an early, a middle and a late step.

use std::hint::black_box;
use std::time::Instant;

use bfs_maze_engine::draw::Viewport;
use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::Algorithm;
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Maze, Progress};

const SIDE: usize = 2048;
const PIXELS: usize = 600;
/// The best of this many passes counts.
const PASSES: usize = 9;

/// Milliseconds for all that the window asks of a step: its picture, and its frontier in order.
fn time_to_reach(recording: &Recording, percent: u32) -> f64 {
    let step = recording.last_step() / 100 * percent;
    let view = Viewport::whole(&recording.maze().grid, PIXELS, PIXELS);
    let pass = |_| {
        let began = Instant::now();
        black_box((recording.frame(step, view), recording.moment(step, 12)));
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..PASSES).map(pass).fold(f64::INFINITY, f64::min)
}

fn main() {
    let progress = Progress::default();
    let generated = |kind, density| {
        generate(&Recipe { kind, rows: SIDE, cols: SIDE, seed: 1, density, loops: 0 }, &progress).unwrap()
    };
    let open = Maze::empty(SIDE, SIDE).unwrap();
    // DFS tries this neighbour last, so it tours the grid with a huge stack.
    let detour = Maze { end: Cell::new(1, 0), ..open.clone() };
    let (perfect, terrain) = (generated(Kind::Backtracker, None), generated(Kind::Terrain, None));

    let title = format!("Recordings on {SIDE}²");
    println!(
        "{title:<26}{:>10}{:>14}{:>12}{:>12}{:>12}",
        "steps", "bytes a cell", "ms at 5%", "at 50%", "at 95%"
    );
    for (name, maze, algorithm) in [
        ("BFS on open ground", &open, Algorithm::Bfs),
        ("BFS in a perfect maze", &perfect, Algorithm::Bfs),
        ("A* on terrain", &terrain, Algorithm::Astar),
        ("DFS on open ground", &detour, Algorithm::Dfs),
        ("DFS in a perfect maze", &perfect, Algorithm::Dfs),
    ] {
        let recording = Recording::of_search(maze, &algorithm.into(), &progress).unwrap();
        let bytes = recording.bytes() as f64 / (SIDE * SIDE) as f64;
        let [early, middle, late] = [5, 50, 95].map(|percent| time_to_reach(&recording, percent));
        println!(
            "{name:<26}{:>10}{bytes:>14.1}{early:>12.1}{middle:>12.1}{late:>12.1}",
            recording.last_step()
        );
    }
    println!("{:<36}{:>14}", "Target for BFS", "≤ 16");
}
