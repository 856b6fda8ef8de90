//! The shortest line between two cells, at any angle.
//!
//! Such a line is like a string pulled taut: it bends only at the corners of walls, and only towards the
//! wall. So this is A* over corners, and the neighbours of a corner are those that it sees round the bend.

mod geometry;
mod sight;
mod walls;

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{BinaryHeap, HashMap};

use crate::{Cell, Grid, Progress, Query, Result};
use geometry::Point;
use sight::Sight;

/// Straight stretches from the centre of one cell to that of another.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// The ends and each bend, as row and column. A centre is whole, so a bend ends in .5.
    pub points: Vec<[f64; 2]>,
    /// In cells.
    pub length: f64,
    /// The corners that the search looked round.
    pub expanded: usize,
}

/// The shortest line, or nothing if there is none. It may touch a wall, but not enter one, nor pass between
/// two that touch. Terrain counts as floor.
///
/// Refuses an end that is outside `grid` or on a wall.
pub fn shortest(grid: &Grid, from: Cell, to: Cell, progress: &Progress) -> Result<Option<Line>> {
    Query::new(from, to).check(grid)?;
    let (start, goal) = (Point::centre(from), Point::centre(to));
    let mut sight = Sight::new(grid.open(), goal);
    let mut tree = Tree { goal, labels: HashMap::new(), frontier: BinaryHeap::new() };
    tree.offer(start, start, 0.0);
    let (mut expanded, whole_way, mut nearest) = (0, start.distance(goal), f64::INFINITY);
    while let Some((point, Label { parent, length, .. })) = tree.take() {
        nearest = nearest.min(point.distance(goal));
        progress.report((whole_way - nearest) as usize, whole_way as usize)?;
        if point == goal {
            return Ok(Some(line_through(&tree.bends(), expanded)));
        }
        expanded += 1;
        let seen = if point == start { sight.all_round(start) } else { sight.round_corner(parent, point) };
        for &next in seen {
            tree.offer(next, point, length + point.distance(next));
        }
    }
    Ok(None)
}

fn line_through(points: &[Point], expanded: usize) -> Line {
    let length = points.windows(2).fold(0.0, |sum, pair| sum + pair[0].distance(pair[1]));
    Line { points: points.iter().map(|point| point.in_cells()).collect(), length, expanded }
}

/// The shortest known line to a point. The start is its own parent.
#[derive(Clone, Copy)]
struct Label {
    parent: Point,
    length: f64,
    is_taken: bool,
}

struct Tree {
    goal: Point,
    labels: HashMap<Point, Label>,
    /// By the bits of the estimated length, which sort as positive numbers do.
    frontier: BinaryHeap<Reverse<(u64, Point)>>,
}

impl Tree {
    /// Notes a line to `point`, if it is the shortest so far.
    fn offer(&mut self, point: Point, parent: Point, length: f64) {
        match self.labels.entry(point) {
            Entry::Occupied(known) if known.get().is_taken || known.get().length <= length => {}
            entry => {
                entry.insert_entry(Label { parent, length, is_taken: false });
                self.frontier.push(Reverse(((length + point.distance(self.goal)).to_bits(), point)));
            }
        }
    }

    /// The best point of the frontier. Entries that a better offer has outdated are passed over.
    fn take(&mut self) -> Option<(Point, Label)> {
        loop {
            let Reverse((_, point)) = self.frontier.pop()?;
            let label = self.labels.get_mut(&point).expect("the point was offered");
            if !std::mem::replace(&mut label.is_taken, true) {
                return Some((point, *label));
            }
        }
    }

    /// From the start to the goal, without the corners that the line only brushes past.
    fn bends(&self) -> Vec<Point> {
        let parent = |point: &Point| Some(self.labels[point].parent).filter(|parent| parent != point);
        let mut bends: Vec<Point> = Vec::new();
        for point in std::iter::successors(Some(self.goal), parent) {
            if matches!(bends[..], [.., before, last] if (last - before).cross(point - last) == 0) {
                bends.pop();
            }
            bends.push(point);
        }
        bends.reverse();
        bends
    }
}
