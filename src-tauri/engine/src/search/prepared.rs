//! The way in for a caller: queries on one grid.

use std::thread;
use std::time::Instant;

use strum::VariantArray;

use super::run::{Observer, Run};
use super::searcher::Searcher;
use super::{Algorithm, GaveUp, Options, Path, Report, Search, Solution, blocked};
use crate::leg::Leg;
use crate::{Cell, Error, Grid, Progress, Query, Result, Route};

/// A least-cost route, or nothing if there is none. For many queries on one grid, [`Prepared`] is quicker.
///
/// Refuses a query that fails its [check](Query::check).
pub fn find_route(grid: &Grid, query: &Query) -> Result<Option<Route>> {
    Prepared::new(grid).route(query)
}

/// A grid with the working memory of its searches, which one query leaves to the next.
///
/// It borrows the grid, so no answer can be about walls that have since changed. Each method refuses a query
/// that fails its [check](Query::check), and [options that cannot serve](Options::check).
///
/// ```
/// use bfs_maze_engine::search::Algorithm;
/// use bfs_maze_engine::{Grid, Prepared, Query};
///
/// let grid = Grid::new(100, 100)?;
/// let mut prepared = Prepared::new(&grid).with_options(Algorithm::Jps);
/// for col in 0..100 {
///     assert_eq!(prepared.route(&Query::new((0, 0), (5, col)))?.map(|route| route.steps()), Some(5 + col));
/// }
/// # Ok::<(), bfs_maze_engine::Error>(())
/// ```
pub struct Prepared<'a> {
    grid: &'a Grid,
    options: Options,
    progress: Option<&'a Progress>,
    searcher: Searcher,
}

impl<'a> Prepared<'a> {
    /// It finds least-cost routes by the fastest means. Memory is taken only as searches need it.
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, options: Options::default(), progress: None, searcher: Searcher::default() }
    }

    /// Picks the search: an [`Algorithm`], or [`Options`] with its settings.
    pub fn with_options(self, options: impl Into<Options>) -> Self {
        Self { options: options.into(), ..self }
    }

    /// Lets another thread follow the searches, and cancel them.
    pub fn with_progress(self, progress: &'a Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// The route that the chosen search finds, or nothing if there is none. A search that
    /// [gives up](GaveUp) cannot say that, and fails with [`Error::Island`].
    pub fn route(&mut self, query: &Query) -> Result<Option<Route>> {
        let search = self.search(query)?;
        match search.gave_up {
            Some(GaveUp::Island) => Err(Error::Island),
            None => Ok(search.route),
        }
    }

    /// The same, with the work that it took.
    pub fn search(&mut self, query: &Query) -> Result<Search> {
        self.observe(query, self.options, &mut ())
    }

    /// Searches, and then says whether the route is the cheapest, or why there is none.
    ///
    /// ```
    /// use bfs_maze_engine::{Grid, Prepared, Query, WALL};
    ///
    /// let mut grid = Grid::new(1, 5)?;
    /// grid.set((0, 2), WALL)?;
    /// let blocked = Prepared::new(&grid).solve(&Query::across(&grid))?.blocked.expect("no path");
    /// assert_eq!((blocked.reachable_count(), blocked.walls()), (2, &[(0, 2).into()][..]));
    /// # Ok::<(), bfs_maze_engine::Error>(())
    /// ```
    pub fn solve(&mut self, query: &Query) -> Result<Solution> {
        let search = self.search_once(query, self.options)?;
        let report = self.judge(query, &search)?;
        let explain = |(start, end): (Cell, Cell)| {
            let leg = Leg { grid: self.grid, start, end, diagonal: query.rules.diagonal };
            let goals = if query.via.contains(&end) { &[end][..] } else { &query.goals };
            blocked::explain(&leg, goals, self.progress.unwrap_or(&Progress::default()))
        };
        Ok(Solution { report, blocked: search.failed_leg.map(explain).transpose()?, route: search.route })
    }

    /// Runs every algorithm that can serve, and leaves out the rest, even the chosen one. That runs with its
    /// settings.
    pub fn compare(&mut self, query: &Query) -> Result<Vec<Report>> {
        self.options.check_weight()?;
        let least_cost = self.least_cost(query)?;
        let can_serve = |it: &Algorithm| *it != Algorithm::Auto && it.check(self.grid, query.rules).is_ok();
        let algorithms: Vec<Algorithm> = Algorithm::VARIANTS.iter().copied().filter(can_serve).collect();
        let run = |(index, &algorithm): (usize, &Algorithm)| {
            self.progress.inspect(|progress| progress.begin_part(index, algorithms.len()));
            Ok(Report::new(&self.search_once(query, self.options.applied_to(algorithm))?, least_cost))
        };
        algorithms.iter().enumerate().map(run).collect()
    }

    /// A search with `observer` told of each step.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn observe(
        &mut self,
        query: &Query,
        options: Options,
        observer: &mut impl Observer,
    ) -> Result<Search> {
        query.check(self.grid)?;
        options.check(self.grid, query.rules)?;
        let unwatched = Progress::default();
        let (progress, began) = (self.progress.unwrap_or(&unwatched), Instant::now());
        let options = options.resolve(self.grid, query.rules);
        let (mut cells, mut expanded, mut failed_leg) = (Path::new(), 0, None);
        let (mut gave_up, mut finished_by) = (None, None);
        for leg in self.searcher.legs(self.grid, query, progress)? {
            let run = &mut Run::new(&leg, observer, progress);
            let path = self.searcher.search(&leg, &options, run)?;
            expanded += run.expanded;
            finished_by = finished_by.or(run.finished_by);
            match path {
                Some(path) if cells.is_empty() => cells = path,
                Some(path) => cells.extend(&path[1..]),
                None => {
                    failed_leg = Some((leg.start, leg.end));
                    break;
                }
            }
        }
        let elapsed = began.elapsed();
        let route = failed_leg.is_none().then(|| Route::through(self.grid, cells));
        if route.is_none() && options.algorithm == Algorithm::WallFollower {
            // It has seen only one wall, so another search must say whether a path exists.
            failed_leg = self.observe(query, Options::default(), &mut ())?.failed_leg;
            gave_up = failed_leg.is_none().then_some(GaveUp::Island);
        }
        Ok(Search { options, route, expanded, elapsed, gave_up, finished_by, failed_leg })
    }

    /// Checks the result against an exact search, unless it is one itself.
    pub(crate) fn judge(&mut self, query: &Query, search: &Search) -> Result<Report> {
        let needs_check = search.route.is_some() && !search.options.is_exact(self.grid, query.rules);
        self.searcher = Searcher::default();
        Ok(Report::new(search, if needs_check { self.least_cost(query)? } else { None }))
    }

    fn least_cost(&mut self, query: &Query) -> Result<Option<f64>> {
        Ok(self.search_once(query, Options::default())?.route.map(|route| route.cost()))
    }

    /// Gives the working memory back at once, so that the next search does not add to it.
    fn search_once(&mut self, query: &Query, options: Options) -> Result<Search> {
        let search = self.observe(query, options, &mut ());
        let used = std::mem::take(&mut self.searcher);
        if self.progress.is_some_and(Progress::is_cancelled) {
            // Freeing a large grid's worth takes several display frames, and whoever cancelled is waiting.
            // Where no thread can be had, it is freed here.
            _ = thread::Builder::new().spawn(move || drop(used));
        }
        search
    }
}
