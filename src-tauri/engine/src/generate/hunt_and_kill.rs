//! Dig on at random; when stuck, hunt for the first solid room and go on from there.

use super::{Random, Rooms};
use crate::Result;
use crate::search::run::Observer;

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    // All rooms before the hunt's are carved. So it never looks back, and always has one to join.
    for mut room in rooms.all() {
        if rooms.is_carved(room) {
            continue;
        }
        if let Some(carved) = random.neighbour(room, |next| rooms.is_carved(next)) {
            rooms.join(carved, room)?;
        }
        while let Some(next) = random.neighbour(room, |next| rooms.is_solid(next)) {
            rooms.join(room, next)?;
            room = next;
        }
    }
    Ok(())
}
