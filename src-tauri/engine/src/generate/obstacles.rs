//! Single walls scattered evenly, anywhere but on one winding way.

use super::{Draft, Random, cells, way};
use crate::search::run::Observer;
use crate::{Bits, Grid, Result};

pub fn scatter(mut draft: Draft<impl Observer>, random: &mut Random, density: u8) -> Result<Grid> {
    let (rows, cols) = (draft.rows, draft.cols);
    let mut free = Bits::filled(rows, cols);
    for cell in way::winding(rows, cols, random) {
        free.set(cell, false);
    }
    // Odds of the walls left in the places left give exactly the number of walls asked for.
    let mut places = free.count();
    let mut walls = (((rows * cols) as u64 * u64::from(density) + 50) / 100) as usize;
    for cell in cells(rows, cols).filter(|&cell| free.get(cell)) {
        if random.below(places) < walls {
            draft.set_open(cell, false);
            walls -= 1;
        }
        places -= 1;
        draft.advance(1)?;
    }
    Ok(draft.into_grid())
}
