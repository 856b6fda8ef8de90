//! Wander from a room until the maze is met, then carve that walk without its loops. Every tree of
//! rooms is as likely as any other.

use super::{Random, Rooms, cells};
use crate::search::run::Observer;
use crate::{Cell, Direction, Result};

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    // Wandering along a strip takes the square of its length, so a long one is opened to the walks a
    // stretch at a time. That gives up the perfect fairness, on such strips alone.
    let stretch = (8 * rooms.rows.min(rooms.cols)).max(64);
    let (rows, cols) = (rooms.rows.min(stretch), rooms.cols.min(stretch));
    rooms.carve(Cell::new(rows / 2, cols / 2));

    // A walk keeps only its last way out of each room, which is what forgets the loops.
    let mut way_out = vec![Direction::Right; rooms.count()];
    for part in cells(rooms.rows.div_ceil(rows), rooms.cols.div_ceil(cols)) {
        let (top, left) = (part.row() * rows, part.col() * cols);
        let (bottom, right) = (rooms.rows.min(top + rows), rooms.cols.min(left + cols));
        for first in cells(bottom - top, right - left).map(|room| room.shifted(top as i32, left as i32)) {
            let mut room = first;
            while !rooms.is_carved(room) {
                let direction = Direction::STRAIGHT[random.below(4)];
                way_out[rooms.index(room)] = direction;
                let next = room.step(direction);
                if next.row() < bottom && next.col() < right {
                    room = next;
                }
                rooms.draft.advance(0)?;
            }
            let met = room;
            room = first;
            while room != met {
                let next = room.step(way_out[rooms.index(room)]);
                rooms.join(room, next)?;
                room = next;
            }
        }
    }
    Ok(())
}
