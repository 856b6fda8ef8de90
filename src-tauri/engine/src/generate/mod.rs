//! Making a maze from a seed. [`generate`] is the way in.

// Start with `backtracker.rs`. People share seeds, so a recipe must give the same maze for ever: use whole
// numbers only, and never change the order in which a generator draws them.

mod backtracker;
mod binary_tree;
mod caves;
mod division;
mod draft;
mod eller;
mod hunt_and_kill;
mod kruskal;
mod obstacles;
mod prim;
mod random;
mod recipe;
mod rooms;
mod sidewinder;
mod terrain;
mod way;
mod wilson;

pub use recipe::{Kind, Recipe};

use crate::search::run::Observer;
use crate::{Cell, Grid, Progress, Result};
use draft::Draft;
use random::Random;
use rooms::Rooms;

/// A maze that can be solved without diagonals, from the top left to the bottom right. The same recipe gives
/// the same maze on every system and in every release.
///
/// ```
/// use bfs_maze_engine::generate::{Kind, Recipe, generate};
/// use bfs_maze_engine::{Query, find_route};
///
/// let grid = generate(&Recipe::new(Kind::Wilson, 21, 41, 7))?;
/// assert!(find_route(&grid, &Query::across(&grid))?.is_some());
/// # Ok::<(), bfs_maze_engine::Error>(())
/// ```
pub fn generate(recipe: &Recipe) -> Result<Grid> {
    generate_with_progress(recipe, &Progress::default())
}

/// [`generate`], for work that another thread follows or may cancel.
pub fn generate_with_progress(recipe: &Recipe, progress: &Progress) -> Result<Grid> {
    generate_observed(recipe, progress, &mut ())
}

/// `observer` takes each cell as it leaves [`Kind::blank`], or goes back to it.
#[cfg_attr(feature = "workbench", visibility::make(pub))]
pub(crate) fn generate_observed(
    recipe: &Recipe,
    progress: &Progress,
    observer: &mut impl Observer,
) -> Result<Grid> {
    recipe.check()?;
    progress.report(0, 1)?;
    let draft = Draft::new(recipe, progress, observer);
    let random = &mut Random::new(recipe.seed);
    let density = recipe.density.or(recipe.kind.default_density()).unwrap_or(0);
    let loops = recipe.loops;
    match recipe.kind {
        Kind::Backtracker => perfect(backtracker::carve, draft, random, loops),
        Kind::Prim => perfect(prim::carve, draft, random, loops),
        Kind::Kruskal => perfect(kruskal::carve, draft, random, loops),
        Kind::Wilson => perfect(wilson::carve, draft, random, loops),
        Kind::Division => perfect(division::divide, draft, random, loops),
        Kind::Eller => perfect(eller::carve, draft, random, loops),
        Kind::HuntAndKill => perfect(hunt_and_kill::carve, draft, random, loops),
        Kind::Sidewinder => perfect(sidewinder::carve, draft, random, loops),
        Kind::BinaryTree => perfect(binary_tree::carve, draft, random, loops),
        Kind::Obstacles => obstacles::scatter(draft, random, density),
        Kind::Caves => caves::grow(draft, random, density),
        Kind::Terrain => terrain::raise(draft, random),
    }
}

fn perfect<'a, O: Observer>(
    make_tree: fn(&mut Rooms<'a, O>, &mut Random) -> Result<()>,
    draft: Draft<'a, O>,
    random: &mut Random,
    loops: u8,
) -> Result<Grid> {
    let mut rooms = Rooms::new(draft);
    make_tree(&mut rooms, random)?;
    rooms.finish(random, loops)
}

/// Every cell of a grid, in reading order.
fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}
