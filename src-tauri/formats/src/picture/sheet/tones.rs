//! How light each pixel is, and the two tones that a maze is drawn in.

use image::GrayImage;

use super::canvas::{sample, sample_step};
use crate::picture::histogram::median;

pub struct Tones {
    counts: [usize; 256],
    /// The usual grey on each side of the best split.
    pub dark: u8,
    pub light: u8,
    /// How much of the variance that split explains: 1 for two tones, 0.75 for an even spread.
    pub separation: f64,
}

impl Tones {
    /// Splits the greys by Otsu's method.
    pub fn of(greys: &GrayImage) -> Self {
        let mut counts = [0; 256];
        sample(greys).for_each(|&grey| counts[usize::from(grey)] += 1);
        let moment = |end: usize, power| -> f64 {
            (0..end).map(|grey| counts[grey] as f64 * (grey as f64).powi(power)).sum()
        };
        let [total, sum, squares] = [0, 1, 2].map(|power| moment(256, power));
        let explained = |split: usize| {
            let below = moment(split, 0);
            (moment(split, 1) - below * sum / total).powi(2) * total / (below * (total - below)).max(1.0)
        };
        let scores = (1..256).map(|split| (explained(split), split));
        let (best, split) = scores.max_by(|a, b| a.0.total_cmp(&b.0)).expect("255 splits");
        let (dark, light) = (median(&counts[..split]), split + median(&counts[split..]));
        let separation = best / (squares - sum * sum / total).max(1.0);
        let light = if best < 1.0 { dark } else { light };
        Self { counts, dark: dark as u8, light: light as u8, separation }
    }

    pub fn contrast(&self) -> u8 {
        self.light - self.dark
    }

    /// The threshold that lies `share` of the way from light to dark.
    pub fn level(&self, share: f64) -> u8 {
        (f64::from(self.light) - share * f64::from(self.contrast())).ceil() as u8
    }

    /// How far the greys about `tone` usually stray from it.
    pub fn noise(&self, tone: u8) -> f64 {
        let mut strays = vec![0; usize::from(self.contrast() / 2) + 1];
        for (grey, count) in self.counts.iter().enumerate() {
            if let Some(stray) = strays.get_mut(grey.abs_diff(tone.into())) {
                *stray += count;
            }
        }
        median(&strays) as f64
    }

    /// The share of the pixels that lie between the two tones, and not just at the edge of a line.
    pub fn flat_share(&self, greys: &GrayImage) -> f64 {
        let (width, greys) = (greys.width() as usize, greys.as_raw());
        let between = self.level(0.8)..self.level(0.2);
        let is_flat_grey = |&at: &usize| {
            let is_close = |near: usize| greys[near].abs_diff(greys[at]) <= self.contrast() / 8;
            between.contains(&greys[at]) && is_close(at + 2) && is_close(at + 2 * width)
        };
        let probes = (0..greys.len().saturating_sub(2 * width)).step_by(sample_step(greys.len()));
        probes.clone().filter(is_flat_grey).count() as f64 / probes.len().max(1) as f64
    }

    /// The tones of the walls and of the floor.
    pub fn wall_and_floor(&self, inverted: bool) -> [u8; 2] {
        if inverted { [self.light, self.dark] } else { [self.dark, self.light] }
    }

    /// Whether there are only two greys, so that every threshold gives the same ink.
    pub fn is_crisp(&self) -> bool {
        self.counts.iter().filter(|&&count| count > 0).count() <= 2
    }

    /// A robot's map has 0 for obstacles, 205 for unknown ground and 254 for free ground.
    /// An editor leaves a few other greys on it, and may turn free ground white.
    pub fn is_robot_map(&self) -> bool {
        let all = self.counts.iter().sum::<usize>() as f64;
        let [obstacle, unknown, free, white] = [0, 205, 254, 255].map(|grey| self.counts[grey] as f64 / all);
        let is_nearly_untouched = free > 0.0 && obstacle + unknown > 0.0 && obstacle + unknown + free > 0.99;
        // Black, grey and white could be any drawing, unless the grey is much the commoner of the first two.
        let has_unknown_ground =
            if free > white { unknown > 0.02 } else { white > 0.0 && unknown > 0.1 + 3.0 * obstacle };
        is_nearly_untouched || has_unknown_ground && obstacle + unknown + free + white > 0.9
    }
}
