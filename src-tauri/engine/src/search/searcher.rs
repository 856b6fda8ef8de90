//! Running one algorithm on each leg of a query.

use super::best_first::{self, Scratch, Tree, neighbours};
use super::ida_star::{self, Outcome};
use super::options::{Algorithm, Options};
use super::order::{Arrange, NeighbourOrder, Usual};
use super::run::{Observer, Run, Side};
use super::tiles::Tile;
use super::{
    Path, Search, bfs, bidirectional_astar, bidirectional_bfs, dead_end_filling, dfs, jps, nearest,
    wall_follower, wavefront,
};
use crate::leg::Leg;
use crate::{Cell, Grid, Progress, Query, Result, Route};

/// Keeps working memory from one search to the next, and no knowledge of any grid.
#[derive(Default)]
pub struct Searcher {
    /// Made when first needed, as making one takes longer than a search of a small grid.
    trees: [Option<Scratch>; 2],
    tiles: Vec<Tile>,
}

impl Searcher {
    /// The legs of a query that has been checked. If no goal can be reached, the last leads to the first.
    pub fn legs<'a, 'q>(
        &mut self,
        grid: &'a Grid,
        query: &'q Query,
        progress: &Progress,
    ) -> Result<impl Iterator<Item = Leg<'a>> + use<'a, 'q>> {
        let leg = move |start, end| Leg { grid, start, end, diagonal: query.rules.diagonal };
        let mut goal = query.goals[0];
        if query.goals.len() > 1 {
            let last = leg(*query.via.last().unwrap_or(&query.from), goal);
            goal = nearest::goal(&last, &query.goals, self.trees[0].get_or_insert_default(), progress)?
                .unwrap_or(goal);
        }
        let mut start = query.from;
        Ok(query
            .via
            .iter()
            .copied()
            .chain([goal])
            .map(move |end| leg(std::mem::replace(&mut start, end), end)))
    }

    /// Searches the legs in turn. `options` have been [resolved](Options::resolve).
    pub fn search(
        &mut self,
        grid: &Grid,
        query: &Query,
        options: Options,
        observer: &mut impl Observer,
        progress: &Progress,
    ) -> Result<Search> {
        let (mut search, mut cells) = (Search::new(options), Path::new());
        for leg in self.legs(grid, query, progress)? {
            let run = &mut Run::new(&leg, observer, progress);
            let path = self.search_leg(&leg, &options, run)?;
            search.expanded += run.expanded;
            search.finished_by = search.finished_by.or(run.finished_by);
            match path {
                Some(path) if cells.is_empty() => cells = path,
                Some(path) => cells.extend(&path[1..]),
                None => return Ok(Search { failed_leg: Some((leg.start, leg.end)), ..search }),
            }
        }
        search.route = Some(Route::through(grid, cells));
        Ok(search)
    }

    fn search_leg(
        &mut self,
        leg: &Leg,
        options: &Options,
        run: &mut Run<impl Observer>,
    ) -> Result<Option<Path>> {
        if options.order == NeighbourOrder::default() {
            self.search_in(Usual, leg, options, run)
        } else {
            self.search_in(options.order, leg, options, run)
        }
    }

    fn search_in(
        &mut self,
        order: impl Arrange,
        leg: &Leg,
        options: &Options,
        run: &mut Run<impl Observer>,
    ) -> Result<Option<Path>> {
        let [forward, backward] = &mut self.trees;
        let tree = |side, scratch| Tree::new(leg, options, side, Option::get_or_insert_default(scratch));
        let end = leg.end;
        let is_end = move |cell: Cell| cell == end;
        match options.algorithm {
            Algorithm::Auto | Algorithm::Bfs => bfs::search(leg, order, is_end, run),
            Algorithm::Wavefront => wavefront::search(leg, options.order, &mut self.tiles, run),
            Algorithm::BidirectionalBfs => bidirectional_bfs::search(leg, order, run),
            Algorithm::Dfs => dfs::search(leg, order, run),
            Algorithm::Dijkstra | Algorithm::Astar | Algorithm::Greedy => {
                best_first::search(tree(Side::Start, forward), is_end, run, neighbours(order))
            }
            Algorithm::Jps => best_first::search(tree(Side::Start, forward), is_end, run, jps::expand),
            Algorithm::BidirectionalAstar => bidirectional_astar::search(
                [tree(Side::Start, forward), tree(Side::End, backward)],
                order,
                run,
            ),
            Algorithm::WallFollower => wall_follower::search(leg, run),
            Algorithm::DeadEndFilling => dead_end_filling::search(leg, order, run),
            Algorithm::IdaStar => match ida_star::search(leg, order, run)? {
                Outcome::Answer(path) => Ok(path),
                Outcome::OutOfSteps => {
                    run.finished_by = Some(Algorithm::Astar);
                    run.observer.restarted(None);
                    self.search_in(order, leg, &options.applied_to(Algorithm::Astar), run)
                }
            },
        }
    }

    /// Takes every cell that the leg's start can reach, by breadth-first search or else by Dijkstra's.
    pub fn spread(&mut self, leg: &Leg, options: &Options, run: &mut Run<impl Observer>) -> Result<()> {
        if options.algorithm == Algorithm::Bfs {
            bfs::search(leg, Usual, |_| false, run)?;
        } else {
            best_first::search(
                Tree::new(leg, options, Side::Start, self.trees[0].get_or_insert_default()),
                |_| false,
                run,
                neighbours(Usual),
            )?;
        }
        Ok(())
    }
}
