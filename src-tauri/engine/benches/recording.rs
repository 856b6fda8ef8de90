//! What a recording takes: its memory, and the time to show an early, a middle and a late step.

use std::hint::black_box;
use std::sync::Arc;
use std::time::Instant;

use bfs_maze_engine::draw::Viewport;
use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::Algorithm;
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Grid, Progress, Query};

const SIDE: usize = 2048;
const PIXELS: usize = 600;
/// The best of this many passes counts.
const PASSES: usize = 9;

/// Milliseconds for all that the window asks of a step: its picture, and its frontier in order.
fn time_to_reach(recording: &Recording, percent: u32) -> f64 {
    let step = recording.last_step() / 100 * percent;
    let view = Viewport::whole(recording.grid(), PIXELS, PIXELS);
    let pass = |_| {
        let began = Instant::now();
        black_box((recording.frame(step, view), recording.moment(step, 12)));
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..PASSES).map(pass).fold(f64::INFINITY, f64::min)
}

fn main() {
    let progress = Progress::default();
    let generated = |kind| Arc::new(generate(&Recipe::new(kind, SIDE, SIDE, 1)).unwrap());
    let open = Arc::new(Grid::new(SIDE, SIDE).unwrap());
    let across = Query::across(&open);
    // DFS tries this neighbour last, so it tours the grid with a huge stack.
    let detour = Query::new((0, 0), (1, 0));
    let (perfect, terrain) = (generated(Kind::Backtracker), generated(Kind::Terrain));

    let title = format!("Recordings on {SIDE}²");
    println!(
        "{title:<26}{:>10}{:>14}{:>12}{:>12}{:>12}",
        "steps", "bytes a cell", "ms at 5%", "at 50%", "at 95%"
    );
    for (name, grid, query, algorithm) in [
        ("BFS on open ground", &open, &across, Algorithm::Bfs),
        ("BFS in a perfect maze", &perfect, &across, Algorithm::Bfs),
        ("A* on terrain", &terrain, &across, Algorithm::Astar),
        ("DFS on open ground", &open, &detour, Algorithm::Dfs),
        ("DFS in a perfect maze", &perfect, &across, Algorithm::Dfs),
    ] {
        let recording = Recording::of_search(grid, query, &algorithm.into(), &progress).unwrap();
        let bytes = recording.bytes() as f64 / (SIDE * SIDE) as f64;
        let [early, middle, late] = [5, 50, 95].map(|percent| time_to_reach(&recording, percent));
        println!(
            "{name:<26}{:>10}{bytes:>14.1}{early:>12.1}{middle:>12.1}{late:>12.1}",
            recording.last_step()
        );
    }
    println!("{:<36}{:>14}", "Target for BFS", "≤ 16");
}
