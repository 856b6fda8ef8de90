//! Where a wide unit can stand. Searching that grid as a unit of one cell is searching for the wide one.

use crate::{Bits, Cell, Grid, Result, Rules, WALL};

impl Grid {
    /// This grid with a wall wherever the unit cannot stand. Refuses a bad size or radius, or both at once.
    pub fn standable(&self, rules: Rules) -> Result<Self> {
        rules.check_unit()?;
        if rules.radius > 0.0 {
            self.for_disc(squared(rules.radius))
        } else if rules.size > 1 {
            self.for_square(rules.size)
        } else {
            Ok(self.clone())
        }
    }

    pub(crate) fn for_square(&self, size: usize) -> Result<Self> {
        let wide_enough = with_room_below(self.open_by_column().clone(), size).transposed();
        let open = with_room_below(wide_enough, size);
        if !self.has_terrain() {
            return Ok(Self::from_open(open));
        }
        Self::from_rows(self.rows(), self.cols(), |row, values| {
            let fits = open.row(row).iter().flat_map(|&byte| Bits::unpack(byte));
            for ((slot, value), fits) in values.iter_mut().zip(self.row(row)).zip(fits) {
                *slot = value * fits;
            }
            Ok(())
        })
    }

    /// In each column only the nearest wall matters, and the disc round it covers a stretch of the row.
    pub(crate) fn for_disc(&self, radius_squared: usize) -> Result<Self> {
        let radius = radius_squared.isqrt();
        // For a wall so many rows away, the cells that it covers from its column to one side.
        let covered: Vec<usize> =
            (0..=radius).map(|gap| (radius_squared - gap * gap).isqrt() + 1).chain([0]).collect();
        let mut walls = ColumnWalls::new(self);
        let mut spans = vec![0; self.cols()];
        Self::from_rows(self.rows(), self.cols(), |row, values| {
            for (span, gap) in spans.iter_mut().zip(walls.gaps_in(row)) {
                *span = covered[gap.min(radius + 1)];
            }
            values.copy_from_slice(&self.row(row));
            cover(values.iter_mut().zip(&spans));
            cover(values.iter_mut().zip(&spans).rev());
            Ok(())
        })
    }
}

/// Squared distances between cells are whole. The slack is for a radius such as 0.15 / 0.05, a hair below 3.
pub(crate) fn squared(radius: f64) -> usize {
    (radius * radius + 1e-9) as usize
}

/// Keeps the cells that head a column of `size` set cells. Each round can double the length that is known.
fn with_room_below(mut bits: Bits, size: usize) -> Bits {
    let mut known = 1;
    while known < size {
        let more = known.min(size - known);
        let below = more * bits.row_pitch() / 64;
        for word in 0..bits.word_count() {
            let room = if word + below < bits.word_count() { bits.word(word + below) } else { 0 };
            bits.set_word(word, bits.word(word) & room);
        }
        known += more;
    }
    bits
}

/// Walks along a row, and walls up the span that begins at each cell.
fn cover<'a>(cells: impl Iterator<Item = (&'a mut u8, &'a usize)>) {
    let mut free_from = 0;
    for (place, (value, span)) in cells.enumerate() {
        free_from = free_from.max(place + span);
        *value = if place < free_from { WALL } else { *value };
    }
}

/// For each column, the rows of the nearest walls above and below a row that moves down the grid.
struct ColumnWalls<'a> {
    grid: &'a Grid,
    above: Vec<i32>,
    below: Vec<i32>,
}

impl<'a> ColumnWalls<'a> {
    /// Farther than any radius. The edge of the grid is not a wall.
    const FAR: i32 = 1 << 20;

    fn new(grid: &'a Grid) -> Self {
        let below = (0..grid.cols()).map(|col| Self::next_wall(grid, 0, col)).collect();
        Self { grid, above: vec![-Self::FAR; grid.cols()], below }
    }

    fn next_wall(grid: &Grid, row: usize, col: usize) -> i32 {
        let wall = grid.open_by_column().next_zero(Cell::new(col, row));
        if wall < grid.rows() { wall as i32 } else { Self::FAR }
    }

    /// Moves on to the next row, and says how many rows each of its cells is from a wall.
    fn gaps_in(&mut self, row: usize) -> impl Iterator<Item = usize> {
        for (number, word) in self.grid.open().words_in(row).enumerate() {
            let walls = Bits::ones(!word).map(|bit| 64 * number + bit as usize);
            for col in walls.take_while(|&col| col < self.grid.cols()) {
                (self.above[col], self.below[col]) = (row as i32, Self::next_wall(self.grid, row + 1, col));
            }
        }
        let row = row as i32;
        self.above.iter().zip(&self.below).map(move |(above, below)| (row - above).min(below - row) as usize)
    }
}
