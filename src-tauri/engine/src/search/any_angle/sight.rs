//! Where a taut line can go next. Light spreads from an eye row by row, and walls cut it into narrower cones.

use std::ops::Range;

use super::geometry::{Cone, Point};
use super::walls::Walls;
use crate::Bits;

/// Light that is about to enter a row.
struct Beam {
    cone: Cone,
    /// How far the near side of the row is from the eye.
    depth: i32,
    /// The cells that it falls on.
    cols: Range<i32>,
}

pub struct Sight<'a> {
    walls: Walls<'a>,
    goal: Point,
    beams: Vec<Beam>,
    seen: Vec<Point>,
}

impl<'a> Sight<'a> {
    pub fn new(open: &'a Bits, goal: Point) -> Self {
        Self { walls: Walls { open }, goal, beams: Vec::new(), seen: Vec::new() }
    }

    /// The goal if it is in sight of a cell's centre, and the corners in sight that a line can bend round.
    pub fn all_round(&mut self, centre: Point) -> &[Point] {
        self.seen.clear();
        self.shine(centre, Cone::HALF_PLANE, 1);
        self.shine(centre, Cone::HALF_PLANE, -1);
        &self.seen
    }

    /// The same for a line that has come to a corner: it goes on somewhere between straight ahead and along
    /// the wall's far side.
    pub fn round_corner(&mut self, from: Point, corner: Point) -> &[Point] {
        self.seen.clear();
        let (ahead, wall) = (corner - from, self.walls.wall_at(corner));
        let is_upright = ahead.y * wall.y > ahead.x * wall.x;
        let side = if is_upright { Point { x: 0, ..wall } } else { Point { y: 0, ..wall } };
        self.seen.extend(self.walls.next_corner(corner, side));
        if ahead.cross(side) != 0 {
            self.shine(corner, Cone::between(ahead, side), (ahead + side).y.signum());
            if ahead.y == 0 {
                // Level light never enters a row.
                self.seen.extend(self.walls.next_corner(corner, Point { y: 0, x: ahead.x.signum() }));
            }
        }
        &self.seen
    }

    /// `down` is 1, or -1 to look up.
    fn shine(&mut self, eye: Point, cone: Cone, down: i32) {
        let (walls, to_goal) = (self.walls, self.goal - eye);
        self.beams.push(Beam { cone, depth: 0, cols: (eye.x - 1) >> 1..eye.x / 2 + 1 });
        while let Some(Beam { cone, depth, mut cols }) = self.beams.pop() {
            // From a centre, the first row is only half as deep.
            let far = depth + 2 - (eye.y + depth) % 2;
            let far_y = eye.y + down * far;
            let row = (far_y - down) >> 1;
            while let Some(run) = walls.run(row, cols.clone()) {
                cols.start = run.end;
                let gap = 2 * run.start - eye.x..2 * run.end - eye.x;
                let entering = cone.through(&gap, depth);
                let holds_goal = row == self.goal.y / 2 && gap.contains(&to_goal.x);
                if holds_goal && entering.contains(Point { y: to_goal.y.abs(), ..to_goal }) {
                    self.seen.push(self.goal);
                }
                self.leave_row(eye, entering.through(&gap, far), far_y);
            }
        }
    }

    /// Notes the corners on the far side of a row, at height `y`, and sends the light on.
    fn leave_row(&mut self, eye: Point, cone: Cone, y: i32) {
        if cone.spread() < 0 {
            return;
        }
        let (walls, depth) = (self.walls, (y - eye.y).abs());
        let [left, right] = cone.span(depth).map(|side| eye.x + side);
        let cols = left / 2..(right + 1) / 2;
        walls.corners(y, cols.start, cols.end, |corner| {
            let (ray, wall) = (corner - eye, walls.wall_at(corner));
            let is_head_on = ray.y * wall.y > 0 && ray.x * wall.x > 0;
            if !is_head_on && cone.contains(Point { y: depth, ..ray }) {
                self.seen.push(corner);
            }
        });
        // A single ray ends here. Either it has met a corner, which will look straight ahead in its turn, or
        // it would slip between two walls that touch.
        if cone.spread() > 0 {
            self.beams.push(Beam { cone, depth, cols });
        }
    }
}
