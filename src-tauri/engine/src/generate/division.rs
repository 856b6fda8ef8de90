//! Split an open chamber by a wall with one door, then split both halves: long straight walls.

use super::{Random, Rooms};
use crate::search::run::Observer;
use crate::{Cell, Result};

pub fn divide(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    // A chamber is its top left and bottom right rooms.
    let mut chambers = vec![(Cell::new(0, 0), Cell::new(rooms.rows - 1, rooms.cols - 1))];
    while let Some((first, last)) = chambers.pop() {
        let (height, width) = (last.row() - first.row() + 1, last.col() - first.col() + 1);
        if height == 1 || width == 1 {
            rooms.draft.advance(height * width)?;
            continue;
        }
        // An upright wall is a level one with rows and columns swapped.
        let upright = width > height || (width == height && random.coin());
        let turn = |cell: Cell| if upright { cell.transposed() } else { cell };
        let (from, to) = (turn(first), turn(last));
        let row = from.row() + random.below(to.row() - from.row());
        let door = Cell::new(row, from.col() + random.below(to.col() - from.col() + 1));
        let (above, below) = (Cell::new(row, to.col()), Cell::new(row + 1, from.col()));

        let [top_right, bottom_left, door] = [above, below, door].map(|room| turn(rooms.place(turn(room))));
        for col in (bottom_left.col()..=top_right.col()).filter(|&col| col != door.col()) {
            for row in top_right.row() + 1..bottom_left.row() {
                rooms.draft.set_open(turn(Cell::new(row, col)), false);
            }
        }
        chambers.extend([(turn(below), last), (first, turn(above))]);
    }
    Ok(())
}
