//! Reading and solving the largest pictures in ../shared, beside decoding them with the `image` crate.

use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use bfs_maze_engine::Prepared;
use bfs_maze_formats::{Maze, ReadOptions};

/// The best of five passes.
fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let pass = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1000.0
    };
    (0..5).map(pass).fold(f64::INFINITY, f64::min)
}

fn main() {
    println!(
        "{:<16}{:>10}{:>10}{:>16}{:>10}",
        "Milliseconds", "decode", "search", "read and solve", "target"
    );
    for name in ["perfect2k.png", "combo6k.png"] {
        let Ok(bytes) =
            fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/pictures").join(name))
        else {
            println!("{name:<16}skipped: it is not in ../shared/pictures");
            continue;
        };
        let read = || bfs_maze_formats::read(&bytes, &ReadOptions::default()).unwrap().maze;
        let search = |maze: &Maze| Prepared::new(maze.grid()).solve(&maze.query).unwrap();
        let maze = read();
        let decoding = milliseconds(|| image::load_from_memory(&bytes).unwrap());
        let (searching, whole) = (milliseconds(|| search(&maze)), milliseconds(|| search(&read())));
        println!(
            "{name:<16}{decoding:>10.0}{searching:>10.0}{whole:>16.0}{:>10.0}",
            2.0 * decoding + searching
        );
    }
}
