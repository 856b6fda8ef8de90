//! The state of a recording after one step, as a picture.

use super::recording::{Recording, Subject};
use super::times::Times;
use crate::draw::palette::{self, CURRENT, DISTANCE, DISTANCE_SHADES, FRONTIER, JUMP, VISITED};
use crate::draw::{Frame, Viewport};
use crate::search::{Algorithm, Order};
use crate::{Bits, Cell, WALL};

impl Recording {
    /// The viewport must [fit](Viewport::fits) the maze.
    pub fn frame(&self, step: u32, view: Viewport) -> Frame {
        let mut frame = Frame::of_grid(&self.grid, view);
        self.paint(&mut frame, step);
        frame
    }

    /// Paints over a frame [of the maze's grid](Frame::of_grid).
    pub fn paint(&self, frame: &mut Frame, step: u32) {
        self.paint_cells(frame, step);
        if self.algorithm().is_some() {
            frame.paint_path(&self.line_bits(step));
            self.paint_current(frame, step);
        }
    }

    /// [Paints](Self::paint) all but the [line](Self::line).
    pub fn paint_cells(&self, frame: &mut Frame, step: u32) {
        let (step, view) = (step.min(self.last_step()), frame.view);
        match self.subject {
            Subject::Search(options) if options.algorithm == Algorithm::IdaStar => {
                self.paint_round(frame, step);
            }
            Subject::Search(_) => self.paint_search(frame, step),
            Subject::Generator { blank } => frame.repaint(|cell, paint| {
                let set_at = self.taken_near(&self.sides[0].1, cell, view.is_coarse());
                if set_at.is_some_and(|set_at| set_at > step) { blank } else { paint }
            }),
        }
        self.paint_current(frame, step);
    }

    fn paint_current(&self, frame: &mut Frame, step: u32) {
        if let Some((_, current)) = self.taken(step).filter(|_| step < self.last_step()) {
            frame.paint_cell(current, 3, CURRENT);
        }
    }

    /// Colours each cell by its cost, for a recording [of distances](Self::of_distances).
    pub fn paint_distances(&self, frame: &mut Frame) {
        // Cells were taken in order of cost, so each shade begins at some step.
        let farthest = self.costs.last().copied().unwrap_or_default();
        let first_step_of = |shade: u8| {
            let cheaper = self
                .costs
                .partition_point(|&cost| cost <= farthest / u64::from(DISTANCE_SHADES) * u64::from(shade));
            self.cost_steps.get(cheaper).copied().unwrap_or(u32::MAX)
        };
        let first_steps: Vec<u32> = (1..DISTANCE_SHADES).map(first_step_of).collect();
        let is_coarse = frame.view.is_coarse();
        frame.repaint(|cell, paint| match self.taken_near(&self.sides[0].1, cell, is_coarse) {
            Some(step) if paint != WALL => {
                DISTANCE + first_steps.partition_point(|&first| first <= step) as u8
            }
            _ => paint,
        });
    }

    fn paint_search(&self, frame: &mut Frame, step: u32) {
        let is_coarse = frame.view.is_coarse();
        for (side, times) in &self.sides {
            frame.repaint(|cell, paint| match self.taken_near(times, cell, is_coarse) {
                Some(taken) if taken <= step => palette::tinted(paint, VISITED[*side as usize]),
                _ => paint,
            });
        }
        if self.algorithm() == Some(Algorithm::Jps) {
            self.paint_jumps(frame, step);
        }
        for (side, times) in self.sides.iter().filter(|_| self.order() != Some(Order::None)) {
            self.paint_frontier(frame, times, step, FRONTIER[*side as usize]);
        }
    }

    /// Each round begins on a clean board.
    fn paint_round(&self, frame: &mut Frame, step: u32) {
        for cell in self.taken_in_round(step) {
            frame.paint_cell(cell, 0, palette::tinted(self.grid.cost(cell), VISITED[0]));
        }
    }

    /// Cell by cell, so that a thin frontier is never lost. A vast one is sampled instead.
    fn paint_frontier(&self, frame: &mut Frame, times: &Times, step: u32, colour: u8) {
        if times.waiting_count(step) < frame.paints.len() / 4 {
            times.waiting(step).for_each(|number| frame.paint_cell(self.cell(number), 0, colour));
        } else {
            frame.repaint(
                |cell, paint| if times.is_waiting(self.number(cell), step) { colour } else { paint },
            );
        }
    }

    /// The ground that this step jumped over.
    fn paint_jumps(&self, frame: &mut Frame, step: u32) {
        let (Some((_, current)), times) = (self.taken(step), &self.sides[0].1) else { return };
        let is_new = |&number: &usize| times.offer_at(number, step).is_some_and(|offer| offer.step() == step);
        for number in times.waiting(step).filter(is_new) {
            self.route(current, self.cell(number)).for_each(|(_, cell)| frame.paint_cell(cell, 0, JUMP));
        }
    }

    fn line_bits(&self, step: u32) -> Bits {
        let mut cells = Bits::new(self.grid.rows(), self.grid.cols());
        self.along_line(step, |cell| cells.set(cell, true));
        cells
    }

    /// When a cell was taken. A pixel's middle cell may be a wall, so in a coarse view three neighbours
    /// count too.
    fn taken_near(&self, times: &Times, cell: Cell, is_coarse: bool) -> Option<u32> {
        let (grid, number) = (&self.grid, self.number(cell));
        let right = usize::from(is_coarse && cell.col() + 1 < grid.cols());
        let down = if is_coarse && cell.row() + 1 < grid.rows() { grid.cols() } else { 0 };
        times.first_taken([number, number + right, number + down, number + down + right])
    }
}
