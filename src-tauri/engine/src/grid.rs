//! Walls, floor and terrain. A search keeps none of its state here.

#[cfg(feature = "workbench")]
pub mod patch;
pub mod reach;
pub mod regions;
pub mod standable;

use std::sync::Arc;

use crate::{Bits, Cell, Error, Result};

/// The most rows, and the most columns.
pub const MAX_SIDE: usize = 16_384;

/// The value of a cell that cannot be entered. Any other value is what entering costs.
pub const WALL: u8 = 0;
/// The value of plain floor, the cheapest there is.
pub const FLOOR: u8 = 1;
/// The value of the dearest terrain.
pub const MAX_COST: u8 = 9;

/// Walls, floor and terrain. It takes two bits a cell, and a byte more in the rows that have terrain.
///
/// ```
/// use bfs_maze_engine::{Grid, WALL};
///
/// let mut grid = Grid::new(10, 10)?;
/// grid.set((2, 3), WALL)?;
/// assert!(!grid.is_open((2, 3)) && !grid.is_open((0, 130)));
/// assert!(grid.set((0, 0), 10).is_err());
/// # Ok::<(), bfs_maze_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid {
    open: Bits,
    /// `open` transposed, so that a column can be scanned a word at a time, as a row can.
    open_by_column: Bits,
    /// For each row, what its cells cost above `FLOOR`. Copies of a grid share these rows.
    surcharges: Vec<Option<Arc<[u8]>>>,
    open_count: usize,
    terrain_count: usize,
}

impl Grid {
    /// Refuses a side outside 1 to [`MAX_SIDE`]. Call it before taking memory.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn check_size(rows: usize, cols: usize) -> Result<()> {
        let allowed = 1..=MAX_SIDE;
        if allowed.contains(&rows) && allowed.contains(&cols) { Ok(()) } else { Err(Error::Size) }
    }

    /// All floor. Refuses a side outside 1 to [`MAX_SIDE`].
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Self::check_size(rows, cols)?;
        Ok(Self {
            open: Bits::filled(rows, cols),
            open_by_column: Bits::filled(cols, rows),
            surcharges: vec![None; rows],
            open_count: rows * cols,
            terrain_count: 0,
        })
    }

    /// Floor where a bit is set, and walls elsewhere.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn from_open(open: Bits) -> Self {
        Self {
            open_by_column: open.transposed(),
            surcharges: vec![None; open.rows()],
            open_count: open.count(),
            terrain_count: 0,
            open,
        }
    }

    /// Asks for the value of each cell, in reading order. Refuses a bad size, or a value above [`MAX_COST`].
    ///
    /// ```
    /// use bfs_maze_engine::{FLOOR, Grid, WALL};
    ///
    /// let level = [b"..#", b"..."];
    /// let grid = Grid::from_fn(2, 3, |cell| if level[cell.row()][cell.col()] == b'#' { WALL } else { FLOOR })?;
    /// assert_eq!(grid.get((0, 2)), Some(WALL));
    /// # Ok::<(), bfs_maze_engine::Error>(())
    /// ```
    pub fn from_fn(rows: usize, cols: usize, mut value: impl FnMut(Cell) -> u8) -> Result<Self> {
        Self::from_rows(rows, cols, |row, values| {
            values.iter_mut().enumerate().for_each(|(col, slot)| *slot = value(Cell::new(row, col)));
            Ok(())
        })
    }

    /// Asks `fill` for the values of each row in turn, from the top.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn from_rows<E: From<Error>>(
        rows: usize,
        cols: usize,
        mut fill: impl FnMut(usize, &mut [u8]) -> std::result::Result<(), E>,
    ) -> std::result::Result<Self, E> {
        Self::check_size(rows, cols)?;
        let mut open = Bits::new(rows, cols);
        let mut surcharges = vec![None; rows];
        let mut terrain_count = 0;
        let mut values = vec![WALL; cols.next_multiple_of(8)];
        for (row, surcharge) in surcharges.iter_mut().enumerate() {
            fill(row, &mut values[..cols])?;
            let highest = values.iter().fold(0, |highest, &value| value.max(highest));
            check_value(highest)?;
            let packed: Vec<u8> = values.as_chunks().0.iter().map(|&eight| Bits::pack(eight)).collect();
            open.set_row(row, &packed);
            if highest > FLOOR {
                terrain_count += values.iter().filter(|&&value| value > FLOOR).count();
                *surcharge = Some(values[..cols].iter().map(|value| value.saturating_sub(FLOOR)).collect());
            }
        }
        Ok(Self { surcharges, terrain_count, ..Self::from_open(open) })
    }

    /// Gives a grid with no terrain the [`surcharges`](Self::surcharges) of one with the same walls.
    /// Nothing if they make a cell cost too much.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn with_surcharges(mut self, surcharges: Vec<Option<Arc<[u8]>>>) -> Option<Self> {
        for row in surcharges.iter().flatten() {
            if row.iter().fold(0, |most, &extra| extra.max(most)) > MAX_COST - FLOOR {
                return None;
            }
            self.terrain_count += row.iter().filter(|&&extra| extra > 0).count();
        }
        Some(Self { surcharges, ..self })
    }

    /// For each row that has had terrain, what its cells cost above `FLOOR`.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn surcharges(&self) -> &[Option<Arc<[u8]>>] {
        &self.surcharges
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.open.rows()
    }

    /// Its width.
    pub fn cols(&self) -> usize {
        self.open.cols()
    }

    /// Whether the cell is inside the grid.
    #[inline]
    pub fn contains(&self, cell: impl Into<Cell>) -> bool {
        let cell = cell.into();
        cell.row() < self.rows() && cell.col() < self.cols()
    }

    pub(crate) fn check_inside(&self, cell: Cell) -> Result<()> {
        if self.contains(cell) {
            Ok(())
        } else {
            Err(Error::Outside { cell, rows: self.rows(), cols: self.cols() })
        }
    }

    pub(crate) fn check_floor(&self, cell: Cell) -> Result<()> {
        self.check_inside(cell)?;
        if self.open.get(cell) { Ok(()) } else { Err(Error::OnWall { cell }) }
    }

    /// A bit for each cell that is not a wall.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn open(&self) -> &Bits {
        &self.open
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn open_by_column(&self) -> &Bits {
        &self.open_by_column
    }

    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn open_count(&self) -> usize {
        self.open_count
    }

    /// Whether any cell costs more than [`FLOOR`].
    pub fn has_terrain(&self) -> bool {
        self.terrain_count > 0
    }

    /// False for a wall, and for a cell outside the grid.
    #[inline]
    pub fn is_open(&self, cell: impl Into<Cell>) -> bool {
        let cell = cell.into();
        self.contains(cell) && self.open.get(cell)
    }

    /// What it costs to enter an open cell.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    #[inline]
    pub(crate) fn cost(&self, cell: Cell) -> u8 {
        FLOOR + self.surcharges[cell.row()].as_ref().map_or(0, |row| row[cell.col()])
    }

    /// [`WALL`], or what it costs to enter. Nothing outside the grid.
    #[inline]
    pub fn get(&self, cell: impl Into<Cell>) -> Option<u8> {
        let cell = cell.into();
        self.contains(cell).then(|| if self.open.get(cell) { self.cost(cell) } else { WALL })
    }

    /// Returns the value that was there. Refuses a cell outside the grid, or a value above [`MAX_COST`].
    pub fn set(&mut self, cell: impl Into<Cell>, value: u8) -> Result<u8> {
        let cell = cell.into();
        self.check_inside(cell)?;
        check_value(value)?;
        let old = self.get(cell).unwrap_or(WALL);
        self.recount(1, old, value);
        self.open.set(cell, value != WALL);
        self.open_by_column.set(cell.transposed(), value != WALL);
        if value.max(old) > FLOOR {
            let cols = self.cols();
            let row = self.surcharges[cell.row()].get_or_insert_with(|| vec![0; cols].into());
            Arc::make_mut(row)[cell.col()] = value.saturating_sub(FLOOR);
        }
        Ok(old)
    }

    /// For this many cells that change from `old` to `value`.
    fn recount(&mut self, cells: usize, old: u8, value: u8) {
        let all_if = |condition: bool| cells * usize::from(condition);
        self.open_count = self.open_count + all_if(value != WALL) - all_if(old != WALL);
        self.terrain_count = self.terrain_count + all_if(value > FLOOR) - all_if(old > FLOOR);
    }

    /// The memory that the grid takes.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn bytes(&self) -> usize {
        let bits = self.open.index_count() + self.open_by_column.index_count();
        bits / 8 + size_of_val(&self.surcharges[..]) + self.surcharges.iter().flatten().count() * self.cols()
    }

    /// The values of one row.
    #[cfg_attr(feature = "workbench", visibility::make(pub))]
    pub(crate) fn row(&self, row: usize) -> Vec<u8> {
        let mut values: Vec<u8> = self.open.row(row).iter().flat_map(|&byte| Bits::unpack(byte)).collect();
        values.truncate(self.cols());
        if let Some(surcharges) = &self.surcharges[row] {
            values.iter_mut().zip(surcharges.iter()).for_each(|(value, extra)| *value += extra);
        }
        values
    }
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.open == other.open
            && self.terrain_count == other.terrain_count
            && (!self.has_terrain() || (0..self.rows()).all(|row| self.row(row) == other.row(row)))
    }
}

fn check_value(value: u8) -> Result<()> {
    if value <= MAX_COST { Ok(()) } else { Err(Error::Cost { value }) }
}
