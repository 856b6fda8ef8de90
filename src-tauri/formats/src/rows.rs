//! A grid written as one symbol a cell.

use bfs_maze_engine::Grid;

use super::lines::Line;
use crate::{Error, Result};

/// What a format's symbols mean.
pub struct Alphabet {
    /// ASCII. Letters are read in either case.
    pub symbols: &'static str,
    /// The value of each symbol.
    pub values: &'static [u8],
}

const UNKNOWN: u8 = u8::MAX;

impl Alphabet {
    fn table(&self) -> [u8; 256] {
        let mut table = [UNKNOWN; 256];
        for (symbol, &value) in self.symbols.bytes().zip(self.values) {
            table[usize::from(symbol)] = value;
            table[usize::from(symbol.to_ascii_lowercase())] = value;
        }
        table
    }

    /// Why `line` is not a row of `cols` cells.
    fn fault(&self, line: Line, cols: usize) -> Error {
        let is_unknown = |symbol: char| !self.symbols.contains(symbol.to_ascii_uppercase());
        let error = match line.text.char_indices().find(|&(_, symbol)| is_unknown(symbol)) {
            Some((col, symbol)) => Error::Symbol { symbol, col, allowed: self.symbols.into() },
            None => Error::RowLength { expected: cols, found: line.text.len() },
        };
        error.at_line(line.number)
    }

    /// Reads all of `lines`, which follow line number `last_line`, as a grid of exactly this size.
    pub fn read<'a>(
        &self,
        mut lines: impl Iterator<Item = Line<'a>>,
        mut last_line: usize,
        rows: usize,
        cols: usize,
    ) -> Result<Grid> {
        let table = self.table();
        let grid = Grid::from_rows(rows, cols, |row, values| {
            let too_few = || Error::MissingRows { expected: rows, found: row }.at_line(last_line);
            let line = lines.next().ok_or_else(too_few)?;
            last_line = line.number;
            for (value, symbol) in values.iter_mut().zip(line.text.bytes()) {
                *value = table[usize::from(symbol)];
            }
            if line.text.len() != cols || values.contains(&UNKNOWN) {
                Err(self.fault(line, cols))
            } else {
                Ok(())
            }
        })?;
        match lines.next() {
            Some(extra) => Err(Error::ExtraRow { expected: rows }.at_line(extra.number)),
            None => Ok(grid),
        }
    }
}
