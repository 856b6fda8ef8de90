//! Ends that a file gives as numbers beside its grid, as in `"start": [0, 1]`.

use super::body::{offset, whole_numbers};
use super::code::{Token, tokens};
use super::split::Rows;
use super::table::{Id, Table};
use bfs_maze_engine::{Cell, Grid};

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
    /// Those inside the grid, the likeliest first.
    readings: Vec<Ends>,
    /// Bare numbers follow no custom, so none of their readings is likelier.
    are_bare: bool,
}

impl Places {
    pub fn find(text: &str, rows: &Rows, table: &Table) -> Self {
        let (first, last) = (rows.lines[0], rows.lines[rows.lines.len() - 1]);
        // A row that is a string leaves its closing quote behind.
        let after = text[offset(text, last) + last.len()..].trim_start_matches(['"', '\'']);
        let around = [&text[..offset(text, first)], after];
        let bare = after_size(around, table);
        let Some(numbers) = bare.or_else(|| named(around)) else { return Self::default() };

        let is_matlab =
            around[0].trim_end().ends_with('[') && text[offset(text, first) + first.len()..].starts_with(';');
        let bases = if is_matlab { [1, 0] } else { [0, 1] };
        let read = |base: usize, [row, col]: [usize; 2]| {
            let mut ends = [None; 2];
            for (end, pair) in ends.iter_mut().zip(numbers) {
                if let (Some(row), Some(col)) = (pair[row], pair[col]) {
                    let (row, col) = (row.checked_sub(base)?, col.checked_sub(base)?);
                    *end = Some((row < table.rows() && col < table.cols()).then(|| Cell::new(row, col))?);
                }
            }
            (ends[0] != ends[1]).then_some(ends)
        };
        let readings = bases.into_iter().flat_map(|base| [read(base, [0, 1]), read(base, [1, 0])]);
        Self { readings: readings.flatten().collect(), are_bare: bare.is_some() }
    }

    /// Whether the maze may well begin in its top-left corner.
    pub fn allow_corners(&self) -> bool {
        self.readings.first().is_none_or(|[start, _]| start.is_none_or(|start| start == Cell::new(0, 0)))
    }

    /// The value under both ends, if the readings leave only one.
    pub fn floor(&self, table: &Table) -> Option<Id> {
        only_value(self.readings.iter().filter_map(|ends| under_both(ends, table)))
    }

    /// The value under both ends in the likeliest reading.
    pub fn likely_floor(&self, table: &Table) -> Option<Id> {
        under_both(self.readings.first().filter(|_| !self.are_bare)?, table)
    }

    /// The reading that puts the ends on floor.
    pub fn ends(&self, grid: &Grid) -> Ends {
        let mut open =
            self.readings.iter().filter(|ends| ends.iter().flatten().all(|&cell| grid.is_open(cell)));
        let likeliest = if self.are_bare { only_value(open) } else { open.next() };
        likeliest.copied().unwrap_or_default()
    }
}

fn under_both(ends: &Ends, table: &Table) -> Option<Id> {
    only_value(ends.iter().flatten().map(|cell| table.get(cell.row(), cell.col())))
}

/// Nothing unless all are the same.
fn only_value<T: PartialEq>(mut values: impl Iterator<Item = T>) -> Option<T> {
    values.next().filter(|first| values.all(|value| value == *first))
}

/// The style of contests: lines of numbers that are the size, the start and the end.
fn after_size(around: [&str; 2], table: &Table) -> Option<Numbers> {
    let lines = around.into_iter().flat_map(|text| text.split(['\n', '\r']));
    let numbers: Vec<usize> = lines.filter_map(whole_numbers).flatten().take(7).collect();
    let [rows, cols, a, b, c, d] = numbers[..] else { return None };
    let is_size = [(rows, cols), (cols, rows)].contains(&(table.rows(), table.cols()));
    is_size.then_some([[Some(a), Some(b)], [Some(c), Some(d)]])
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
