//! The grid's storage, and the frames drawn from it.

mod support;

use bfs_maze_engine::draw::palette::{MIXED, PATH, VISITED};
use bfs_maze_engine::draw::{Frame, Span, Viewport};
use bfs_maze_engine::{Bits, Cell, Error, FLOOR, Grid, Query, WALL};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

#[test]
fn a_side_is_1_to_16384() {
    for (rows, cols) in [(0, 5), (5, 0), (16_385, 1), (1, usize::MAX)] {
        assert_eq!(Grid::new(rows, cols), Err(Error::Size));
    }
    assert_eq!(Query::across(&Grid::new(1, 16_384).unwrap()).goals, [Cell::new(0, 16_383)]);
}

#[test]
fn every_view_of_the_storage_agrees_after_edits() {
    for seed in 0..100 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut grid = support::random_maze(seed).grid;
        for _ in 0..50 {
            let cell = Cell::new(rng.random_range(0..grid.rows()), rng.random_range(0..grid.cols()));
            let value = rng.random_range(0..10);
            grid.set(cell, value).unwrap();
            assert_eq!((grid.get(cell), grid.row(cell.row())[cell.col()]), (Some(value), value));
        }
        let copy: Result<Grid, Error> = Grid::from_rows(grid.rows(), grid.cols(), |row, values| {
            values.copy_from_slice(&grid.row(row));
            Ok(())
        });
        assert_eq!(copy.as_ref(), Ok(&grid));
        assert_eq!(copy.unwrap().open_by_column(), grid.open_by_column());
        assert_eq!(grid.open_count(), support::cells(&grid).filter(|&cell| grid.is_open(cell)).count());
    }
}

#[test]
fn a_frame_of_large_cells_holds_their_values() {
    let maze = support::maze(&["..#.", ".7#.", "...."]);
    let view = Viewport {
        rows: Span { first: 0, cells: 2, pixels: 100 },
        cols: Span { first: 1, cells: 3, pixels: 100 },
    };
    assert_eq!(Frame::of_grid(&maze.grid, view).paints, [FLOOR, WALL, FLOOR, 7, WALL, FLOOR]);
}

#[test]
fn redrawing_the_changed_rows_gives_the_frame_of_the_changed_grid() {
    for seed in 0..200 {
        let mut rng = Pcg64::seed_from_u64(seed);
        let mut grid = support::random_maze(seed).grid;
        let mut span = |side: usize| {
            let first = rng.random_range(0..side);
            Span { first, cells: rng.random_range(1..=side - first), pixels: rng.random_range(1..40) }
        };
        let view = Viewport { rows: span(grid.rows()), cols: span(grid.cols()) };
        let mut frame = Frame::of_grid(&grid, view);
        for _ in 0..20 {
            let cell = Cell::new(rng.random_range(0..grid.rows()), rng.random_range(0..grid.cols()));
            grid.set(cell, rng.random_range(0..4)).unwrap();
            frame.redraw_rows(&grid, cell.row()..cell.row() + 1);
            assert_eq!(frame.paints, Frame::of_grid(&grid, view).paints, "seed {seed}");
        }
    }
}

#[test]
fn exactly_the_samples_with_a_visited_cell_are_tinted() {
    let rng = &mut Pcg64::seed_from_u64(3);
    let grid = Grid::new(200, 300).unwrap();
    for _ in 0..200 {
        let mut span = |side: usize| {
            let first = rng.random_range(0..side);
            Span { first, cells: rng.random_range(1..=side - first), pixels: rng.random_range(1..100) }
        };
        let view = Viewport { rows: span(200), cols: span(300) };
        let (mut cells, mut frame) = (Bits::new(200, 300), Frame::of_grid(&grid, view));
        let mut expected = frame.clone();
        for _ in 0..rng.random_range(0..3000) {
            let cell = Cell::new(rng.random_range(0..200), rng.random_range(0..300));
            cells.set(cell, true);
            expected.paint_cell(cell, 0, VISITED[0]);
        }
        frame.paint_visited(&cells);
        assert_eq!(frame.paints, expected.paints, "{view:?}");
    }
}

#[test]
fn one_wall_and_one_path_cell_show_however_many_cells_share_a_pixel() {
    for side in [101, 333, 799, 800, 2050] {
        let mut grid = Grid::new(side, side).unwrap();
        grid.set(Cell::new(side - 1, side - 1), WALL).unwrap();
        let mut frame = Frame::of_grid(&grid, Viewport::whole(&grid, 50, 50));
        assert!(frame.paints[2499] >= MIXED);
        assert!(frame.paints[..2499].iter().all(|&paint| paint == FLOOR), "side {side}");

        let mut path = Bits::new(side, side);
        path.set(Cell::new(side / 2, side / 2), true);
        frame.paint_path(&path);
        assert_eq!(frame.paints.iter().map(|&paint| usize::from(paint == PATH)).sum::<usize>(), 9);
    }
}
