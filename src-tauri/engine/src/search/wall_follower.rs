//! The right-hand rule: keep one hand on the wall, and walk.

use super::Path;
use super::came_from::CameFrom;
use super::run::{Observer, Run};
use crate::leg::Leg;
use crate::moves::Moves;
use crate::{Direction, Result};

/// A change of heading, as quarter turns clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "workbench", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "camelCase"))]
pub enum Turn {
    Ahead,
    Right,
    Back,
    Left,
}

impl Turn {
    fn of(self, heading: Direction) -> Direction {
        Direction::from_bits((heading as u8 + self as u8) % 4)
    }
}

const ALONG_A_WALL: [Turn; 4] = [Turn::Right, Turn::Ahead, Turn::Left, Turn::Back];
/// In the open, turning right would go round in a circle. It goes ahead until it meets a wall.
const IN_THE_OPEN: [Turn; 4] = [Turn::Ahead, Turn::Left, Turn::Back, Turn::Right];

/// Finds some path: its walk, without the loops. Nothing means only that this wall does not lead to the end.
pub fn search(leg: &Leg, run: &mut Run<impl Observer>) -> Result<Option<Path>> {
    let has_wall_on_right = |&heading: &Direction| !leg.moves(leg.start).contains(Turn::Right.of(heading));
    let along_wall = Direction::STRAIGHT.into_iter().find(has_wall_on_right);
    let (mut heading, mut touches_wall) = (along_wall.unwrap_or(Direction::Right), along_wall.is_some());
    let mut came_from = CameFrom::new(leg.grid, leg.start);
    let (mut current, mut first_move) = (leg.start, None);

    while current != leg.end {
        run.expand(current)?;
        let moves = leg.moves(current);
        let turns = if touches_wall { ALONG_A_WALL } else { IN_THE_OPEN };
        let way_on = |turn: Turn| Some((turn, way_out(&moves, turn.of(heading))?));
        let Some((turn, direction)) = turns.into_iter().find_map(way_on) else { return Ok(None) };

        // Every wall is a closed ring, so the first move along it comes round again.
        touches_wall |= direction != heading;
        if first_move == Some((current, direction)) {
            return Ok(None);
        }
        if touches_wall {
            first_move.get_or_insert((current, direction));
        }

        (current, heading) = (current.step(direction), turn.of(heading));
        run.observer.turned(turn);
        if !came_from.contains(current) {
            came_from.insert(current, direction);
            run.offer(current);
        }
    }
    run.arrive(current);
    Ok(Some(came_from.path_to(current)))
}

/// The move towards `side`. Failing that, where the rules allow, the squeeze between its wall and the next.
fn way_out(moves: &Moves, side: Direction) -> Option<Direction> {
    if moves.contains(side) {
        return Some(side);
    }
    let next_side = Turn::Left.of(side);
    // Diagonal 4 + n lies between the straight directions n and n + 1.
    let between = Direction::from_bits(4 + next_side as u8);
    (moves.contains(between) && !moves.contains(next_side)).then_some(between)
}
