//! Single walls scattered evenly, anywhere but on one winding way.

use super::{Canvas, Random, cells, way};
use crate::search::Observer;
use crate::{Bits, Grid, Result};

pub fn scatter(mut canvas: Canvas<impl Observer>, random: &mut Random, density: u8) -> Result<Grid> {
    let (rows, cols) = (canvas.rows, canvas.cols);
    let mut free = Bits::filled(rows, cols);
    for cell in way::winding(rows, cols, random) {
        free.set(cell, false);
    }
    // Odds of the walls left in the places left give exactly the number of walls asked for.
    let mut places = free.count();
    let mut walls = (((rows * cols) as u64 * u64::from(density) + 50) / 100) as usize;
    for cell in cells(rows, cols).filter(|&cell| free.get(cell)) {
        if random.below(places) < walls {
            canvas.set_open(cell, false);
            walls -= 1;
        }
        places -= 1;
        canvas.advance(1)?;
    }
    Ok(canvas.into_grid())
}
