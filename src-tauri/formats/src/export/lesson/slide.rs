//! One step of a playback, alone or side by side, with all that it needs to be understood.

use std::collections::BTreeSet;

use bfs_maze_engine::Diagonal;
use bfs_maze_engine::watch::Recording;

use super::legend::{Entry, Legend};
use super::pane::Pane;
use crate::drawing::{Area, Drawing};
use crate::{Language, Result};

/// The most room that a slide may take, in pixels.
#[derive(Clone, Copy)]
pub struct Format {
    pub width: f32,
    pub height: f32,
    /// The size of plain text. Margins are measured in it.
    pub em: f32,
    pub has_numbers: bool,
}

pub const STILL: Format = Format { width: 1920.0, height: 1200.0, em: 26.0, has_numbers: true };

/// In ems: enough for the longest legend.
const LEGEND_ROOM: f32 = 7.5;

pub struct Slide<'a> {
    pub panes: Vec<Pane<'a>>,
    pub width: f32,
    pub height: f32,
    legend: Legend,
    language: Language,
}

impl<'a> Slide<'a> {
    /// There must be one recording or two, of the same grid.
    pub fn new(recordings: &[&'a Recording], diagonal: Diagonal, format: Format, language: Language) -> Self {
        let (em, mut left) = (format.em, format.em);
        let width = (format.width - em) / recordings.len() as f32 - em;
        let height = format.height - LEGEND_ROOM * em;
        let place = |recording: &&'a Recording| {
            let pane =
                Pane::new(recording, Area { left, top: 0.0, width, height }, diagonal, format, language);
            left += pane.area.width + em;
            pane
        };
        let panes: Vec<Pane> = recordings.iter().map(place).collect();
        let entries: BTreeSet<Entry> = recordings.iter().flat_map(|recording| Entry::of(recording)).collect();
        let top = panes[0].area.bottom()
            + if panes.iter().any(|pane| pane.look.has_numbers) { 2.4 } else { 1.2 } * em;
        let legend = Legend::new(entries, (em, top), left - 2.0 * em, em, language);
        Self { panes, width: left, height: (legend.bottom + em).round(), legend, language }
    }

    pub fn draw(&self, step: u32) -> Result<Drawing> {
        let mut drawing = Drawing::white(self.width, self.height, self.language);
        for pane in &self.panes {
            let view = pane.view(step);
            pane.board.ground(&mut drawing, &view.frame)?;
            pane.board.lines(&mut drawing, 1.0);
            pane.draw_step(&mut drawing, view);
        }
        self.draw_constants(&mut drawing);
        Ok(drawing)
    }

    pub fn draw_constants(&self, drawing: &mut Drawing) {
        self.panes.iter().for_each(|pane| pane.draw_constants(drawing));
        self.legend.draw(drawing, self.panes[0].look);
    }
}
