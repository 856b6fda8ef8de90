//! The maze as bare rows of `#`, `.`, digits, `S` and `E`.

use std::io::Write;

use bfs_maze_engine::Progress;

use crate::native::{symbols, write_rows};
use crate::{Maze, Result};

pub fn write_plain(maze: &Maze, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    write_rows(maze.grid(), out, progress, |row| marked_symbols(maze, row))
}

pub fn write_csv(maze: &Maze, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    write_rows(maze.grid(), out, progress, |row| {
        let mut line: Vec<u8> = marked_symbols(maze, row).into_iter().flat_map(|cell| [cell, b',']).collect();
        line.pop();
        line
    })
}

fn marked_symbols(maze: &Maze, row: usize) -> Vec<u8> {
    let mut line = symbols(maze.grid(), row);
    for (cell, mark) in maze.query.goals.iter().map(|&goal| (goal, b'E')).chain([(maze.start(), b'S')]) {
        if cell.row() == row {
            line[cell.col()] = mark;
        }
    }
    line
}
