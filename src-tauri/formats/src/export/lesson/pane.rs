//! One recording's part of a slide.

use bfs_maze_engine::draw::Frame;
use bfs_maze_engine::draw::palette::{CURRENT, MIXED, MIXED_SHADES, PATH_OUTLINE, VISITED};
use bfs_maze_engine::search::{Algorithm, Order};
use bfs_maze_engine::watch::{Node, Recording};
use bfs_maze_engine::{Bits, Cell, Diagonal};

use super::board::Board;
use super::legend::Look;
use super::slide::Format;
use super::{symbols, words};
use crate::Language;
use crate::drawing::{Anchor, Area, Drawing, GREY, Lettering};
use crate::export::trace::rounded;

// In ems: the room beside the board for its axis, the room above it, and the least width for the title.
const BESIDE: f32 = 3.0;
const ABOVE: f32 = 6.0;
const NARROWEST: f32 = 28.0;
/// Through tiny cells, a longer path is too slow to draw as a line, and too dense to follow.
const LONGEST_LINE: usize = 10_000;

pub struct Pane<'a> {
    pub board: Board<'a>,
    recording: &'a Recording,
    grid_frame: Frame,
    title: String,
    /// The room that it takes.
    pub area: Area,
    pub look: Look,
    em: f32,
    language: Language,
}

/// What a pane shows at one step.
pub struct View {
    step: u32,
    pub frame: Frame,
    /// Empty where it is painted into the frame.
    line: Vec<Cell>,
}

impl<'a> Pane<'a> {
    pub fn new(
        recording: &'a Recording,
        room: Area,
        diagonal: Diagonal,
        format: Format,
        language: Language,
    ) -> Self {
        let (grid, em) = (recording.grid(), format.em);
        let (left, width) = (room.left + BESIDE * em, room.width - BESIDE * em);
        let inside = Area { left, top: ABOVE * em, width, height: room.height - ABOVE * em };
        let board = Board::new(grid, inside, 5.0 * em, (em * 0.45).max(10.0));
        let width = (BESIDE * em + board.area.width).max(NARROWEST * em);
        let area = Area { width, height: board.area.bottom(), ..room };
        let title = match recording.report() {
            Some(report) => words::title(&report, diagonal, language),
            None => language.pick("Making a maze", "生成迷宫").into(),
        };
        // A generator has no costs, and nor has a dead end that is filled.
        let has_costs = recording.report().is_some_and(|it| it.algorithm != Algorithm::DeadEndFilling);
        let has_numbers = format.has_numbers && has_costs && board.cell >= 1.7 * board.legible;
        // In grey, light terrain has the shade of a visited cell.
        let look = Look { has_numbers, has_dots: !has_numbers && grid.has_terrain() && board.is_detailed() };
        let grid_frame = Frame::of_grid(grid, board.view());
        Self { board, recording, grid_frame, title, area, look, em, language }
    }

    pub fn view(&self, step: u32) -> View {
        let step = step.min(self.recording.last_step());
        let (mut frame, mut line) = (self.grid_frame.clone(), self.recording.line(step));
        self.recording.paint_cells(&mut frame, step);
        if frame.view.is_coarse() {
            frame.repaint(|_, paint| with_contrast(paint));
        }
        if !self.board.is_detailed() && line.len() > LONGEST_LINE {
            let mut cells = Bits::new(self.board.grid.rows(), self.board.grid.cols());
            line.drain(..).for_each(|cell| cells.set(cell, true));
            // Only the thinnest paths get an outline, and yellow alone is lost in grey.
            if frame.view.cols.is_fine() {
                frame.paint_path(&cells);
            } else {
                frame.paint_marks(&cells, PATH_OUTLINE);
            }
        }
        View { step, frame, line }
    }

    /// All that lies on top and is the same at every step.
    pub fn draw_constants(&self, drawing: &mut Drawing) {
        let Self { board, recording, title, area, em, .. } = self;
        let lettering = Lettering::new(em * 1.35, Anchor::Start).bold().fitting(title, area.width);
        drawing.text((area.left, em * 1.6), title, lettering);
        board.axes(drawing, em * 0.85);
        if recording.report().is_some() {
            board.costs(drawing);
            board.ends(drawing, recording.ends());
        }
    }

    /// All that lies over the colours and changes from step to step.
    pub fn draw_step(&self, drawing: &mut Drawing, View { step, frame, line }: View) {
        let (board, last) = (&self.board, self.recording.last_step());
        if board.is_detailed() {
            for (cell, &paint) in frame.view.cells().zip(&frame.paints).filter(|&(_, &it)| it != CURRENT) {
                symbols::state(drawing, paint, board.square(cell), self.look.has_dots);
            }
        }
        let draw_line = if self.look.has_numbers { symbols::arrows } else { symbols::line };
        draw_line(drawing, &board.points(line), board.cell);
        if let Some((_, cell)) = self.recording.taken(step).filter(|_| step < last) {
            symbols::state(drawing, CURRENT, Area::square(board.centre(cell), board.cell.max(12.0)), false);
        }
        if self.look.has_numbers {
            self.draw_numbers(drawing, &frame, step);
        }
        let verdict = self.recording.report().filter(|_| step == last);
        let verdict = verdict.map(|report| format!(" · {}", words::verdict(&report, self.language)));
        let caption = words::step(step, last, self.language) + &verdict.unwrap_or_default();
        let lettering = Lettering::new(self.em, Anchor::Start).fitting(&caption, self.area.width);
        drawing.text((self.area.left, self.em * 3.3), &caption, lettering);
    }

    /// The number that ranks each cell and, if there is room, the g and h that make up an f.
    fn draw_numbers(&self, drawing: &mut Drawing, frame: &Frame, step: u32) {
        let (board, nodes) = (&self.board, self.recording.nodes(step, &frame.view));
        let terms = |node: &Node| node.f.and(node.h).filter(|_| board.is_roomy()).map(|h| [node.g, h]);
        for node in nodes.iter().filter(|node| !self.recording.ends().contains(&node.cell)) {
            let ink = symbols::ink_on(frame.paints[node.cell.row() * frame.width() + node.cell.col()]);
            let mut write = |value: f64, (across, down), size: f32, room: f32| {
                let text = words::figure(if board.is_roomy() { value } else { rounded(value, 1) });
                let lettering =
                    Lettering::new((size * board.cell).max(board.legible), Anchor::Middle).coloured(ink);
                drawing.text(
                    board.square(node.cell).at(across, down),
                    &text,
                    lettering.fitting(&text, room * board.cell),
                );
            };
            write(node.priority(), (0.5, 0.5), if board.is_roomy() { 0.3 } else { 0.44 }, 0.76);
            if let Some([g, h]) = terms(node) {
                write(g, (0.28, 0.76), 0.18, 0.34);
                write(h, (0.72, 0.76), 0.18, 0.34);
            }
        }
        let (english, chinese) = match nodes.first() {
            Some(node) if terms(node).is_some() => ("Numbers: f, above g and h", "数字：上为 f，下为 g 和 h"),
            Some(Node { f: Some(_), .. }) => ("Numbers: f, the priority", "数字：优先值 f"),
            Some(Node { h: Some(_), .. }) => ("Numbers: h, the estimate", "数字：估计值 h"),
            _ if self.recording.order() == Some(Order::Priority) => {
                ("Numbers: g, the cost so far", "数字：已知代价 g")
            }
            _ => ("Numbers: g, the moves so far", "数字：已走步数 g"),
        };
        let lettering = Lettering::new(self.em * 0.8, Anchor::Start).coloured(GREY);
        drawing.text(
            (board.area.left, board.area.bottom() + self.em),
            self.language.pick(english, chinese),
            lettering,
        );
    }
}

/// Pixels that mix walls and floor are about as grey once visited as before, so this draws the two apart.
fn with_contrast(paint: u8) -> u8 {
    let shade = paint % MIXED_SHADES;
    match paint - shade {
        MIXED => MIXED + MIXED_SHADES.midpoint(shade),
        first if VISITED.contains(&first) => first + (shade * 3 / 2).min(MIXED_SHADES - 1),
        _ => paint,
    }
}
