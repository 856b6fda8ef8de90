//! Homework as an A4 PDF: the exercise and then, from a new page, its key.

use std::collections::HashSet;

use bfs_maze_engine::draw::Frame;
use bfs_maze_engine::search::Report;
use bfs_maze_engine::watch::{Node, Recording};
use bfs_maze_engine::{Diagonal, FLOOR, Progress};

use super::board::Board;
use super::legend::{Entry, Legend, Look};
use super::rules::rules;
use super::table::Table;
use super::{symbols, words};
use crate::drawing::{self, Anchor, Area, Drawing, GREY, Lettering};
use crate::export::Fault;
use crate::{Language, Result};

/// With more, a cell would be under 4 mm wide.
pub const MOST_CELLS_A_SIDE: usize = 41;
/// Such a cell has room for three digits.
const MOST_STEPS: u32 = 999;

// In points.
const A4: (f32, f32) = (595.28, 841.89);
const BODY: Area = Area { left: 40.0, top: 40.0, width: 515.0, height: 755.0 };
const TEXT: f32 = 9.5;
const LINE: f32 = 14.5;
const LEGIBLE: f32 = 5.5;
const AXIS: f32 = 20.0;

pub fn pdf(
    recording: &Recording,
    diagonal: Diagonal,
    language: Language,
    progress: &Progress,
) -> Result<Vec<u8>> {
    if recording.last_step() > MOST_STEPS {
        return Err(Fault::TooManySteps { steps: recording.last_step(), most: MOST_STEPS }.into());
    }
    let report = recording.report().expect("a search has a report");
    let sheet = Sheet { recording, report, trace: recording.trace().collect(), diagonal, language };
    let mut pages = sheet.pages(false)?;
    pages.extend(sheet.pages(true)?);
    drawing::pdf(&pages, progress)
}

struct Sheet<'a> {
    recording: &'a Recording,
    report: Report,
    trace: Vec<Node>,
    diagonal: Diagonal,
    language: Language,
}

impl Sheet<'_> {
    fn pages(&self, is_key: bool) -> Result<Vec<Drawing>> {
        let language = self.language;
        let kind = if is_key { language.pick("Key", "答案") } else { language.pick("Worksheet", "练习") };
        let title = [kind, words::algorithm(self.report.algorithm, language)].join(language.pick(": ", "："));
        let new_page = || Drawing::white(A4.0, A4.1, language);

        let mut first = new_page();
        let top = self.heading(&mut first, &title, is_key);
        let top = self.grid(&mut first, top, is_key)? + LINE;
        let table = Table::new(&self.trace, is_key, language);
        let mut rows = table.draw(&mut first, Area { top, height: BODY.bottom() - top, ..BODY }, 0);
        let mut pages = vec![first];
        while rows < self.trace.len() {
            let mut page = new_page();
            rows += table.draw(&mut page, BODY, rows);
            pages.push(page);
        }
        let (count, small) = (pages.len(), Lettering::new(8.0, Anchor::Middle).coloured(GREY));
        for (index, page) in pages.iter_mut().enumerate() {
            page.text(
                (A4.0 / 2.0, BODY.bottom() + 18.0),
                &format!("{title} · {} / {count}", index + 1),
                small,
            );
        }
        Ok(pages)
    }

    /// The title, the task or its result, and the rules. Returns where they end.
    fn heading(&self, page: &mut Drawing, title: &str, is_key: bool) -> f32 {
        let (language, plain) = (self.language, Lettering::new(TEXT, Anchor::Start));
        let mut y = BODY.top + 8.0;
        page.text((BODY.left, y), title, Lettering::new(17.0, Anchor::Start).bold().fitting(title, 340.0));
        let lead = if is_key {
            words::verdict(&self.report, language)
                + language.pick(
                    ". A cell's number is the first step that takes it.",
                    "。格中数字是首次取出它的步数。",
                )
        } else {
            page.text(
                (BODY.left + 385.0, y),
                language.pick("Name", "姓名"),
                Lettering::new(TEXT, Anchor::End),
            );
            page.shade(
                &Area { left: BODY.left + 390.0, top: y + 5.0, width: 125.0, height: 0.5 }.into(),
                0.7,
            );
            language.pick(
                "Run the search by hand. Number the cells as they are taken, fill in the table, and draw the path.",
                "请手工执行搜索：按取出的顺序给格子编号，填写表格，并画出路径。",
            ).into()
        };
        y += 1.8 * LINE;
        page.text((BODY.left, y), &lead, plain.fitting(&lead, BODY.width));
        y += 1.5 * LINE;
        let indent = language.pick(102.0, 56.0);
        for (name, rule) in rules(self.recording, &self.report, self.diagonal, language) {
            page.text((BODY.left, y), name, plain.bold());
            for line in rule.lines() {
                page.text((BODY.left + indent, y), line, plain.fitting(line, BODY.width - indent));
                y += LINE;
            }
        }
        y
    }

    /// The board and its legend. Returns where they end.
    fn grid(&self, page: &mut Drawing, top: f32, is_key: bool) -> Result<f32> {
        let grid = self.recording.grid();
        // A small grid leaves room for the table, and a large one takes the page.
        let height = (grid.rows() as f32 * 22.0).clamp(280.0, 500.0);
        let room = Area { left: BODY.left + AXIS, top: top + AXIS, width: BODY.width - AXIS, height };
        let mut board = Board::new(grid, room, 44.0, LEGIBLE);
        board.area.left = room.left.max((A4.0 - board.area.width) / 2.0);

        let mut frame = Frame::of_grid(grid, board.view());
        // Paler terrain can be written on.
        frame.repaint(|_, paint| if paint > FLOOR { 1 + paint / 2 } else { paint });
        let mut entries = vec![Entry::Start, Entry::End, Entry::Wall];
        board.ground(page, &frame)?;
        board.lines(page, 0.6);
        board.axes(page, TEXT);
        if is_key {
            self.answer(page, &board);
            entries.extend(self.report.steps.map(|_| Entry::Path));
        } else {
            self.exercise(page, &board);
        }
        board.costs(page);
        let legend =
            Legend::new(entries, (BODY.left, board.area.bottom() + 12.0), BODY.width, TEXT, self.language);
        legend.draw(page, Look { has_numbers: board.is_roomy(), has_dots: false });
        Ok(legend.bottom)
    }

    fn exercise(&self, page: &mut Drawing, board: &Board) {
        let ends = self.recording.ends();
        board.ends(page, ends);
        // With no room in a corner, a cost takes the middle.
        for (cell, cost) in board.terrain().filter(|(cell, _)| !board.is_roomy() && !ends.contains(cell)) {
            page.text(
                board.centre(cell),
                &cost.to_string(),
                Lettering::new(board.cell * 0.55, Anchor::Middle),
            );
        }
    }

    fn answer(&self, page: &mut Drawing, board: &Board) {
        let ends = self.recording.ends();
        let path = board.points(self.recording.line(self.recording.last_step()));
        let mut filled = HashSet::new();
        if board.is_roomy() {
            symbols::arrows(page, &path, board.cell);
            for (cell, icon) in ends.into_iter().zip(symbols::ENDS) {
                symbols::end(page, icon, Area::square(board.square(cell).at(0.2, 0.2), board.cell * 0.32));
            }
        } else {
            symbols::band(page, &path, board.cell);
            board.ends(page, ends);
            filled.extend(ends);
        }
        let lettering = Lettering::new((board.cell * 0.34).max(7.0), Anchor::Middle);
        for (step, node) in (1_u32..).zip(&self.trace).filter(|(_, node)| filled.insert(node.cell)) {
            let number = step.to_string();
            page.text(board.centre(node.cell), &number, lettering.fitting(&number, board.cell * 0.88));
        }
    }
}
