//! The proportions that all pictures share, in cells.

use bfs_maze_engine::Grid;

/// Half the width of the path's line, with its outline.
pub const PATH_RADIUS: f32 = 0.28;
/// How much of that is inside the outline.
pub const PATH_CORE: f32 = 0.65;
/// The start is a disc and the end a square, so that they differ in black and white too.
pub const START_RADIUS: f32 = 0.46;
pub const END_RADIUS: f32 = 0.42;

/// The fewest pixels a cell in which shapes and lines can be told apart.
pub const DETAILED: usize = 6;

/// Whether the grid needs faint lines: without a wall around it, paper does not show where it ends.
pub fn is_ruled(grid: &Grid) -> bool {
    let border = [grid.open(), grid.open_by_column()].map(|bits| [bits.row(0), bits.row(bits.rows() - 1)]);
    let gaps: u32 = border.into_iter().flatten().flatten().map(|byte| byte.count_ones()).sum();
    gaps > 2
}

/// Where a mark of this size is centred along a side: one larger than its cell moves inwards to show whole.
pub fn within(centre: f32, size: f32, length: usize) -> f32 {
    let margin = size.min(length as f32) / 2.0;
    centre.clamp(margin, length as f32 - margin)
}
