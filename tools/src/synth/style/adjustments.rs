//! Optional changes to a style, which make difficult cases more frequent.

use super::colour::Colour;
use super::notes::{NoteLayout, NoteOrder};
use super::stroke::LineStyle;
use super::types::{Backdrop, Style, Theme};
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

impl Style<'_> {
    /// Applies combinations that are common in real apps, but rare among independent random
    /// choices.
    pub fn apply_conventions(&mut self, rng: &mut Rng) {
        if self.theme == Theme::Terminal {
            self.highlights.selection =
                vec![Backdrop::Block(self.paper.contrasting(rng, 0.6..1.0, 60.0))];
        }
        if !matches!(self.theme, Theme::Lined | Theme::Borderless | Theme::Tiles) {
            return;
        }
        if rng.chance(0.25) {
            // Only the backdrop distinguishes a clue from an entry.
            let backdrop = self.paper.contrasting(rng, 0.05..0.4, 40.0);
            self.entry = self.clue;
            self.entry_backdrop = None;
            self.clue_backdrop = Some(Backdrop::Fill(backdrop));
            self.highlights.coloured = None;
        }
        if rng.chance(0.05) {
            // Clues are in reverse video.
            self.clue_backdrop = Some(Backdrop::Fill(self.paper.contrasting(rng, 0.3..0.9, 40.0)));
            self.clue.colour = self.paper;
            self.entry_backdrop = None;
        }
        if rng.chance(0.4) {
            self.note.height = self.cell.y * rng.between(0.1, 0.2);
            self.spread_notes(rng);
        }
        match rng.below(16) {
            0..3 => self.enlarge_cells(rng),
            3 => self.widen_digits(rng),
            _ => {}
        }
    }

    /// Small marks along the cell's edges look like a killer's dotted cages.
    fn spread_notes(&mut self, rng: &mut Rng) {
        self.notes = NoteLayout::Keypad {
            order: NoteOrder::Telephone,
            pitch: Point::repeat(rng.between(0.29, 0.37)),
            middle: rng.offset(0.03).add_scalar(0.5),
        };
    }

    /// On a web page, text keeps its size as the board grows, so digits can be as small as notes.
    fn enlarge_cells(&mut self, rng: &mut Rng) {
        self.cell *= rng.between(1.1, 1.5);
        let height = (self.cell.y * rng.between(0.12, 0.32)).max(8.0);
        self.entry.height *= height / self.clue.height;
        self.clue.height = height;
        self.note.height = self.entry.height.min(height) * rng.between(0.5, 0.8);
        if rng.chance(0.7) {
            self.spread_notes(rng);
        }
    }

    fn widen_digits(&mut self, rng: &mut Rng) {
        let stretch = rng
            .between(1.2, 1.9)
            .min(1.1 * self.cell.x / self.clue.height);
        for text_style in [&mut self.clue, &mut self.entry, &mut self.note] {
            text_style.stretch = stretch;
        }
        self.note.height = self.note.height.min(0.3 * self.cell.x / stretch);
    }

    /// Adds decoration that a classic app may have, and that resembles the markings of a variant.
    pub fn add_decoys(&mut self, rng: &mut Rng) {
        if !matches!(self.theme, Theme::Lined | Theme::Borderless | Theme::Tiles) {
            return;
        }
        let (cell, paper) = (self.cell.y, self.paper);
        if rng.chance(0.4) {
            self.inset = cell * rng.between(0.01, 0.12);
            let colour = paper.contrasting(rng, 0.15..0.9, 80.0);
            self.tile_rim = Some(LineStyle::solid(colour, cell * rng.between(0.015, 0.07)));
            self.bevel = rng.around_zero(0.3);
        }
        if rng.chance(0.3) {
            self.clue_backdrop = Some(Backdrop::Fill(paper.contrasting(rng, 0.1..0.4, 60.0)));
        }
        if rng.chance(0.25) {
            let house_tint =
                |rng: &mut Rng| Backdrop::Tint(Colour::any(rng), rng.between(0.1, 0.6));
            self.highlights.houses = [(); 3].map(|()| rng.maybe(0.7, house_tint));
        }
    }

    /// Removes the shading that would hide the markings of a variant.
    pub fn for_variant(mut self) -> Self {
        self.shade = None;
        self.clue_backdrop = None;
        self.entry_backdrop = None;
        self.scenery = 0.0;
        self.highlights.coloured = None;
        self.highlights.finished = None;
        self.cell_line.colour = self.paper.mix(self.cell_line.colour, 0.7);
        self
    }
}
