//! The path as a table, one cell a line. With no path there is only the header.

use std::io::Write;

use crate::{Cell, Progress, Result};

const BATCH: usize = 1 << 14;

pub fn write(path: &[Cell], out: &mut dyn Write, progress: &Progress) -> Result<()> {
    writeln!(out, "row,col")?;
    for (batch, cells) in path.chunks(BATCH).enumerate() {
        progress.report(batch * BATCH, path.len())?;
        cells.iter().try_for_each(|cell| writeln!(out, "{cell}"))?;
    }
    Ok(())
}
