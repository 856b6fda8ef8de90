//! How a row comes apart into cells.

use super::code::{Token, tokens};
use super::symbols::{Kind, is_invisible, number, only_char};
use super::{bars, json};

pub const SEPARATORS: [char; 3] = ['\t', ';', ','];
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    Characters,
    At(char),
    Spaces,
    Bars,
    /// The values between a program's brackets.
    Code,
    /// A JSON list of rooms that name their walls. Each is a wall mask.
    Rooms,
}

/// The part of a text that is the maze.
pub struct Rows<'a> {
    pub lines: Vec<&'a str>,
    pub split: Split,
    /// How many other lines the text has.
    pub skipped: usize,
    /// The two numbers of a size line, in either order.
    pub size: Option<[usize; 2]>,
    /// Whether empty columns at the sides are floor.
    pub keeps_margin: bool,
}

impl<'a> Rows<'a> {
    pub fn new(lines: Vec<&'a str>, split: Split) -> Self {
        Self { lines, split, skipped: 0, size: None, keeps_margin: false }
    }
}

impl Split {
    /// The way that most of these lines are split.
    pub fn of(sample: &[&str]) -> Self {
        if bars::is_table(sample) {
            return Self::Bars;
        }
        let most =
            |test: &dyn Fn(&str) -> bool| 2 * sample.iter().filter(|line| test(line)).count() > sample.len();
        let any = |test: &dyn Fn(&str) -> bool| sample.iter().any(|line| test(line));
        let separates = |&separator: &char| {
            most(&|line| line.contains(separator))
                && (any(&|line| unpadded(line).contains(separator))
                    || most(&|line| is_one_value(unpadded(line))))
        };
        if let Some(separator) = SEPARATORS.into_iter().find(separates) {
            return Self::At(separator);
        }
        // Where spaces are floor, walls run together and rows differ in their number of words.
        let words = |line: &str| line.split_whitespace().count();
        let usual = commonest(sample.iter().map(|line| words(line)));
        let is_spaced = |line: &str| words(line) == usual && Self::Spaces.cells(line).all(is_one_value);
        let mut values =
            sample.iter().flat_map(|line| line.split_whitespace()).filter(|word| !Kind::of(word).is_mark());
        let first = values.next();
        let is_varied = first
            .is_some_and(|first| Kind::of(first) != Kind::Wall && !any(&|line| line.trim().contains("  ")))
            || values.any(|word| Some(word) != first);
        // A solid line of the rows' own symbol, such as `#####` or `o---o`, makes the spaces below it rooms.
        let row = sample.iter().find(|line| is_spaced(line)).map_or("", |line| line.trim());
        let is_solid = |word: &str| {
            2 * word.len() >= row.len() && !is_one_value(word) && row.starts_with(|it| word.starts_with(it))
        };
        let has_rooms = any(&|line| !is_spaced(line) && line.split_whitespace().any(is_solid));
        if usual > 1 && most(&is_spaced) && is_varied && !has_rooms { Self::Spaces } else { Self::Characters }
    }

    pub fn cells<'a>(self, row: &'a str) -> Box<dyn Iterator<Item = &'a str> + 'a> {
        match self {
            Self::Characters => Box::new(characters(row).matches(|symbol| !is_invisible(symbol))),
            Self::At(separator) => Box::new(row.split([separator]).map(unquoted)),
            Self::Spaces => Box::new(row.split_whitespace().map(unquoted)),
            Self::Bars => Box::new(bars::cells(row)),
            Self::Rooms => Box::new(json::masks(row).unwrap_or_default().into_iter()),
            Self::Code => Box::new(
                tokens(row)
                    .filter_map(|(token, text)| matches!(token, Token::Word | Token::Quoted).then_some(text)),
            ),
        }
    }

    /// The number of cells up to the last that holds something.
    pub fn width(self, row: &str) -> usize {
        self.cells(row)
            .enumerate()
            .filter(|(_, cell)| !cell.trim().is_empty())
            .last()
            .map_or(0, |(col, _)| col + 1)
    }
}

/// A row of characters, without the quotes and padding that a spreadsheet or a program puts round it.
pub fn characters(row: &str) -> &str {
    let Some(quoted) = row.trim_start().strip_prefix(QUOTES) else {
        return row.trim_end_matches(is_padding).trim_start_matches([',', ';']);
    };
    quoted.rsplit_once(QUOTES).map_or(row, |(inside, _)| inside.trim_end_matches("\\n"))
}

pub fn unpadded(line: &str) -> &str {
    line.trim_matches(is_padding)
}

fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || SEPARATORS.contains(&symbol)
}

fn unquoted(field: &str) -> &str {
    if field.len() == 1 { field } else { field.trim().trim_matches(QUOTES) }
}

pub fn is_one_value(word: &str) -> bool {
    let is_run_of_digits = word.len() > 3 && word.bytes().all(|byte| byte.is_ascii_digit());
    only_char(word.trim_end_matches(is_invisible)).is_some()
        || Kind::of(word) != Kind::Unknown
        || !is_run_of_digits && number(word).is_some()
}

/// Of equally common numbers, the largest.
pub fn commonest(numbers: impl Iterator<Item = usize>) -> usize {
    let mut numbers: Vec<usize> = numbers.collect();
    numbers.sort_unstable();
    numbers.chunk_by(PartialEq::eq).max_by_key(|same| same.len()).map_or(0, |same| same[0])
}
