//! Making a maze from a seed. Start with `backtracker.rs`; [`generate`] is the way in for a caller.
//!
//! People share seeds, so a recipe must give the same maze for ever: use whole numbers only, and
//! never change the order in which a generator draws them.

mod backtracker;
mod binary_tree;
mod canvas;
mod caves;
mod division;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod obstacles;
mod prim;
mod random;
mod recipe;
mod rooms;
mod sets;
mod sidewinder;
mod terrain;
mod way;
mod wilson;

pub use recipe::{Kind, Recipe};

use crate::search::Observer;
use crate::{Cell, Diagonal, Grid, Maze, Progress, Result};
use canvas::Canvas;
use random::Random;
use rooms::Rooms;

/// A maze that can be solved without diagonals, from the top left to the bottom right.
pub fn generate(recipe: &Recipe, progress: &Progress) -> Result<Maze> {
    generate_observed(recipe, progress, &mut ())
}

/// The same maze. `observer` takes each cell as it leaves [`Kind::blank`], or goes back to it.
pub fn generate_observed(recipe: &Recipe, progress: &Progress, observer: &mut impl Observer) -> Result<Maze> {
    recipe.check()?;
    progress.report(0, 1)?;
    let canvas = Canvas::new(recipe, progress, observer);
    let random = &mut Random::new(recipe.seed);
    let density = recipe.density.or(recipe.kind.default_density()).unwrap_or(0);
    let loops = recipe.loops;
    let grid = match recipe.kind {
        Kind::Backtracker => perfect(backtracker::carve, canvas, random, loops),
        Kind::Prim => perfect(prim::carve, canvas, random, loops),
        Kind::Kruskal => perfect(kruskal::carve, canvas, random, loops),
        Kind::Wilson => perfect(wilson::carve, canvas, random, loops),
        Kind::Division => perfect(division::divide, canvas, random, loops),
        Kind::Eller => perfect(eller::carve, canvas, random, loops),
        Kind::HuntAndKill => perfect(hunt_and_kill::carve, canvas, random, loops),
        Kind::Sidewinder => perfect(sidewinder::carve, canvas, random, loops),
        Kind::BinaryTree => perfect(binary_tree::carve, canvas, random, loops),
        Kind::Obstacles => obstacles::scatter(canvas, random, density),
        Kind::Caves => caves::grow(canvas, random, density),
        Kind::Terrain => terrain::raise(canvas, random),
    }?;
    Maze::new(grid, Cell::new(0, 0), Cell::new(recipe.rows - 1, recipe.cols - 1), Diagonal::Never)
}

fn perfect<'a, O: Observer>(
    make_tree: fn(&mut Rooms<'a, O>, &mut Random) -> Result<()>,
    canvas: Canvas<'a, O>,
    random: &mut Random,
    loops: u8,
) -> Result<Grid> {
    let mut rooms = Rooms::new(canvas);
    make_tree(&mut rooms, random)?;
    rooms.finish(random, loops)
}

/// Every cell of a grid, in reading order.
fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
