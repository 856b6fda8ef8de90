//! A search as a looping GIF, small enough for a slide whatever the maze.

use std::io::{self, Write};

use bfs_maze_engine::draw::{Viewport, palette};
use bfs_maze_engine::watch::Recording;
use bfs_maze_engine::{Cell, Progress, search};
use gif::{DisposalMethod, Encoder, Repeat};

use super::canvas::Canvas;
use super::style::{DETAILED, is_ruled};
use crate::{Maze, Result};

const MAX_PIXELS_A_SIDE: usize = 800;
const LARGEST_CELL: usize = 80;
/// After the first, which shows the maze before any step.
const MAX_FRAMES: usize = 120;
/// Frames are left out to keep within this. The one that crosses it and the last come on top.
const BUDGET_BYTES: usize = 3_000_000;
/// In hundredths of a second, as GIF counts.
const DURATION: usize = 960;
const SLOWEST_FRAME: usize = 40;
const HOLD: u16 = 300;
const SMALLEST_MARK: usize = 12;
/// The transparent paint, for pixels that stay as they were.
const UNCHANGED: u8 = u8::MAX;

pub fn write(maze: &Maze, options: &search::Options, out: &mut dyn Write, progress: &Progress) -> Result<()> {
    progress.begin_part(0, 2);
    let recording = Recording::of_search(maze.grid(), &maze.query, options, progress)?;
    progress.begin_part(1, 2);
    let steps = recording.last_step() as usize;
    let frames = steps.clamp(1, MAX_FRAMES);
    let delay = (DURATION / frames).min(SLOWEST_FRAME) as u16;

    let mut shown = draw(&recording, 0);
    let (width, height) = (shown.width as u16, shown.height as u16);
    let mut gif =
        Encoder::new(Vec::new(), width, height, &palette::colours().concat()).map_err(io::Error::other)?;
    gif.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
    let first = gif::Frame::from_indexed_pixels(width, height, shown.paints.clone(), None);
    gif.write_frame(&gif::Frame { delay: SLOWEST_FRAME as u16, ..first }).map_err(io::Error::other)?;

    let (first_bytes, mut waited) = (gif.get_ref().len(), 0);
    for frame in 1..=frames {
        progress.report(frame, frames)?;
        waited += delay;
        let allowed = first_bytes + BUDGET_BYTES.saturating_sub(first_bytes) / frames * frame;
        if frame < frames && gif.get_ref().len() > allowed {
            continue;
        }
        let next = draw(&recording, (steps as u64 * frame as u64 / frames as u64) as u32);
        let delay = if frame == frames { HOLD } else { waited };
        gif.write_frame(&gif::Frame { delay, ..changes(&shown, &next) }).map_err(io::Error::other)?;
        (shown, waited) = (next, 0);
    }
    Ok(out.write_all(&gif.into_inner().map_err(io::Error::other)?)?)
}

fn draw(recording: &Recording, step: u32) -> Canvas {
    let (grid, [start, end]) = (recording.grid(), recording.ends());
    let side = grid.rows().max(grid.cols());
    let scale = (MAX_PIXELS_A_SIDE / side).clamp(1, LARGEST_CELL);
    let pixels = |cells: usize| (cells * scale).min((cells * MAX_PIXELS_A_SIDE).div_ceil(side));
    let (width, height) = (pixels(grid.cols()), pixels(grid.rows()));
    let mut canvas = Canvas::enlarged(&recording.frame(step, Viewport::whole(grid, width, height)), scale);
    if scale >= DETAILED && is_ruled(grid) {
        canvas.rule(scale);
    }
    let middle = |at: usize, cells: usize, pixels: usize| (at as f32 + 0.5) * pixels as f32 / cells as f32;
    let centre =
        |cell: Cell| (middle(cell.col(), grid.cols(), width), middle(cell.row(), grid.rows(), height));
    canvas.ends(centre(start), centre(end), scale.max(SMALLEST_MARK) as f32);
    canvas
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
