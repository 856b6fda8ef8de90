//! A solved maze, drawn in characters.

use std::collections::HashSet;
use std::io::{self, Write};

use bfs_maze_engine::search::Solution;
use bfs_maze_engine::{Cell, FLOOR, Grid, Route, WALL};
use bfs_maze_formats::Maze;
use bfs_maze_formats::export::shown_route;
use bfs_maze_formats::native::symbol;
use console::{Style, Term};

const MAX_ROWS: usize = 100;
/// For a file or a pipe, which has no width of its own.
const MAX_COLS: usize = 200;

fn width() -> usize {
    Term::stdout().size_checked().map_or(MAX_COLS, |(_, cols)| cols.into())
}

pub fn fits(grid: &Grid) -> bool {
    grid.rows() <= MAX_ROWS && grid.cols() <= width()
}

/// The symbols alone tell everything, so nothing is lost without colour.
pub fn draw(out: &mut impl Write, maze: &Maze, solution: &Solution) -> io::Result<()> {
    let path: HashSet<Cell> = shown_route(solution).into_iter().flat_map(Route::cells).collect();
    let blocked = solution.blocked.as_ref();
    let look = |cell| {
        let (value, ink) = (maze.grid().get(cell).unwrap_or(WALL), Style::new().black());
        let plain = char::from(symbol(value));
        match value {
            _ if cell == maze.start() => ('S', ink.on_green()),
            _ if maze.query.goals.contains(&cell) => ('E', ink.on_red()),
            _ if maze.query.via.contains(&cell) => ('V', ink.on_magenta()),
            _ if path.contains(&cell) => ('*', ink.on_yellow()),
            WALL if blocked.is_some_and(|blocked| blocked.walls().contains(&cell)) => ('X', ink.on_magenta()),
            WALL => (plain, Style::new().reverse().dim()),
            _ if blocked.is_some_and(|blocked| blocked.reaches(cell)) => ('~', ink.on_cyan()),
            FLOOR => (plain, Style::new().dim()),
            _ => (plain, Style::new().blue()),
        }
    };
    // Two characters make a coloured cell about square.
    let cell_width = if console::colors_enabled() && 2 * maze.grid().cols() <= width() { 2 } else { 1 };
    for row in 0..maze.grid().rows() {
        for col in 0..maze.grid().cols() {
            let (symbol, style) = look(Cell::new(row, col));
            write!(out, "{:cell_width$}", style.apply_to(symbol))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
