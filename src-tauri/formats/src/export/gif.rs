//! A search as a looping GIF, small enough for a slide whatever the maze.

use std::io::{self, Write};

use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Diagonal, Progress};
use gif::{DisposalMethod, Encoder, Repeat};

use super::canvas::Canvas;
use super::film::Film;
use super::lesson::slide::{Format, Slide};
use crate::{Language, Result};

const FORMAT: Format = Format { width: 800.0, height: 800.0, em: 16.0, has_numbers: false };
/// A search of up to this many steps gets a frame for each.
const SHORT_SEARCH: usize = 400;
/// For a longer one, after the first, which shows the maze before any step.
const MAX_FRAMES: usize = 120;
/// A long search loses frames to keep within this. The one that crosses it and the last come on top.
const BUDGET_BYTES: usize = 3_000_000;
/// In hundredths of a second, as GIF counts.
const DURATION: usize = 960;
const SLOWEST_FRAME: usize = 40;
const QUICKEST_FRAME: usize = 8;
const HOLD: u16 = 300;
/// The transparent paint, for pixels that stay as they were.
const UNCHANGED: u8 = u8::MAX;

pub fn write(
    recording: &Recording,
    diagonal: Diagonal,
    language: Language,
    out: &mut dyn Write,
    progress: &Progress,
) -> Result<()> {
    let steps = recording.last_step() as usize;
    let is_short = steps <= SHORT_SEARCH;
    let frames = if is_short { steps.max(1) } else { MAX_FRAMES };
    let delay = (DURATION / frames).clamp(QUICKEST_FRAME, SLOWEST_FRAME) as u16;

    let mut film = Film::new(Slide::new(&[recording], diagonal, FORMAT, language), language)?;
    let mut shown = film.picture(0)?;
    let (width, height) = (shown.width as u16, shown.height as u16);
    let mut colours = film.colours.clone();
    colours.resize(usize::from(UNCHANGED) + 1, [0; 3]);
    let mut gif = Encoder::new(Vec::new(), width, height, &colours.concat()).map_err(io::Error::other)?;
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let first = gif::Frame::from_indexed_pixels(width, height, shown.paints.clone(), None);
    gif.write_frame(&gif::Frame { delay: SLOWEST_FRAME as u16, ..first }).map_err(io::Error::other)?;

    let (first_bytes, mut waited) = (gif.get_ref().len(), 0);
    for frame in 1..=frames {
        progress.report(frame, frames)?;
        waited += delay;
        let allowed = first_bytes + BUDGET_BYTES.saturating_sub(first_bytes) / frames * frame;
        if !is_short && frame < frames && gif.get_ref().len() > allowed {
            continue;
        }
        let next = film.picture((steps as u64 * frame as u64 / frames as u64) as u32)?;
        let delay = if frame == frames { HOLD } else { waited };
        gif.write_frame(&gif::Frame { delay, ..changes(&shown, &next) }).map_err(io::Error::other)?;
        (shown, waited) = (next, 0);
    }
    Ok(out.write_all(&gif.into_inner().map_err(io::Error::other)?)?)
}

/// The smallest rectangle that turns one picture into the next.
fn changes(old: &Canvas, new: &Canvas) -> gif::Frame<'static> {
    let changed: Vec<u8> = old
        .paints
        .iter()
        .zip(&new.paints)
        .map(|(old, &new)| if *old == new { UNCHANGED } else { new })
        .collect();
    let lines = changed.chunks_exact(new.width);
    let is_new = |&paint: &u8| paint != UNCHANGED;
    let boxes = lines
        .clone()
        .enumerate()
        .filter_map(|(y, line)| Some([y, line.iter().position(is_new)?, y, line.iter().rposition(is_new)?]));
    let [top, left, bottom, right] =
        boxes.reduce(|all, one| [all[0], all[1].min(one[1]), one[2], all[3].max(one[3])]).unwrap_or_default();
    gif::Frame {
        top: top as u16,
        left: left as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        buffer: lines.take(bottom + 1).skip(top).flat_map(|line| &line[left..=right]).copied().collect(),
        ..gif::Frame::default()
    }
}
