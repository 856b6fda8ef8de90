//! The ways to see a picture, the likeliest first. Each is named by its options, and made only when asked for.

use std::collections::VecDeque;

use bfs_maze_engine::{Cell, Progress};
use image::DynamicImage;

use super::canvas::Canvas;
use super::colour::{Tint, luma};
use super::making::{has_colours, prepare};
use super::{Sheet, palette, panel};
use crate::picture::Fault;
use crate::picture::area::Area;
use crate::{Error, PictureOptions as Options, Result};

/// The sheets that `options` leave open. There is at least one, or else an error that says why not.
pub fn propose<'a>(
    image: &'a DynamicImage,
    options: &Options,
    progress: &'a Progress,
) -> impl Iterator<Item = Result<Sheet>> + use<'a> {
    Proposer {
        canvas: Canvas::new(image),
        given: *options,
        progress,
        steps: VecDeque::from([Step::First]),
        done: 0,
    }
}

enum Step {
    First,
    Ready(Box<Sheet>),
    Make(Options),
    /// Find the main colours, and plan the sheets that go by them.
    Colours(Options, Doubts),
}

/// What a sheet by tones settled one way, and one by colours would settle another.
#[derive(Clone, Copy, Default)]
struct Doubts {
    kept_hairlines: bool,
    took_colour_for_wall: bool,
    took_colour_for_floor: bool,
}

struct Proposer<'a> {
    canvas: Canvas<'a>,
    given: Options,
    progress: &'a Progress,
    steps: VecDeque<Step>,
    done: usize,
}

impl Iterator for Proposer<'_> {
    type Item = Result<Sheet>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let step = self.steps.pop_front()?;
            self.done += 1;
            if let Err(error) = self.progress.report(self.done, self.done + self.steps.len() + 4) {
                self.steps.clear();
                return Some(Err(error.into()));
            }
            match step {
                Step::First => return Some(self.first()),
                Step::Ready(sheet) => return Some(Ok(*sheet)),
                // A second thought that shows nothing is just dropped.
                Step::Make(options) => {
                    if let Ok(sheet) = Sheet::new(&self.canvas, options) {
                        return Some(Ok(sheet));
                    }
                }
                Step::Colours(seen, doubts) => {
                    self.by_colours(seen, doubts)
                        .into_iter()
                        .rev()
                        .for_each(|next| self.steps.push_front(Step::Make(next)));
                }
            }
        }
    }
}

impl Proposer<'_> {
    /// Makes the likeliest sheet, and plans the others by what it shows.
    fn first(&mut self) -> Result<Sheet> {
        let given = self.given;
        let whole = match Sheet::new(&self.canvas, given) {
            // Two colours may be equally light.
            Err(blank @ Error::Picture { fault: Fault::Blank }) if !has_colours(given) => {
                self.steps.extend(self.by_colours(given, Doubts::default()).into_iter().map(Step::Make));
                return self.next().unwrap_or(Err(blank));
            }
            sheet => sheet?,
        };
        if has_colours(given) || whole.robot_map {
            return Ok(whole);
        }
        let is_plain = given.threshold.is_some() && !given.lattice;
        let may_crop = given.crop.is_none() && !is_plain && !whole.is_lifted && !whole.is_pixel_maze();
        let panel = may_crop.then(|| panel::find(&whole)).flatten();
        let part =
            panel.and_then(|area| Sheet::new(&self.canvas, Options { crop: Some(crop(area)), ..given }).ok());
        let (first, second) = match part {
            Some(part) => {
                let options = Options { crop: Some(crop(whole.area)), ..whole.options };
                (part, Some(Sheet { options, ..whole }))
            }
            None => (whole, None),
        };
        if given.invert.is_none() && given.threshold.is_none() && !first.is_crisp() {
            let doubts = Doubts {
                kept_hairlines: first.hairline > 0,
                took_colour_for_wall: first.overlay.walls.is_some(),
                took_colour_for_floor: first.overlay.hides_line,
            };
            self.steps.push_back(Step::Colours(first.options, doubts));
        }
        self.steps.extend(second.map(|sheet| Step::Ready(Box::new(sheet))));
        if given.invert.is_none() && !first.is_lifted {
            self.steps.push_back(Step::Make(Options { invert: Some(!first.inverted), ..first.options }));
        }
        Ok(first)
    }

    /// The sheets by the two main colours that could show more than the one that was `seen`.
    fn by_colours(&self, seen: Options, doubts: Doubts) -> Vec<Options> {
        let Ok((area, canvas, is_lifted)) = prepare(&self.canvas, seen) else { return Vec::new() };
        let Some(mut pixels) = palette::main_colours(&canvas) else { return Vec::new() };
        pixels.sort_by_key(|&pixel| luma(canvas.colour(pixel)));
        if seen.invert == Some(true) {
            pixels.reverse();
        }
        let [a, b] = pixels.map(|pixel| Tint::of(canvas.colour(pixel)));
        let differ_in_hue = a.minus(b).strength() > f32::from(palette::ALIKE);
        let [wall, floor] = pixels.map(|pixel| Some(pixel.shifted(area.top as i32, area.left as i32)));
        let with =
            |(wall_at, floor_at): (Option<Cell>, _)| Options { wall_at, floor_at, invert: None, ..seen };
        let ways = [
            (differ_in_hue || doubts.kept_hairlines).then_some((wall, floor)),
            doubts.took_colour_for_wall.then_some((wall, None)),
            doubts.took_colour_for_floor.then_some((None, floor)),
            (differ_in_hue && !is_lifted).then_some((floor, wall)),
        ];
        ways.into_iter().flatten().map(with).collect()
    }
}

fn crop(area: Area) -> [usize; 4] {
    [area.top, area.left, area.bottom - 1, area.right - 1]
}
