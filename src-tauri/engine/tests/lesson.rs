//! Traces and guesses, under every neighbour order and tie rule.

mod support;

use std::collections::HashSet;

use bfs_maze_engine::search::{Algorithm, Heuristic, NeighbourOrder, Options, Order};
use bfs_maze_engine::watch::{Moment, Reason};
use bfs_maze_engine::{Cell, Diagonal, Error, Prepared};
use strum::VariantArray;
use support::{Case, assert_close, every_order, maze, moves, oracle, path, record, small_mazes, textbook};

fn check_trace(maze: &Case, options: Options) {
    let case = format!("{}, {options:?}", maze.diagonal);
    let (trace, rows): (Vec<_>, _) =
        (record(maze, options).trace().collect(), textbook::trace(maze, &options));
    assert_eq!(trace.len(), rows.len(), "{case}");
    for (node, row) in trace.iter().zip(rows) {
        assert_eq!((node.cell, node.parent), (row.cell, row.parent), "{case}");
        assert_close(node.g, row.g, &case);
        if matches!(options.algorithm, Algorithm::Astar | Algorithm::Greedy) {
            assert_close(node.h.unwrap(), row.h, &case);
        }
        if options.algorithm == Algorithm::Astar {
            assert_close(node.f.unwrap(), row.g + options.weight * row.h, &case);
        }
    }
}

#[test]
fn a_trace_is_the_textbooks_under_every_order_and_tie_rule() {
    use Algorithm::{Astar, Bfs, Dfs, Dijkstra, Greedy};
    for maze in small_mazes(16) {
        for options in [Bfs, Dfs, Dijkstra, Astar, Greedy].into_iter().flat_map(every_order) {
            check_trace(&maze, options);
        }
    }
}

#[test]
fn a_weight_does_not_undo_a_tie() {
    for maze in small_mazes(16) {
        for weight in [0.5, 1.4, 1.5, 2.0] {
            every_order(Algorithm::Astar).take(2).for_each(|it| check_trace(&maze, Options { weight, ..it }));
        }
    }
}

#[test]
fn no_order_or_tie_rule_costs_a_search_its_promise() {
    for maze in small_mazes(8) {
        let (query, least_cost) = (maze.query(), oracle::least_cost(&maze));
        let is_exact =
            |it: &Options| it.check(&maze.grid, query.rules).is_ok() && it.is_exact(&maze.grid, query.rules);
        for options in Algorithm::VARIANTS.iter().flat_map(|&it| every_order(it).step_by(5)).filter(is_exact)
        {
            let route = Prepared::new(&maze.grid).with_options(options).route(&query).unwrap();
            let cost = route.map(|route| oracle::checked_cost(&maze, &path(Some(route))));
            assert_close(cost.unwrap_or(-1.0), least_cost.unwrap_or(-1.0), &format!("{options:?}"));
        }
    }
}

#[test]
fn auto_honours_the_order() {
    let route =
        |maze: &Case, options| Prepared::new(&maze.grid).with_options(options).search(&maze.query()).unwrap();
    for maze in (0..40).map(support::random_maze) {
        for (auto, bfs) in every_order(Algorithm::Auto).zip(every_order(Algorithm::Bfs)).step_by(2) {
            assert_eq!(route(&maze, auto).route, route(&maze, bfs).route, "{auto:?}");
        }
    }
    let (open, down_first) =
        (maze(&["..."; 3]), Options { order: "drul".parse().unwrap(), ..Options::default() });
    assert_eq!(moves(&path(route(&open, down_first).route)), "DDRR");
    let with_diagonals = Case { diagonal: Diagonal::NoCorners, ..open };
    assert_eq!(route(&with_diagonals, down_first).options, down_first.applied_to(Algorithm::Astar));
}

#[test]
fn an_order_is_four_different_letters() {
    let names: HashSet<String> = NeighbourOrder::all().map(String::from).collect();
    assert_eq!((names.len(), NeighbourOrder::all().next()), (24, "RDLU".parse().ok()));
    for wrong in ["", "rdl", "rrdl", "rdlur", "nesw"] {
        assert_eq!(wrong.parse::<NeighbourOrder>(), Err(Error::NeighbourOrder));
    }
    assert_eq!(serde_json::to_string(&NeighbourOrder::default()).unwrap(), r#""rdlu""#);
}

#[test]
fn an_estimate_can_be_too_high_by_its_weight_or_by_overlooking_diagonals() {
    let too_high = |algorithm: Algorithm, heuristic, weight, diagonal| {
        let maze = Case { diagonal, ..maze(&["..", ".."]) };
        Options { heuristic, weight, ..algorithm.into() }.may_overestimate(&maze.grid, maze.query().rules)
    };
    assert_eq!(too_high(Algorithm::Astar, Heuristic::Manhattan, 1.0, Diagonal::Never), Some(false));
    assert_eq!(too_high(Algorithm::Astar, Heuristic::Manhattan, 1.0, Diagonal::Always), Some(true));
    assert_eq!(too_high(Algorithm::Astar, Heuristic::Manhattan, 0.7, Diagonal::Always), Some(false));
    assert_eq!(too_high(Algorithm::Astar, Heuristic::Chebyshev, 1.1, Diagonal::Never), Some(true));
    assert_eq!(too_high(Algorithm::Dijkstra, Heuristic::Manhattan, 2.0, Diagonal::Always), None);
}

/// Why a cell of the floor is not next, read off the lists of a search from one end.
fn reason_by_lists(cell: Cell, order: Order, moment: &Moment, visited: &HashSet<Cell>) -> Reason {
    let frontier = &moment.frontiers[0].first;
    match frontier.iter().find(|node| node.cell == cell) {
        None if visited.contains(&cell) => Reason::Visited,
        None => Reason::NotInFrontier,
        Some(_) if order != Order::Priority => Reason::FurtherBack,
        Some(node) if node.priority() - frontier[0].priority() > 1e-9 => Reason::HigherPriority,
        Some(_) => Reason::LostTie,
    }
}

#[test]
fn only_the_next_cell_is_a_right_guess_and_each_other_is_told_why() {
    let mut reasons = Vec::new();
    for (index, maze) in small_mazes(5).enumerate() {
        let settings = Algorithm::VARIANTS.iter().flat_map(|&it| every_order(it).skip(2 * index).take(2));
        for options in settings.filter(|it| it.check(&maze.grid, maze.query().rules).is_ok()) {
            let (recording, mut visited) = (record(&maze, options), HashSet::new());
            let order = recording.order().unwrap();
            let has_one_frontier = order != Order::None && recording.sides().len() == 1;
            for step in (0..recording.last_step()).take(60).chain([recording.last_step()]) {
                let (moment, next) = (recording.moment(step, usize::MAX), recording.taken(step + 1));
                visited.extend(moment.taken.map(|node| node.cell));
                if let Some((_, next)) = next.filter(|_| has_one_frontier) {
                    assert_eq!(moment.frontiers[0].first[0].cell, next, "{options:?}");
                }
                for cell in support::cells(&maze.grid) {
                    let reason = recording.guess(step, cell).reason;
                    let expected = match next {
                        None => Some(Reason::Finished),
                        Some((_, next)) if next == cell => Some(Reason::Next),
                        _ if !maze.grid.is_open(cell) => Some(Reason::Wall),
                        _ => has_one_frontier.then(|| reason_by_lists(cell, order, &moment, &visited)),
                    };
                    assert!(
                        expected.map_or(reason != Reason::Next, |it| it == reason),
                        "{options:?}, {reason:?}"
                    );
                    if !reasons.contains(&reason) {
                        reasons.push(reason);
                    }
                }
            }
        }
    }
    assert_eq!(reasons.len(), 10, "{reasons:?}");
}
