//! Mazes as people type them, keep them in spreadsheets, and paste them from programs.
//!
//! `blocks` proposes where the grid is, `legend` what its symbols mean, and `ends` where the ends are.
//! `proposals` puts them together, `shape` and `trial` gather the `evidence`, and the judge answers or asks.

mod array;
mod arrows;
mod art;
mod bars;
mod blocks;
mod body;
mod code;
mod draft;
mod ends;
mod evidence;
mod fault;
mod json;
mod labels;
mod legend;
mod marks;
mod masks;
mod places;
mod proposals;
mod rest;
mod room_list;
mod shape;
mod split;
mod spreadsheet;
mod symbols;
mod table;
mod trial;
mod walls;

use std::borrow::Cow;

use bfs_maze_engine::Progress;
use encoding_rs::{Encoding, UTF_8};
pub use fault::Fault;
use serde::Serialize;
use ts_rs::TS;

use self::blocks::Block;
use self::evidence::Evidence;
use self::proposals::{Proposal, difference};
use crate::{Doubt, Error, Imported, Question, ReadOptions, Result, TextOptions, judge};

/// What is offered for text that is not UTF-8.
const ENCODINGS: [&str; 5] = ["gbk", "big5", "shift_jis", "euc-kr", "windows-1252"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Characters,
    /// Two characters a cell, so that cells look square.
    Doubled,
    Separated,
    Array,
    LineArt,
    /// A number for each room, whose bits are its walls.
    WallMasks,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "TextReading")]
pub struct Reading {
    pub layout: Layout,
    /// The symbols that were read as wall.
    pub walls: Vec<String>,
    /// In a file of two values, the one that could be the wall instead.
    pub other_wall: Option<String>,
    /// How many lines above and below the rows were taken as titles, headings or notes.
    pub skipped_lines: usize,
    /// Commonest first. Empty for line art and wall masks with nothing but marks in them.
    pub symbols: Vec<Symbol>,
    /// Those that are floor only because the walls were named, or because the route passes them by.
    pub assumed_floor: Vec<String>,
}

/// In the encoding that is given, or else in UTF-8 or what a byte order mark says.
pub(super) fn decode<'a>(bytes: &'a [u8], given: &ReadOptions) -> Result<Cow<'a, str>> {
    let encoding = match &given.text.encoding {
        Some(label) => Encoding::for_label_no_replacement(label.as_bytes())
            .ok_or_else(|| Fault::UnknownEncoding { label: label.clone() })?,
        None => UTF_8,
    };
    let (text, _, has_errors) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(Error::UnknownFormat);
    }
    if has_errors && given.text.encoding.is_none() {
        let choice = |label: &str| ReadOptions {
            text: TextOptions { encoding: Some(label.into()), ..given.text.clone() },
            ..given.clone()
        };
        return Err(Question::new(Doubt::Encoding, ENCODINGS.map(choice).into()).into());
    }
    Ok(text)
}

pub(super) fn read(text: &str, given: &ReadOptions, progress: &Progress) -> Result<Imported> {
    let text = &json::unescaped(text);
    let mut blocks = blocks::propose(text, progress)?;
    if let Some(line) = given.text.line {
        let nearest = |block: &Block| {
            block.lines.start().saturating_sub(line) + line.saturating_sub(*block.lines.end())
        };
        blocks = Vec::from_iter(blocks.into_iter().min_by_key(nearest));
    }
    if let [block] = &blocks[..] {
        let (proposals, places) = proposals::propose(block, given, progress)?;
        return judge::decide(proposals, places, difference);
    }
    let readings: Vec<_> = blocks.iter().map(|block| one_of_several(block, given, progress)).collect();
    progress.report(1, 1)?;
    if let [Err(error), ..] = &readings[..]
        && readings.iter().all(Result::is_err)
    {
        return Err(error.clone());
    }
    judge::decide(readings.into_iter().flatten().collect(), Vec::new(), difference)
}

/// A grid's likeliest reading, as a choice that settles only which grid is meant.
fn one_of_several(block: &Block, given: &ReadOptions, progress: &Progress) -> Result<Proposal> {
    let (proposals, _) = proposals::propose(block, given, progress)?;
    let best = proposals.into_iter().rev().max_by_key(Proposal::score).ok_or(Error::UnknownFormat)?;
    let text = TextOptions { line: Some(*block.lines.start()), ..given.text.clone() };
    Ok(Proposal {
        evidence: vec![Evidence::OneOfSeveral],
        options: ReadOptions { text, ..given.clone() },
        ..best
    })
}

/// What a value stands for.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Meaning {
    Wall,
    Floor,
    Cost { cost: u8 },
    Start,
    End,
}

/// One of the values in a text's grid.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Symbol {
    /// As [`TextOptions`](crate::TextOptions) take it.
    pub value: String,
    pub count: usize,
    /// In the reading that was chosen or is likeliest. Nothing if it is unexplained.
    pub meaning: Option<Meaning>,
}
