//! Changing the maze in place: clicks, strokes, dragged ends and the diagonal rule.

use std::sync::Arc;

use bfs_maze_engine::search::Side;
use bfs_maze_engine::{Cell, Diagonal, Error, FLOOR, MAX_COST, Maze, Result, WALL, brush};
use rand::Rng;
use serde::Deserialize;
use ts_rs::TS;

use super::Session;
use super::document::fresh_number;
use super::history::{Change, Edit};

/// What a drag does.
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
    tool: Tool,
    at: Cell,
    is_in_history: bool,
}

impl Session {
    /// Also begins a stroke, which goes on adding or removing walls as this click did.
    pub fn toggle_obstacle(&mut self, cell: Cell) {
        let grid = &self.maze().grid;
        let value = if grid.contains(cell) && !grid.is_open(cell) { FLOOR } else { WALL };
        self.begin_stroke(Tool::Paint { value, size: 1 }, cell);
    }

    pub fn random_obstacle(&mut self, rng: &mut impl Rng) -> Result<()> {
        self.toggle_obstacle(self.maze().random_free_cell(rng).ok_or(Error::Full)?);
        self.stroke = None;
        Ok(())
    }

    pub fn begin_stroke(&mut self, tool: Tool, at: Cell) {
        let is_in_history = match tool {
            Tool::Paint { value, size } => self.paint(false, brush::dab(at, size), value),
            Tool::Move { .. } => false,
        };
        self.stroke = Some(Stroke { tool, at, is_in_history });
    }

    /// Drags through `cells`, unless something else has changed the maze since the stroke began.
    pub fn extend_stroke(&mut self, cells: &[Cell]) {
        let (Some(Stroke { tool, at, is_in_history }), Some(&last)) = (self.stroke, cells.last()) else {
            return;
        };
        let changed = match tool {
            Tool::Paint { value, size } => {
                let legs = std::iter::once(&at).chain(cells).zip(cells);
                self.paint(is_in_history, legs.flat_map(|(&from, &to)| brush::drag(from, to, size)), value)
            }
            Tool::Move { side } => {
                self.edit(is_in_history, |maze, _| cells.iter().for_each(|&to| move_end(maze, side, to)))
            }
        };
        self.stroke = Some(Stroke { tool, at: last, is_in_history: is_in_history || changed });
    }

    pub fn set_diagonal(&mut self, diagonal: Diagonal) {
        self.edit(false, |maze, _| maze.diagonal = diagonal);
    }

    fn paint(&mut self, continues: bool, cells: impl Iterator<Item = Cell>, value: u8) -> bool {
        let value = value.min(MAX_COST);
        let cells: Vec<Cell> = cells.filter(|&cell| takes_paint(self.maze(), cell, value)).collect();
        if cells.is_empty() {
            return false;
        }
        self.release_grid();
        self.edit(continues, |maze, old| {
            for cell in cells {
                if takes_paint(maze, cell, value) {
                    old.push((cell, Arc::make_mut(&mut maze.grid).set(cell, value)));
                }
            }
        })
    }

    /// Lets `change` work on the maze and list the cells' old values. Says whether anything changed.
    fn edit(&mut self, continues: bool, change: impl FnOnce(&mut Maze, &mut Vec<(Cell, u8)>)) -> bool {
        let mut edit = Edit::back_to(&self.document);
        change(&mut self.document.maze, &mut edit.cells);
        if edit.cells.is_empty() && !edit.changes_rules(&self.document) {
            return false;
        }
        let mut backdrop = self.backdrop.take();
        let rows = edit.cells.iter().map(|(cell, _)| cell.row());
        if let (Some(backdrop), Some(top), Some(bottom)) = (&mut backdrop, rows.clone().min(), rows.max()) {
            backdrop.redraw_rows(&self.maze().grid, top..bottom + 1);
        }
        let untouched = self.answer.take().filter(|answer| {
            !edit.changes_rules(&self.document)
                && edit.cells.iter().all(|&(cell, _)| answer.is_path_clear_of(cell))
        });
        if continues {
            self.history.extend(edit);
        } else {
            self.history.record(Change::Edit(edit));
        }
        self.document.version = fresh_number();
        self.last_drawing = None;
        self.maze_changed();
        self.backdrop = backdrop;
        // A path that can still be walked stays until the live search replaces it, and so does not blink.
        self.answer = untouched.filter(|_| self.is_live);
        true
    }
}

fn takes_paint(maze: &Maze, cell: Cell, value: u8) -> bool {
    maze.grid.contains(cell)
        && match (maze.grid.get(cell), value) {
            (present, _) if present == value => false,
            (_, WALL) => !maze.is_start_or_end(cell),
            (present, _) => value == FLOOR || present != WALL,
        }
}

/// Over a wall or the other end, an end stays where it last could be.
fn move_end(maze: &mut Maze, side: Side, to: Cell) {
    if maze.grid.contains(to) && maze.grid.is_open(to) && !maze.is_start_or_end(to) {
        *(if side == Side::Start { &mut maze.start } else { &mut maze.end }) = to;
    }
}
