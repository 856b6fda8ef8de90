//! Try every door in a random order, and open those between rooms that are not yet connected.

use super::sets::Sets;
use super::{Random, Rooms};
use crate::search::Observer;
use crate::{Cell, Direction, Result};

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    // A step for each of a room's two doors as it is shuffled in, and one for the room.
    rooms.canvas.steps = 3 * rooms.count();
    let mut connected = Sets::new(rooms.count());
    for door in shuffled_doors(rooms, random)? {
        let (room, next) = door.rooms();
        if connected.unite(rooms.index(room), rooms.index(next)) {
            rooms.join(room, next)?;
        } else {
            rooms.canvas.advance(0)?;
        }
    }
    Ok(())
}

/// A room, and in the lowest bit whether the door leads right or down. There can be 134 million.
struct Door(u32);

impl Door {
    fn new(room: Cell, direction: Direction) -> Self {
        Self(room.to_bits() << 1 | direction as u32)
    }

    fn rooms(&self) -> (Cell, Cell) {
        let room = Cell::from_bits(self.0 >> 1);
        (room, room.step(Direction::from_bits(self.0 as u8 & 1)))
    }
}

fn shuffled_doors(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<Vec<Door>> {
    let mut doors = Vec::with_capacity(2 * rooms.count());
    for room in rooms.all() {
        for direction in [Direction::Right, Direction::Down] {
            if rooms.contains(room.step(direction)) {
                let last = doors.len();
                doors.push(Door::new(room, direction));
                doors.swap(last, random.below(last + 1));
            }
        }
        rooms.canvas.advance(2)?;
    }
    Ok(doors)
}
