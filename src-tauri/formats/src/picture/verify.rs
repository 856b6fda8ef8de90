//! Reading the cells of a lattice from the pixels, which must leave no doubt about any of them.

use std::ops::Range;

use super::ink::{Ink, count};
use super::sheet::Sheet;
use super::{Area, Placement};
use bfs_maze_engine::Bits;

/// What a cell may hold besides its own colour.
#[derive(Clone, Copy, PartialEq)]
pub enum Rigour {
    Nothing,
    Specks,
    Blots,
}

/// Which cells are open. Nothing if one of them is neither wall nor floor.
/// `post` is the most that a crossing of thin lines measures, down and across.
pub fn cells(
    sheet: &Sheet,
    ink: &Ink,
    placement: &Placement,
    rigour: Rigour,
    post: [Option<f64>; 2],
) -> Option<Bits> {
    let (rows, cols) = placement.size();
    // Blur rounds the corners of blocks. Among thin lines, though, a small core could miss one.
    let is_soft = sheet.is_blurred() && post == [None; 2];
    let mut open = Bits::new(rows, cols);
    for cell in Area::sized(rows, cols).pixels() {
        let area = placement.area(cell);
        let is_thin =
            |side: Range<usize>, most: Option<f64>| most.is_some_and(|most| side.len() as f64 <= most);
        let is_wall = if rigour == Rigour::Nothing {
            Some(count(&ink.by_row, area)).filter(|inked| inked % area.size() == 0)? > 0
        } else if is_thin(area.rows(), post[0]) && is_thin(area.cols(), post[1]) {
            // A line may end in any shape.
            ink.share(area) > 0.2
        } else {
            let core = Area::new(core(area.rows(), is_soft), core(area.cols(), is_soft));
            is_wall(sheet, ink, core, rigour)
                .or_else(|| is_entrance(ink, area, placement.bounds()).then_some(false))?
        };
        open.set(cell, !is_wall);
    }
    Some(open)
}

/// Whether a doubtful cell is a gap in the outer wall. The ends of a heavy wall may narrow a gap,
/// and an arrow or a letter may reach into it from outside, but neither can make a hole in a wall.
fn is_entrance(ink: &Ink, cell: Area, maze: Area) -> bool {
    let is_narrowed = count(&ink.by_row, Area::new(core(cell.rows(), true), core(cell.cols(), true))) == 0;
    let doorstep = cell.grown(4).intersection(ink.whole());
    let with_fringe = maze.grown(2).intersection(doorstep);
    let is_labelled = count(&ink.by_row, doorstep) > count(&ink.by_row, with_fringe);
    !maze.surrounds(cell) && ink.rim_share(maze) > 0.75 && (is_narrowed || is_labelled)
}

/// A strip without its edges, which blur and noise make uncertain.
fn core(strip: Range<usize>, is_soft: bool) -> Range<usize> {
    let edge = if is_soft { strip.len() / 3 } else { (strip.len() / 3).min(1 + strip.len() / 8) };
    strip.start + edge..strip.end - edge
}

/// A speck or a letter changes nothing, but a stroke that could cross the cell leaves it undecided.
fn is_wall(sheet: &Sheet, ink: &Ink, core: Area, rigour: Rigour) -> Option<bool> {
    let inked = count(&ink.by_row, core);
    if inked.min(core.size() - inked) < core.short_side() {
        return Some(inked * 2 > core.size());
    }
    if rigour == Rigour::Specks && !core.pixels().any(|pixel| sheet.covers(pixel)) {
        return None;
    }
    let rim: Vec<bool> =
        core.rim().filter(|&pixel| !sheet.covers(pixel)).map(|pixel| ink.by_row.get(pixel)).collect();
    let inked = rim.iter().filter(|&&is_ink| is_ink).count();
    let changes = rim.iter().zip(rim.iter().cycle().skip(1)).filter(|(a, b)| a != b).count();
    (changes <= 2 && inked.min(rim.len() - inked) < core.short_side()).then_some(inked * 2 > rim.len())
}
