//! Dig on at random, and back up when stuck: long winding passages with few dead ends.

use super::{Random, Rooms};
use crate::Result;
use crate::search::run::Observer;

pub fn carve(rooms: &mut Rooms<impl Observer>, random: &mut Random) -> Result<()> {
    let mut trail = vec![rooms.any(random)];
    while let Some(&room) = trail.last() {
        if let Some(next) = random.neighbour(room, |next| rooms.is_solid(next)) {
            rooms.join(room, next)?;
            trail.push(next);
        } else {
            trail.pop();
            rooms.draft.advance(0)?;
        }
    }
    Ok(())
}
