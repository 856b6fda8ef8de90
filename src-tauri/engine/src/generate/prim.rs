//! Grow from one room by adding any room that touches the maze: many short dead ends.

use super::{Random, Rooms};
use crate::search::run::Observer;
use crate::{Bits, Direction, Result};

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    let first = rooms.any(random);
    let mut frontier = vec![first];
    let mut unseen = Bits::filled(rooms.rows, rooms.cols);
    unseen.set(first, false);
    rooms.carve(first);
    while !frontier.is_empty() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        if let Some(carved) = random.neighbour(room, |next| rooms.is_carved(next)) {
            rooms.join(carved, room)?;
        }
        for next in Direction::STRAIGHT.map(|direction| room.step(direction)) {
            if unseen.get(next) {
                unseen.set(next, false);
                frontier.push(next);
            }
        }
    }
    Ok(())
}
