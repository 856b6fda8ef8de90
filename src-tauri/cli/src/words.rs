//! Numbers as people read them.

use bfs_maze_engine::search::Report;
use bfs_maze_formats::Maze;
use indicatif::HumanCount;

pub const ISLAND: &str =
    "Gave up: the wall follower goes round an island. A path exists; another search finds it";

/// Such as `1 step` and `1,200 steps`.
pub fn count(amount: usize, noun: &str) -> String {
    format!("{} {noun}{}", whole(amount), if amount == 1 { "" } else { "s" })
}

pub fn whole(amount: usize) -> String {
    HumanCount(amount as u64).to_string()
}

/// To three decimals, without trailing zeros.
pub fn cost(cost: f64) -> String {
    let text = format!("{cost:.3}");
    let (units, decimals) = text.split_at(text.len() - ".000".len());
    let units = HumanCount(units.parse().unwrap_or_default());
    format!("{units}{}", decimals.trim_end_matches('0').trim_end_matches('.'))
}

pub fn time(ms: f64) -> String {
    if ms < 1000.0 { format!("{ms:.3} ms") } else { format!("{:.2} s", ms / 1000.0) }
}

/// Such as `bfs`, or `ida-star, then astar`.
pub fn searcher(Report { algorithm, finished_by, .. }: &Report) -> String {
    finished_by.map_or(algorithm.to_string(), |other| format!("{algorithm}, then {other}"))
}

/// The question that was asked.
pub fn problem(maze: &Maze) -> String {
    let (grid, start, end, diagonal) = (maze.grid(), maze.start(), maze.end(), maze.diagonal());
    format!("{} × {}, from {start} to {end}, diagonal {diagonal}", grid.rows(), grid.cols())
}
