//! Running one algorithm.

use std::time::{Duration, Instant};

use super::best_first::{self, Scratch, Tree};
use super::options::{Algorithm, Options};
use super::run::{Observer, Run, Side};
use super::tiles::Tile;
use super::{Path, bfs, bidirectional_astar, bidirectional_bfs, dfs, jps, wavefront};
use crate::{Maze, Progress, Result};

pub struct Search {
    /// What ran, so never `Auto`.
    pub options: Options,
    pub path: Option<Path>,
    /// Cells whose neighbours were looked at.
    pub expanded: usize,
    pub elapsed: Duration,
}

/// Keeps working memory from one search to the next, and no knowledge of any maze.
#[derive(Default)]
pub struct Searcher {
    trees: [Scratch; 2],
    tiles: Vec<Tile>,
}

impl Searcher {
    /// ```
    /// use bfs_maze_engine::search::{Options, Searcher};
    /// use bfs_maze_engine::{Maze, Progress};
    ///
    /// let maze = Maze::empty(3, 7)?;
    /// let search = Searcher::default().search(&maze, &Options::default(), &Progress::default())?;
    /// assert_eq!(search.path.map(|path| path.len()), Some(9));
    /// # Ok::<(), bfs_maze_engine::Error>(())
    /// ```
    pub fn search(&mut self, maze: &Maze, options: &Options, progress: &Progress) -> Result<Search> {
        self.observe(maze, options, progress, &mut ())
    }

    /// The same search, with `observer` told of each step.
    pub fn observe(
        &mut self,
        maze: &Maze,
        options: &Options,
        progress: &Progress,
        observer: &mut impl Observer,
    ) -> Result<Search> {
        options.check(maze)?;
        let began = Instant::now();
        let algorithm = options.algorithm.resolve(maze);
        let options = options.applied_to(algorithm);
        let run = &mut Run::new(maze, observer, progress);
        let [forward, backward] = &mut self.trees;
        let tree = |side, scratch| Tree::new(maze, &options, side, scratch);
        let path = match algorithm {
            Algorithm::Auto | Algorithm::Bfs => bfs::search(maze, run),
            Algorithm::Wavefront => wavefront::search(maze, &mut self.tiles, run),
            Algorithm::BidirectionalBfs => bidirectional_bfs::search(maze, run),
            Algorithm::Dfs => dfs::search(maze, run),
            Algorithm::Dijkstra | Algorithm::Astar | Algorithm::Greedy => {
                best_first::search(tree(Side::Start, forward), run, |tree, current, run| {
                    tree.offer_neighbours(current, |next, _| run.offer(next));
                })
            }
            Algorithm::Jps => best_first::search(tree(Side::Start, forward), run, jps::expand),
            Algorithm::BidirectionalAstar => {
                bidirectional_astar::search([tree(Side::Start, forward), tree(Side::End, backward)], run)
            }
        }?;
        Ok(Search { options, path, expanded: run.expanded, elapsed: began.elapsed() })
    }
}
