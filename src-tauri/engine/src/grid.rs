//! Walls, floor and terrain. A search keeps none of its state here.

use std::sync::Arc;

use crate::{Bits, Cell, Error, Result};

pub const MAX_SIDE: usize = 16_384;

/// A cell's value is `WALL`, or what it costs to enter: `FLOOR` up to `MAX_COST`.
pub const WALL: u8 = 0;
pub const FLOOR: u8 = 1;
pub const MAX_COST: u8 = 9;

/// Two bits a cell, and a byte more in the rows that have terrain.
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
    pub fn check_size(rows: usize, cols: usize) -> Result<()> {
        let allowed = 1..=MAX_SIDE;
        if allowed.contains(&rows) && allowed.contains(&cols) { Ok(()) } else { Err(Error::Size) }
    }

    /// All floor.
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
    pub fn from_open(open: Bits) -> Self {
        Self {
            open_by_column: open.transposed(),
            surcharges: vec![None; open.rows()],
            open_count: open.count(),
            terrain_count: 0,
            open,
        }
    }

    /// Asks `fill` for the values of each row in turn, from the top.
    pub fn from_rows(
        rows: usize,
        cols: usize,
        mut fill: impl FnMut(usize, &mut [u8]) -> Result<()>,
    ) -> Result<Self> {
        Self::check_size(rows, cols)?;
        let mut open = Bits::new(rows, cols);
        let mut surcharges = vec![None; rows];
        let mut terrain_count = 0;
        let mut values = vec![WALL; cols.next_multiple_of(8)];
        for (row, surcharge) in surcharges.iter_mut().enumerate() {
            fill(row, &mut values[..cols])?;
            let packed: Vec<u8> = values.as_chunks().0.iter().map(|&eight| pack_open(eight)).collect();
            open.set_row(row, &packed);
            if values.iter().fold(0, |all, value| all | value) > FLOOR {
                terrain_count += values.iter().filter(|&&value| value > FLOOR).count();
                *surcharge = Some(values[..cols].iter().map(|value| value.saturating_sub(FLOOR)).collect());
            }
        }
        Ok(Self { surcharges, terrain_count, ..Self::from_open(open) })
    }

    /// Gives a grid with no terrain the [`surcharges`](Self::surcharges) of one with the same walls.
    /// Nothing if they make a cell cost too much.
    pub fn with_surcharges(mut self, surcharges: Vec<Option<Arc<[u8]>>>) -> Option<Self> {
        for row in surcharges.iter().flatten() {
            if row.iter().fold(0, |most, &extra| extra.max(most)) > MAX_COST - FLOOR {
                return None;
            }
            self.terrain_count += row.iter().filter(|&&extra| extra > 0).count();
        }
        Some(Self { surcharges, ..self })
    }

    /// For each row that has had terrain, what its cells cost above `FLOOR`.
    pub fn surcharges(&self) -> &[Option<Arc<[u8]>>] {
        &self.surcharges
    }

    pub fn rows(&self) -> usize {
        self.open.rows()
    }

    pub fn cols(&self) -> usize {
        self.open.cols()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        cell.row() < self.rows() && cell.col() < self.cols()
    }

    /// A bit for each cell that is not a wall.
    pub fn open(&self) -> &Bits {
        &self.open
    }

    pub fn open_by_column(&self) -> &Bits {
        &self.open_by_column
    }

    pub fn open_count(&self) -> usize {
        self.open_count
    }

    pub fn has_terrain(&self) -> bool {
        self.terrain_count > 0
    }

    /// False for a wall, and for a cell just outside the grid.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.open.get(cell)
    }

    /// What it costs to enter an open cell.
    pub fn cost(&self, cell: Cell) -> u8 {
        FLOOR + self.surcharges[cell.row()].as_ref().map_or(0, |row| row[cell.col()])
    }

    pub fn get(&self, cell: Cell) -> u8 {
        if self.is_open(cell) { self.cost(cell) } else { WALL }
    }

    /// Returns the value that was there.
    pub fn set(&mut self, cell: Cell, value: u8) -> u8 {
        let old = self.get(cell);
        self.open_count = self.open_count + usize::from(value != WALL) - usize::from(old != WALL);
        self.terrain_count = self.terrain_count + usize::from(value > FLOOR) - usize::from(old > FLOOR);
        self.open.set(cell, value != WALL);
        self.open_by_column.set(cell.transposed(), value != WALL);
        if value.max(old) > FLOOR {
            let cols = self.cols();
            let row = self.surcharges[cell.row()].get_or_insert_with(|| vec![0; cols].into());
            Arc::make_mut(row)[cell.col()] = value.saturating_sub(FLOOR);
        }
        old
    }

    /// The memory that the grid takes.
    pub fn bytes(&self) -> usize {
        let bits = self.open.index_count() + self.open_by_column.index_count();
        bits / 8 + size_of_val(&self.surcharges[..]) + self.surcharges.iter().flatten().count() * self.cols()
    }

    /// The values of one row.
    pub fn row(&self, row: usize) -> Vec<u8> {
        let mut values: Vec<u8> = self.open.row(row).iter().flat_map(|&byte| unpack_open(byte)).collect();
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

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// A 1 in each byte that is not zero. No byte may be above 128.
fn nonzero_bytes(word: u64) -> u64 {
    (word + 127 * EACH_BYTE) >> 7 & EACH_BYTE
}

/// Eight values to eight bits: the product gathers one bit from each byte in its top byte.
pub(crate) fn pack_open(values: [u8; 8]) -> u8 {
    (nonzero_bytes(u64::from_le_bytes(values)).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Eight bits to eight values: copy the byte eight times, and keep one bit of each copy.
fn unpack_open(byte: u8) -> [u8; 8] {
    nonzero_bytes((u64::from(byte) * EACH_BYTE) & 0x8040_2010_0804_0201).to_le_bytes()
}
