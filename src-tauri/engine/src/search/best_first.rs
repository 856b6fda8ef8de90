//! The loop behind Dijkstra, A*, greedy search and JPS: always take the most promising cell.

use super::Path;
use super::cost::{Cost, DIAGONAL, STRAIGHT, length};
use super::labels::{Label, Labels};
use super::options::Options;
use super::order::Arrange;
use super::queue::Queue;
use super::ranking::Ranking;
use super::run::{Observer, Run, Side};
use crate::leg::Leg;
use crate::moves::Moves;
use crate::{Bits, Cell, Direction, Result};

/// Takes cells until a goal is among them. `expand` offers the successors of each.
#[inline(never)]
pub fn search<O: Observer>(
    mut tree: Tree,
    is_goal: impl Fn(Cell) -> bool,
    run: &mut Run<O>,
    expand: impl Fn(&mut Tree, Taken, &mut Run<O>),
) -> Result<Option<Path>> {
    while let Some(current) = tree.take() {
        if is_goal(current.cell) {
            run.arrive(current.cell);
            return Ok(Some(tree.path_to(current.cell)));
        }
        run.expand(current.cell)?;
        expand(&mut tree, current, run);
    }
    Ok(None)
}

/// How all but JPS expand a cell.
pub fn neighbours<O: Observer>(order: impl Arrange) -> impl Fn(&mut Tree, Taken, &mut Run<O>) {
    move |tree, current, run| tree.offer_neighbours(current, order, |next, _| run.offer(next))
}

/// Memory that one search leaves to the next.
#[derive(Default)]
pub struct Scratch {
    labels: Labels,
    frontier: Queue,
}

#[derive(Clone, Copy)]
pub struct Taken {
    pub cell: Cell,
    pub index: usize,
    pub label: Label,
    pub priority: Cost,
}

/// The cheapest known ways from one end of the maze.
pub struct Tree<'a> {
    pub leg: &'a Leg<'a>,
    open: &'a Bits,
    has_terrain: bool,
    /// What a move in each direction adds to a cell's index.
    index_steps: [isize; 8],
    side: Side,
    ranking: Ranking,
    labels: &'a mut Labels,
    frontier: &'a mut Queue,
}

impl<'a> Tree<'a> {
    /// Holds only its root, which is in the frontier.
    pub fn new(leg: &'a Leg<'a>, options: &Options, side: Side, scratch: &'a mut Scratch) -> Self {
        let ranking = Ranking::new(leg, options, side);
        let Scratch { labels, frontier } = scratch;
        let (open, has_terrain) = (leg.grid.open(), leg.grid.has_terrain());
        let index_steps = Direction::ALL.map(|direction| open.index_step(direction));
        labels.restart(open);
        frontier.restart(ranking.reach(), options.ties);
        let mut tree = Self { leg, open, has_terrain, index_steps, side, ranking, labels, frontier };
        tree.offer(side.root(leg), 0, Direction::Right);
        tree
    }

    /// The best cell of the frontier. Entries that a better offer has outdated are passed over.
    #[inline(always)]
    pub fn take(&mut self) -> Option<Taken> {
        loop {
            let (priority, cell) = self.frontier.pop()?;
            let index = self.index(cell);
            if let Some(label) = self.labels.close(index) {
                return Some(Taken { cell, index, label, priority });
            }
        }
    }

    pub fn cost_of(&self, cell: Cell) -> Option<Cost> {
        self.labels.get(self.index(cell)).map(Label::cost)
    }

    /// Notes a way to `cell`, if it is the cheapest so far.
    #[inline(always)]
    pub fn label(&mut self, cell: Cell, cost: Cost, arrived_by: Direction) -> bool {
        let index = self.index(cell);
        let is_better = self.labels.can_improve(index, cost);
        if is_better {
            self.labels.set(index, cost, arrived_by);
        }
        is_better
    }

    /// Notes a way to `cell` and puts it in the frontier, if the way is the cheapest so far.
    #[inline(always)]
    pub fn offer(&mut self, cell: Cell, cost: Cost, arrived_by: Direction) -> bool {
        let is_better = self.label(cell, cost, arrived_by);
        if is_better {
            self.frontier.push(self.ranking.priority(cell, cost), cell);
        }
        is_better
    }

    /// Offers each neighbour, and calls `improved` for those that took the offer.
    #[inline(always)]
    pub fn offer_neighbours(
        &mut self,
        current: Taken,
        order: impl Arrange,
        mut improved: impl FnMut(Cell, Cost),
    ) {
        let (cell, cost_so_far) = (current.cell, current.label.cost());
        let allowed = Moves::at(self.open, current.index, self.leg.diagonal);
        for direction in order.arrange(Moves(allowed.0 & self.improvable(current.index, cost_so_far).0)) {
            let next = cell.step(direction);
            let cost = cost_so_far + self.move_cost(cell, next, direction);
            let index = current.index.wrapping_add_signed(self.index_steps[direction as usize]);
            // Without terrain, `improvable` has already said so.
            if !self.has_terrain || self.labels.can_improve(index, cost) {
                self.labels.set(index, cost, direction);
                self.frontier.push(self.ranking.priority(next, cost), next);
                improved(next, cost);
            }
        }
    }

    /// The path from the root to `cell`. Between jump points, cells have no label of their own:
    /// there the way back goes straight on.
    pub fn path_to(&self, mut cell: Cell) -> Path {
        let mut index = self.index(cell);
        let mut label = self.labels.get(index).expect("the cell was reached");
        let most_steps = (label.cost() / STRAIGHT) as usize;
        let mut path = Vec::with_capacity(most_steps.min(1 << 16) + 1);
        path.push(cell);
        while label.cost() > 0 {
            let (mut cost, direction) = (label.cost(), label.arrived_by());
            let back = direction.opposite();
            label = loop {
                cost -= self.move_cost(cell.step(back), cell, direction);
                (cell, index) = (cell.step(back), index.wrapping_add_signed(self.index_steps[back as usize]));
                path.push(cell);
                if let Some(label) = self.labels.get(index).filter(|label| label.cost() == cost) {
                    break label;
                }
            };
        }
        path.reverse();
        path
    }

    /// The neighbours that a move over plain floor would improve. Most would not, and asking all
    /// eight at once spares the processor eight branches that it cannot predict.
    #[inline(always)]
    fn improvable(&self, index: usize, cost: Cost) -> Moves {
        let (left, pitch) = (index - 1, self.open.row_pitch());
        let costs = [cost + DIAGONAL, cost + STRAIGHT, cost + DIAGONAL];
        let [up_left, up, up_right] = self.labels.can_improve_three(left - pitch, costs);
        let [down_left, down, down_right] = self.labels.can_improve_three(left + pitch, costs);
        let [left, _, right] = self.labels.can_improve_three(left, [cost + STRAIGHT; 3]);
        let answers = [right, down, left, up, down_right, down_left, up_left, up_right];
        Moves(answers.iter().rev().fold(0, |bits, &answer| bits << 1 | u8::from(answer)))
    }

    /// A tree that grows from the end finds moves backwards, so it pays for the cell that it leaves.
    #[inline(always)]
    fn move_cost(&self, from: Cell, to: Cell, direction: Direction) -> Cost {
        if !self.has_terrain {
            return length(direction);
        }
        let entered = if self.side == Side::Start { to } else { from };
        length(direction) * Cost::from(self.leg.grid.cost(entered))
    }

    fn index(&self, cell: Cell) -> usize {
        self.open.index(cell)
    }
}
