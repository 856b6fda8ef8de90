//! Wrong use of the library's default API gives an error, and never a panic or a wrong answer.

use bfs_maze_engine::generate::{Kind, Recipe, generate};
use bfs_maze_engine::search::{Algorithm, Options};
use bfs_maze_engine::{Cell, Diagonal, Error, FLOOR, Grid, MAX_SIDE, Prepared, Query, WALL, find_route};
use strum::VariantArray;

/// Outside 10 × 10. Some would land inside if a number wrapped, or ran on into the next row.
const OUTSIDE: [(usize, usize); 9] = [
    (10, 0),
    (0, 10),
    (0, 130),
    (20, 0),
    (32_768, 0),
    (65_536, 0),
    (0, 65_537),
    (usize::MAX, 0),
    (usize::MAX, usize::MAX),
];

fn open_ground() -> Grid {
    Grid::new(10, 10).unwrap()
}

fn outside(place: (usize, usize)) -> Error {
    Error::Outside { cell: place.into(), rows: 10, cols: 10 }
}

/// With `place` as the start, as a stop, as the goal, and as a second goal.
fn queries_with(place: (usize, usize)) -> [Query; 4] {
    let good = Query::new((0, 0), (0, 1));
    [Query::new(place, (0, 0)), good.clone().via(place), Query::new((0, 0), place), good.or_to(place)]
}

fn assert_every_way_in_refuses(grid: &Grid, query: &Query, error: &Error) {
    assert_eq!(find_route(grid, query).as_ref(), Err(error));
    for &algorithm in Algorithm::VARIANTS {
        let mut prepared = Prepared::new(grid).with_options(algorithm);
        let errors = [
            prepared.route(query).err(),
            prepared.search(query).err(),
            prepared.solve(query).err(),
            prepared.compare(query).err(),
        ];
        assert!(errors.iter().all(|it| it.as_ref() == Some(error)), "{algorithm}: {errors:?}");
        let route = prepared.route(&Query::new((0, 0), (0, 1))).unwrap().unwrap();
        assert!(route.steps() == 1 || algorithm == Algorithm::WallFollower, "{algorithm}");
    }
}

#[test]
fn a_cell_outside_is_not_open_and_cannot_be_set_or_asked_for() {
    let mut grid = open_ground();
    for place in OUTSIDE {
        assert_eq!((grid.contains(place), grid.is_open(place), grid.get(place)), (false, false, None));
        assert_eq!(grid.set(place, WALL), Err(outside(place)));
        for query in queries_with(place) {
            assert_every_way_in_refuses(&grid, &query, &outside(place));
        }
    }
    assert_eq!(grid, open_ground());
}

#[test]
fn a_cell_outside_is_never_reached() {
    let grid = Grid::from_fn(10, 10, |cell| if cell.row() == 8 { WALL } else { FLOOR }).unwrap();
    let blocked = Prepared::new(&grid).solve(&Query::across(&grid)).unwrap().blocked.unwrap();
    assert!(blocked.reaches((7, 9)) && !OUTSIDE.into_iter().any(|place| blocked.reaches(place)));
}

#[test]
fn a_negative_cell_from_a_file_is_outside() {
    let query: Query =
        serde_json::from_str(r#"{"from": [-1, 0], "via": [], "goals": [[0, 0]], "rules": {}}"#).unwrap();
    assert_every_way_in_refuses(
        &open_ground(),
        &query,
        &Error::Outside { cell: query.from, rows: 10, cols: 10 },
    );
}

#[test]
fn a_value_above_9_is_refused_and_changes_nothing() {
    let mut grid = open_ground();
    for value in 10..=u8::MAX {
        assert_eq!(grid.set((3, 3), value), Err(Error::Cost { value }));
        let one_bad = |cell| if cell == Cell::new(9, 9) { value } else { FLOOR };
        assert_eq!(Grid::from_fn(10, 10, one_bad), Err(Error::Cost { value }));
    }
    assert_eq!(grid, open_ground());
}

#[test]
fn a_place_on_a_wall_is_refused() {
    let mut grid = open_ground();
    grid.set((9, 9), WALL).unwrap();
    for query in queries_with((9, 9)) {
        assert_every_way_in_refuses(&grid, &query, &Error::OnWall { cell: Cell::new(9, 9) });
    }
}

#[test]
fn a_query_with_no_goal_is_refused() {
    let mut query = Query::new((0, 0), (1, 1)).via((2, 2));
    query.goals.clear();
    assert_every_way_in_refuses(&open_ground(), &query, &Error::NoGoal);
}

#[test]
fn a_weight_outside_0_to_100_is_refused() {
    let (grid, query) = (open_ground(), Query::new((0, 0), (9, 9)));
    for weight in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -0.1, 100.1] {
        for &algorithm in Algorithm::VARIANTS {
            let mut prepared = Prepared::new(&grid).with_options(Options { weight, ..algorithm.into() });
            assert_eq!(prepared.route(&query), Err(Error::Weight));
            assert_eq!(prepared.solve(&query).err(), Some(Error::Weight));
            assert_eq!(prepared.compare(&query), Err(Error::Weight));
        }
    }
}

#[test]
fn an_algorithm_that_cannot_serve_does_not_answer() {
    let (plain, hilly) = (open_ground(), Grid::from_fn(10, 10, |_| 2).unwrap());
    for (grid, algorithm, rule, error) in [
        (&hilly, Algorithm::Jps, Diagonal::Never, Error::JpsTerrain),
        (&plain, Algorithm::Jps, Diagonal::OneCorner, Error::JpsCorners),
        (&plain, Algorithm::Wavefront, Diagonal::Always, Error::WavefrontDiagonal),
    ] {
        assert_eq!(
            Prepared::new(grid).with_options(algorithm).route(&Query::across(grid).diagonal(rule)),
            Err(error)
        );
    }
}

#[test]
fn a_bad_size_is_refused_before_any_cell_is_made() {
    for (rows, cols) in [(0, 5), (5, 0), (MAX_SIDE + 1, 1), (usize::MAX, usize::MAX)] {
        assert_eq!(Grid::from_fn(rows, cols, |cell| panic!("asked for {cell}")), Err(Error::Size));
        for &kind in Kind::VARIANTS {
            assert_eq!(generate(&Recipe::new(kind, rows, cols, 1)), Err(Error::Size));
        }
    }
}

#[test]
fn every_generator_refuses_a_percentage_above_100() {
    for &kind in Kind::VARIANTS {
        let good = Recipe::new(kind, 5, 5, 1);
        assert_eq!(generate(&Recipe { density: Some(255), ..good }), Err(Error::Percent));
        assert_eq!(generate(&Recipe { loops: 101, ..good }), Err(Error::Percent));
    }
}
