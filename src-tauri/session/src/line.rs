//! A path as the page draws it: straight lines between corners.

use bfs_maze_engine::Cell;
use bfs_maze_engine::draw::{Span, Viewport};

/// The ends of a path, and the cells at which it turns.
pub fn corners(path: &[Cell]) -> Vec<Cell> {
    let turns = path.windows(3).filter(|three| three[0].offset_to(three[1]) != three[1].offset_to(three[2]));
    path.first().into_iter().chain(turns.map(|three| &three[1])).chain(path.last()).copied().collect()
}

/// The runs of `corners` whose lines may show in `view`.
pub fn visible(corners: &[Cell], view: &Viewport) -> Vec<Vec<Cell>> {
    let meets =
        |span: Span, a: usize, b: usize| a.min(b) <= span.first + span.cells && a.max(b) + 1 >= span.first;
    let shows = |a: &Cell, b: &Cell| meets(view.rows, a.row(), b.row()) && meets(view.cols, a.col(), b.col());
    corners.chunk_by(shows).filter(|run| run.len() > 1).map(<[Cell]>::to_vec).collect()
}

#[test]
fn only_corners_and_only_the_stretches_in_view_are_given() {
    let cells = |pairs: &[(usize, usize)]| pairs.iter().map(|&pair| Cell::from(pair)).collect::<Vec<_>>();
    assert_eq!(corners(&cells(&[(0, 0), (0, 1), (0, 2), (1, 3), (2, 4)])), cells(&[(0, 0), (0, 2), (2, 4)]));

    let span = Span { first: 0, cells: 5, pixels: 50 };
    let there_and_back = cells(&[(0, 0), (0, 30), (3, 30), (3, 0)]);
    let stretches = visible(&there_and_back, &Viewport { rows: span, cols: span });
    assert_eq!(stretches, [&there_and_back[..2], &there_and_back[2..]]);
}
