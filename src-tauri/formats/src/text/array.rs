//! Finding the grids in a program: its lists of lists, and lists of strings.

use bfs_maze_engine::MAX_SIDE;

use super::Fault;
use super::body::{is_prose, offset};
use super::code::{Token, tokens};
use super::split::{Rows, Split, commonest};
use super::symbols::{Kind, number, only_char};
use crate::Result;

/// The arrays, but for those that are small things beside `plain_bytes` of rows that have no brackets.
pub fn find(text: &str, plain_bytes: usize) -> Result<Vec<Rows<'_>>> {
    if !['[', '{', '('].into_iter().any(|bracket| text.contains(bracket)) {
        return Ok(Vec::new());
    }
    let mut finder = Finder::default();
    let (mut depth, mut innermost) = (0_usize, None);
    let (mut previous, mut is_value) = (Token::Word, false);
    for (token, piece) in tokens(text) {
        match token {
            Token::Open => {
                (depth, innermost) = (depth + 1, Some(offset(text, piece) + 1));
                is_value = previous == Token::Assign;
            }
            Token::Close => {
                depth = depth.saturating_sub(1);
                match innermost.take() {
                    // A remark or a call.
                    Some(_) if depth == 0 && piece == ")" => {}
                    Some(start) => finder.add_list(&text[start..offset(text, piece)], depth),
                    // The flat list of `{"cells": [1, 0]}` does not say where its rows end.
                    None if is_value => _ = finder.offer_run(),
                    // One row in two brackets, as in `append([1, 0])`, may have more after it.
                    None if finder.run.len() == 1 || depth == 0 && piece == ")" => finder.is_nested = true,
                    None => _ = finder.offer_run(),
                }
            }
            Token::Assign => {
                innermost = None;
                finder.offer_run();
            }
            Token::Word | Token::Quoted => {}
        }
        previous = token;
    }
    let is_unclosed = finder.offer_run() && depth > 0;
    let bytes = |rows: &Rows| rows.lines.iter().map(|row| row.len()).sum::<usize>();
    finder.grids.retain(|rows| 2 * bytes(rows) > plain_bytes);
    if is_unclosed && !finder.grids.is_empty() { Err(Fault::CutShort.into()) } else { Ok(finder.grids) }
}

#[derive(Default)]
struct Finder<'a> {
    /// The lists that have followed one another so far.
    run: Vec<&'a str>,
    /// How many brackets are round them.
    depth: usize,
    is_nested: bool,
    grids: Vec<Rows<'a>>,
}

impl<'a> Finder<'a> {
    /// Takes what lies between a pair of brackets that hold no others.
    fn add_list(&mut self, list: &'a str, depth: usize) {
        let is_row = |(token, text): (Token, &str)| token == Token::Quoted && is_row_of_characters(text);
        if tokens(list).next().is_none() {
            return;
        }
        // The size in `new int[7, 9] {{1, 0}}` is no row.
        if std::mem::replace(&mut self.depth, depth) < depth {
            self.offer_run();
        }
        if tokens(list).nth(1).is_some() && tokens(list).all(is_row) {
            self.offer(Split::Code.cells(list).take(MAX_SIDE + 1).collect(), Split::Characters);
        } else if self.run.len() <= MAX_SIDE {
            self.run.push(list);
        }
    }

    /// Whether the run is a grid.
    fn offer_run(&mut self) -> bool {
        let (run, is_nested) = (std::mem::take(&mut self.run), std::mem::take(&mut self.is_nested));
        let only_string = |list: &&'a str| {
            let mut cells = tokens(list);
            let (token, text) = cells.next().filter(|_| cells.next().is_none())?;
            (token == Token::Quoted && is_row_of_characters(text)).then_some(text)
        };
        if let [list] = run[..] {
            // One list whose rows end at semicolons, as in MATLAB, or at line ends.
            let has_cells = |row: &&str| tokens(row).any(|(_, word)| word != "...");
            let rows = list.split([';', '\n']).filter(has_cells);
            let rows: Vec<&str> = rows.take(MAX_SIDE + 1).collect();
            (rows.len() > 1 || is_nested) && self.offer(rows, Split::Code)
        } else if let Some(strings) = run.iter().map(only_string).collect() {
            self.offer(strings, Split::Characters)
        } else {
            self.offer(run, Split::Code)
        }
    }

    fn offer(&mut self, rows: Vec<&'a str>, split: Split) -> bool {
        let Some(first) = rows.first() else { return false };
        let is_grid = split.cells(first).nth(1).is_some() && is_grid(&rows, split);
        if is_grid && self.grids.len() < MAX_SIDE {
            self.grids.push(Rows::new(rows, split));
        }
        is_grid
    }
}

pub fn is_row_of_characters(text: &str) -> bool {
    let is_decimal = text.len() == 3 && text.ends_with(".0");
    text.chars().nth(1).is_some() && Kind::of(text) == Kind::Unknown && !is_decimal && !is_prose(text)
}

/// Whether the first rows are mostly cells, and mostly of one length, as the arguments of calls are not.
pub fn is_grid(rows: &[&str], split: Split) -> bool {
    let sample = || rows.iter().take(8).map(|row| split.cells(row).take(100));
    let is_cell =
        |cell: &&str| only_char(cell).is_some() || Kind::of(cell) != Kind::Unknown || number(cell).is_some();
    let usual = commonest(sample().map(Iterator::count));
    let is_even =
        3 * sample().map(Iterator::count).filter(|&cols| cols == usual).count() >= 2 * sample().len();
    (is_even || split == Split::Characters)
        && 4 * sample().flatten().filter(is_cell).count() >= 3 * sample().flatten().count()
}
