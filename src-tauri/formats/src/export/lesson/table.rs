//! The table of steps on paper, in two blocks side by side.

use std::ops::Range;

use bfs_maze_engine::watch::Node;

use super::words::{figure, place};
use crate::Language;
use crate::drawing::{Anchor, Area, Drawing, Lettering};

const GAP: f32 = 16.0;
const TEXT: f32 = 8.5;

struct Column {
    heading: &'static str,
    /// Its width, compared with the others'.
    share: f32,
    entry: fn(&Node) -> Option<String>,
}

pub struct Table<'a> {
    columns: Vec<Column>,
    step_heading: &'static str,
    /// Nothing for a table to fill in.
    answers: Option<&'a [Node]>,
    row_height: f32,
}

impl<'a> Table<'a> {
    /// It has an h and an f only if the search does.
    pub fn new(trace: &'a [Node], is_filled: bool, language: Language) -> Self {
        let column = |heading, share, entry| Column { heading, share, entry };
        let mut columns = vec![
            column(language.pick("Cell", "格子"), 1.5, |node| Some(place(node.cell))),
            column("g", 1.0, |node| Some(figure(node.g))),
            column("h", 1.0, |node| node.h.map(figure)),
            column("f", 1.0, |node| node.f.map(figure)),
            column(language.pick("Parent", "父格"), 1.5, |node| {
                Some(node.parent.map_or("–".into(), place))
            }),
        ];
        columns.retain(|column| trace.iter().any(|node| (column.entry)(node).is_some()));
        let row_height = if is_filled { 14.0 } else { 21.0 };
        Self {
            columns,
            step_heading: language.pick("Step", "步"),
            answers: is_filled.then_some(trace),
            row_height,
        }
    }

    /// Draws the rows from `first` that fit, and returns how many that is. An empty table fills all the room,
    /// so that its length does not give the answer away.
    pub fn draw(&self, page: &mut Drawing, room: Area, first: usize) -> usize {
        let fitting = 2 * ((room.height / self.row_height) as usize).saturating_sub(1);
        let count = self.answers.map_or(fitting, |answers| fitting.min(answers.len() - first));
        let (middle, width) = (first + count.div_ceil(2), (room.width - GAP) / 2.0);
        for (left, rows) in [(room.left, first..middle), (room.left + width + GAP, middle..first + count)] {
            if !rows.is_empty() {
                let height = (rows.len() + 1) as f32 * self.row_height;
                self.block(page, Area { left, width, height, ..room }, rows);
            }
        }
        count
    }

    fn block(&self, page: &mut Drawing, area: Area, rows: Range<usize>) {
        let shares: Vec<f32> = [1.0].into_iter().chain(self.columns.iter().map(|it| it.share)).collect();
        let unit = area.width / shares.iter().sum::<f32>();
        let xs: Vec<f32> =
            (0..=shares.len()).map(|at| area.left + unit * shares[..at].iter().sum::<f32>()).collect();
        let y = |line: usize| area.top + line as f32 * self.row_height;

        page.shade(&Area { height: self.row_height, ..area }.into(), 0.08);
        let across = (0..rows.len() + 2).map(|line| Area { top: y(line), height: 0.5, ..area });
        page.shade(&across.chain(xs.iter().map(|&left| Area { left, width: 0.5, ..area })).collect(), 0.5);

        let mut write = |line: usize, texts: Vec<String>, lettering: Lettering| {
            for (text, sides) in texts.iter().zip(xs.windows(2)) {
                let at = (f32::midpoint(sides[0], sides[1]), y(line) + self.row_height / 2.0);
                page.text(at, text, lettering.fitting(text, sides[1] - sides[0] - 2.0));
            }
        };
        let lettering = Lettering::new(TEXT, Anchor::Middle);
        let headings = [self.step_heading].into_iter().chain(self.columns.iter().map(|it| it.heading));
        write(0, headings.map(String::from).collect(), lettering.bold());
        for (line, row) in rows.enumerate() {
            write(line + 1, self.texts(row), lettering);
        }
    }

    fn texts(&self, row: usize) -> Vec<String> {
        let entries =
            self.columns.iter().filter_map(|it| Some((it.entry)(&self.answers?[row]).unwrap_or_default()));
        [(row + 1).to_string()].into_iter().chain(entries).collect()
    }
}
