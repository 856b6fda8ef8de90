//! Try every door in a random order, and open those between rooms that are not yet connected.

use super::{Random, Rooms};
use crate::Sets;
use crate::search::run::Observer;
use crate::{Cell, Direction, Result};

const PILES: usize = 64;

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    // A step to deal a room's two doors, and a step to try each.
    rooms.draft.steps = 3 * rooms.count();
    let mut connected = Sets::new(rooms.count());
    for door in shuffled_doors(rooms, random)?.into_iter().flatten() {
        let (room, next) = door.rooms();
        if connected.unite(rooms.index(room), rooms.index(next)) {
            rooms.join(room, next)?;
        } else {
            rooms.draft.advance(1)?;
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

/// Deals the doors into random piles, each in reading order. A full shuffle makes the same kind of
/// maze, but then every door of a large grid has to wait for memory.
fn shuffled_doors(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<[Vec<Door>; PILES]> {
    let mut piles = [const { Vec::new() }; PILES];
    for room in rooms.all() {
        for direction in [Direction::Right, Direction::Down] {
            if rooms.contains(room.step(direction)) {
                piles[random.below(PILES)].push(Door::new(room, direction));
            }
        }
        rooms.draft.advance(1)?;
    }
    Ok(piles)
}
