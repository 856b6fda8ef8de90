//! Ends that a file gives as numbers beside its grid, as in `"start": [0, 1]`.

use bfs_maze_engine::{Cell, Grid};

use super::Layout;
use super::body::{offset, whole_numbers};
use super::code::{Token, tokens};
use super::split::Rows;
use super::table::Table;

/// The names of the start, and those of the end.
const NAMES: [&[&str]; 2] = [
    &["start", "source", "src", "entrance"],
    &["end", "goal", "exit", "finish", "target", "destination", "dest"],
];
/// How far into the text on each side of the grid we look.
const MAX_WORDS: usize = 100_000;

/// The start and the end.
type Ends = [Option<Cell>; 2];
/// For each of them, what is most likely the row and what the column.
type Numbers = [[Option<usize>; 2]; 2];

/// Files differ in whether the row comes first and whether they count from 0, so there are several readings.
#[derive(Default)]
pub struct Places {
    /// Which of the two ends the numbers speak of.
    mentioned: [bool; 2],
    /// The likeliest first. Nothing for one that falls outside the grid.
    readings: Vec<Option<Ends>>,
    custom: Custom,
}

/// Which reading can be taken without asking.
#[derive(Clone, Copy, Default, PartialEq)]
enum Custom {
    /// Named numbers are the row and the column. Beside wall masks they are x and y.
    First,
    /// Bare numbers follow no custom.
    OnlyFit,
    /// Beside a drawing, numbers could count its rooms or its characters.
    #[default]
    None,
}

impl Places {
    /// `own` is the part of `text` whose bare numbers belong to this grid.
    pub fn find(text: &str, own: &str, rows: &Rows, table: &Table, layout: Layout) -> Self {
        let (first, last) = (rows.lines[0], rows.lines[rows.lines.len() - 1]);
        // A row that is a string leaves its closing quote behind.
        let [own, around] = [own, text].map(|text| {
            [
                &text[..offset(text, first)],
                text[offset(text, last) + last.len()..].trim_start_matches(['"', '\'']),
            ]
        });
        let has_rooms = matches!(layout, Layout::LineArt | Layout::WallMasks);
        let size = [table.rows(), table.cols()].map(|cells| if has_rooms { cells / 2 } else { cells });
        let named = named(around);
        let bare = after_size(own, size).filter(|_| named.is_none_or(|it| it == Numbers::default()));
        let Some(numbers) = bare.or(named) else {
            return Self { mentioned: [true; 2], ..Self::default() };
        };

        let is_matlab =
            around[0].trim_end().ends_with('[') && text[offset(text, first) + first.len()..].starts_with(';');
        let bases = if is_matlab { [1, 0] } else { [0, 1] };
        let orders =
            if layout == Layout::WallMasks && bare.is_some() { [[1, 0], [0, 1]] } else { [[0, 1], [1, 0]] };
        let index = |number: usize, base, axis: usize| {
            let index = number.checked_sub(base).filter(|&index| index < size[axis])?;
            Some(if has_rooms { 2 * index + 1 } else { index })
        };
        let read = |base: usize, [row, col]: [usize; 2]| {
            let mut ends = [None; 2];
            for (end, pair) in ends.iter_mut().zip(numbers) {
                if let (Some(row), Some(col)) = (pair[row], pair[col]) {
                    *end = Some(Cell::new(index(row, base, 0)?, index(col, base, 1)?));
                }
            }
            (ends[0] != ends[1]).then_some(ends)
        };
        Self {
            mentioned: numbers.map(|pair| pair.iter().all(Option::is_some)),
            readings: bases.into_iter().flat_map(|base| orders.map(|order| read(base, order))).collect(),
            custom: match layout {
                Layout::LineArt | Layout::Doubled => Custom::None,
                _ if bare.is_none() || has_rooms => Custom::First,
                _ => Custom::OnlyFit,
            },
        }
    }

    pub fn are_named(&self) -> bool {
        self.custom == Custom::First
    }

    /// The readings that put the ends on floor, and whether the only one is sure.
    /// Nothing if the numbers do not speak of an end that is `missing`.
    pub fn on_floor(&self, grid: &Grid, missing: [bool; 2]) -> Option<(Vec<Ends>, bool)> {
        (0..2).find(|&end| missing[end] && self.mentioned[end])?;
        let fits =
            |ends: &Ends| (0..2).all(|end| !missing[end] || ends[end].is_none_or(|it| grid.is_open(it)));
        let first = self.readings.first().copied().flatten().filter(fits);
        let mut fitting: Vec<Ends> = self.readings.iter().flatten().copied().filter(fits).collect();
        fitting.dedup();
        Some(match (self.custom, first) {
            (Custom::First, Some(first)) => (vec![first], true),
            (Custom::OnlyFit, _) if fitting.len() == 1 => (fitting, true),
            _ => (fitting, false),
        })
    }
}

/// The style of contests: lines of numbers that are the size, the start and the end. One of those may be left out.
fn after_size(around: [&str; 2], [rows, cols]: [usize; 2]) -> Option<Numbers> {
    let lines = around.into_iter().flat_map(|text| text.split(['\n', '\r']));
    let numbers: Vec<usize> = lines.filter_map(whole_numbers).flatten().take(7).collect();
    let is_size = |size| size == [rows, cols] || size == [cols, rows];
    let (start, end) = match numbers[..] {
        [one, other, a, b, c, d] if is_size([one, other]) => ([a, b], Some([c, d])),
        [side, a, b, c, d] if is_size([side; 2]) => ([a, b], Some([c, d])),
        [one, other, a, b] if is_size([one, other]) => ([a, b], None),
        [a, b, c, d] => ([a, b], Some([c, d])),
        _ => return None,
    };
    Some([start.map(Some), end.map_or([None; 2], |end| end.map(Some))])
}

/// Nothing if the text gives one end two places, as a program with several mazes does.
fn named(around: [&str; 2]) -> Option<Numbers> {
    let word = |(token, text): (Token, &str)| match token {
        Token::Open | Token::Close => None,
        Token::Assign => Some("=".into()),
        Token::Word | Token::Quoted => Some(text.to_lowercase()),
    };
    let words: Vec<String> =
        around.into_iter().flat_map(|text| tokens(text).take(MAX_WORDS)).filter_map(word).collect();
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let mut numbers = Numbers::default();
    for at in (0..words.len()).filter(|&at| words[at] == "=") {
        for ((end, axis), number) in assigned(&words[..at], &words[at + 1..]) {
            if numbers[end][axis].replace(number).is_some_and(|earlier| earlier != number) {
                return None;
            }
        }
    }
    Some(numbers)
}

/// What one `=` or `:` says: each number with its end and its axis.
fn assigned(left: &[&str], right: &[&str]) -> Vec<((usize, usize), usize)> {
    // Two names are filled at once in `start, goal = (0, 0), (4, 4)` and in `start_x, start_y = 0, 1`.
    let names: Vec<_> = left.iter().rev().take(2).map_while(|name| slots(name)).collect();
    let (slots, values) = match (&names[..], right) {
        ([name, ..], &[first, "=", a, second, "=", b, ..]) if name.len() == 2 => {
            let slot = |key| Some((name[0].0, axis(key)?));
            (slot(first).into_iter().chain(slot(second)).collect(), vec![a, b])
        }
        _ => (names.into_iter().rev().flatten().collect::<Vec<_>>(), right.iter().copied().take(5).collect()),
    };
    let values: Vec<usize> =
        values.iter().map_while(|value| value.trim_end_matches(".0").parse().ok()).collect();
    if slots.len() == values.len() { slots.into_iter().zip(values).collect() } else { Vec::new() }
}

/// The end and the axis of each number that a name such as `goal` or `self.start_row` stands for.
fn slots(name: &str) -> Option<Vec<(usize, usize)>> {
    let name = name.rsplit('.').next()?;
    let rest = |end: usize| NAMES[end].iter().find_map(|known| Some((end, name.strip_prefix(known)?)));
    let (end, rest) = rest(0).or(rest(1))?;
    match rest.trim_start_matches('_') {
        "" | "pos" | "position" | "point" | "cell" | "node" | "state" => Some(vec![(end, 0), (end, 1)]),
        rest => Some(vec![(end, axis(rest)?)]),
    }
}

fn axis(name: &str) -> Option<usize> {
    match name {
        "row" | "r" | "y" => Some(0),
        "col" | "column" | "c" | "x" => Some(1),
        _ => None,
    }
}
