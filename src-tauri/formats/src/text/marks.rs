//! Which symbols mark the start and the end: the usual letters, or else symbols that occur once.

use super::Meaning;
use super::evidence::Evidence;
use super::legend::{Basis, Entry, Legend};
use super::symbols::Kind;
use super::walls::is_frame;

/// These letters also stand for things such as paths, blocks and trees.
const WEAK_LETTERS: [&str; 5] = ["a", "p", "b", "f", "t"];
/// Up to this many cells, any letter may be a mark.
const FEW: usize = 2;
/// A goal may fill a room of this many cells, however small the grid.
const GOAL_ROOM: usize = 8;
/// More symbols than this that occur once are things lying about.
const MOST_LONE: usize = 4;

pub fn propose(mut legend: Legend) -> Vec<Legend> {
    take_pictograms(&mut legend);
    let with_start = letters(legend, Kind::Start, Meaning::Start);
    let with_both = with_start.into_iter().flat_map(|legend| letters(legend, Kind::End, Meaning::End));
    with_both.flat_map(|legend| lone_symbols(&legend).into_iter().chain([legend])).collect()
}

/// One green emoji and one red are the ends, as in a picture, and Pac-Man makes for the only dot.
fn take_pictograms(legend: &mut Legend) {
    let open = legend.open();
    let lone = |names: &[&str]| open.iter().find(|entry| entry.count == 1 && names.contains(&entry.name));
    let is_pac_man = legend.named("%").is_some() && !open.iter().any(|entry| entry.kind == Kind::End);
    let emoji = lone(&["🟩", "🟢"]).zip(lone(&["🟥", "🔴"]));
    if let Some((start, end)) = emoji.or(lone(&["p"]).zip(lone(&["."])).filter(|_| is_pac_man)) {
        for (entry, meaning) in [(start, Meaning::Start), (end, Meaning::End)] {
            if legend.meaning(meaning).is_empty() {
                legend.set(entry.id, meaning, Basis::Custom);
            }
        }
    }
}

/// One legend for each letter that could be this mark. The other letters are left to be explained.
fn letters(legend: Legend, kind: Kind, meaning: Meaning) -> Vec<Legend> {
    let mut letters = legend.all(|entry| entry.meaning.is_none() && entry.kind == kind);
    let has_lone = letters.iter().any(|letter| letter.count == 1);
    let is_weak = |letter: &Entry| WEAK_LETTERS.contains(&letter.name);
    let fills = |letter: &Entry| letter.count > GOAL_ROOM && 4 * letter.count > legend.table.area();
    letters.retain(|letter| letter.count <= FEW || !(has_lone || is_weak(letter) || fills(letter)));
    // `S` and `E` are sure enough that `T` beside them is no rival.
    if letters.iter().any(|letter| !is_weak(letter)) {
        letters.retain(|letter| !is_weak(letter));
    }
    if letters.is_empty() || !legend.meaning(meaning).is_empty() {
        return vec![legend];
    }
    let basis = if letters.len() == 1 { Basis::Custom } else { Basis::Guess };
    letters.iter().map(|letter| legend.with(letter.id, meaning, basis)).collect()
}

/// Each way to make up the missing marks from symbols that occur once, such as a 2 and a 3 among 0s and 1s.
fn lone_symbols<'a>(legend: &Legend<'a>) -> Vec<Legend<'a>> {
    let (mut lone, common): (Vec<Entry>, Vec<Entry>) = legend.values().into_iter().partition(is_lone);
    let has_costs = common.iter().any(|entry| entry.kind == Kind::Terrain && !is_frame(legend.table, entry));
    lone.retain(|entry| entry.meaning.is_none() && !(has_costs && entry.name.parse::<u8>().is_ok()));
    lone.sort_by_key(|entry| (entry.name.parse::<u32>().ok(), legend.table.cells(entry.id).next()));
    // A wall and a floor must be left.
    if legend.is_named() || common.len() < 2 || lone.len() > MOST_LONE {
        return Vec::new();
    }
    let mark = |entry: &Entry, meaning| legend.with(entry.id, meaning, Basis::Guess);
    let each = |meaning| lone.iter().map(|it| mark(it, meaning).because([Evidence::LoneEnds])).collect();
    match ([Meaning::Start, Meaning::End].map(|meaning| legend.meaning(meaning).is_empty()), &lone[..]) {
        ([false, false], _) => Vec::new(),
        ([true, false], _) => each(Meaning::Start),
        ([false, true], _) => each(Meaning::End),
        ([true, true], [only]) => vec![mark(only, Meaning::End).because([Evidence::LoneEnd])],
        ([true, true], _) => pairs(&lone)
            .map(|[start, end]| mark(&start, Meaning::Start).with(end.id, Meaning::End, Basis::Guess))
            .map(|legend| legend.because([Evidence::LoneEnds]))
            .collect(),
    }
}

pub fn is_lone(entry: &Entry) -> bool {
    entry.count == 1 && !matches!(entry.kind, Kind::Wall | Kind::Floor)
}

/// Every two of them, the first and the last before any others.
pub fn pairs<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    (0..items.len()).flat_map(move |at| items[at + 1..].iter().rev().map(move |&later| [items[at], later]))
}
