//! What the colours and the symbols mean.

use bfs_maze_engine::draw::palette::{self, CURRENT, FRONTIER, JUMP, VISITED};
use bfs_maze_engine::search::{Algorithm, Order, Side};
use bfs_maze_engine::watch::Recording;

use super::symbols;
use crate::Language;
use crate::drawing::{Anchor, Area, Drawing, GREY, Lettering, Point};

/// In the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Entry {
    Start,
    End,
    Wall,
    Visited { from_end: bool },
    Frontier { from_end: bool },
    Current,
    Jump,
    Path,
}

impl Entry {
    /// All that a recording can show.
    pub fn of(recording: &Recording) -> Vec<Self> {
        let Some(report) = recording.report() else { return vec![Self::Wall, Self::Current] };
        let mut entries = vec![Self::Start, Self::End, Self::Current, Self::Path];
        for from_end in recording.sides().into_iter().map(|side| side == Side::End) {
            entries.push(Self::Visited { from_end });
            entries.extend((recording.order() != Some(Order::None)).then_some(Self::Frontier { from_end }));
        }
        entries.extend((report.algorithm == Algorithm::Jps).then_some(Self::Jump));
        entries
    }

    fn name(self, language: Language) -> &'static str {
        let (english, chinese) = match self {
            Self::Start => ("start", "起点"),
            Self::End => ("end", "终点"),
            Self::Wall => ("wall", "墙"),
            Self::Visited { from_end: false } => ("visited", "已访问"),
            Self::Visited { from_end: true } => ("visited (end)", "已访问（终点侧）"),
            Self::Frontier { from_end: false } => ("frontier", "待访问"),
            Self::Frontier { from_end: true } => ("frontier (end)", "待访问（终点侧）"),
            Self::Current => ("current", "当前格"),
            Self::Jump => ("jump", "跳跃"),
            Self::Path => ("path", "路径"),
        };
        language.pick(english, chinese)
    }
}

/// How a board shows its cells, so that its legend can do the same.
#[derive(Clone, Copy, Default)]
pub struct Look {
    pub has_numbers: bool,
    pub has_dots: bool,
}

pub struct Legend {
    /// Each entry, with the square of its symbol.
    entries: Vec<(Entry, Area)>,
    lettering: Lettering,
    language: Language,
    pub bottom: f32,
}

impl Legend {
    /// In as many lines as `room` makes necessary.
    pub fn new(
        entries: impl IntoIterator<Item = Entry>,
        corner: Point,
        room: f32,
        size: f32,
        language: Language,
    ) -> Self {
        let (lettering, swatch) = (Lettering::new(size, Anchor::Start), (size * 1.25).round());
        let (mut left, mut top) = corner;
        let place = |entry: Entry| {
            let width = swatch * 1.3 + lettering.width(entry.name(language));
            if left + width > corner.0 + room {
                (left, top) = (corner.0, top + swatch * 1.4);
            }
            let square = Area { left: left.round(), top: top.round(), width: swatch, height: swatch };
            left += width + size * 0.8;
            (entry, square)
        };
        let entries = entries.into_iter().map(place).collect();
        Self { entries, lettering, language, bottom: top + swatch }
    }

    pub fn draw(&self, drawing: &mut Drawing, look: Look) {
        for &(entry, square) in &self.entries {
            symbol(drawing, entry, square, look);
            drawing.text(square.at(1.3, 0.5), entry.name(self.language), self.lettering);
        }
    }
}

fn symbol(drawing: &mut Drawing, entry: Entry, square: Area, look: Look) {
    let across = [square.at(0.1, 0.5), square.at(0.9, 0.5)];
    let paint = match entry {
        Entry::Start => return symbols::end(drawing, symbols::ENDS[0], square),
        Entry::End => return symbols::end(drawing, symbols::ENDS[1], square),
        Entry::Path if look.has_numbers => return symbols::arrows(drawing, &across, square.width * 1.8),
        Entry::Path => return symbols::line(drawing, &across, square.width),
        Entry::Wall => bfs_maze_engine::WALL,
        Entry::Visited { from_end } => VISITED[usize::from(from_end)],
        Entry::Frontier { from_end } => FRONTIER[usize::from(from_end)],
        Entry::Current => CURRENT,
        Entry::Jump => JUMP,
    };
    drawing.fill(&square.into(), palette::colour(paint));
    drawing.stroke(&square.into(), GREY, square.width / 80.0);
    symbols::state(drawing, paint, square, look.has_dots);
}
