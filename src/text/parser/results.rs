//! The results so far. The latest grids are held back, since what follows may belong to them.

use std::collections::VecDeque;

use crate::board::Position;
use crate::text::formats::grids::hodoku;
use crate::text::formats::grids::sadman::{self, Section};
use crate::text::formats::grids::simple_sudoku::{self, Moves};
use crate::text::parsed::Parsed;
use crate::text::variant::{self, SUKAKU};

/// The most grids that are one game.
const MOST_GRIDS: usize = 3;

#[derive(Default)]
pub(crate) struct Found {
    pub ready: VecDeque<Parsed>,
    held: Vec<Parsed>,
    pub section: Option<Section>,
    /// Whether the latest grids are framed as by the programs that copy a game as several.
    pub is_framed: bool,
    /// Whether the latest result was a grid, though it may have been given out.
    pub had_grid: bool,
    moves: Moves,
    /// The variant that the latest title names.
    variant: Option<&'static str>,
    /// Whether a result has come since that title, so that the next words are a new one.
    is_title_used: bool,
}

impl Found {
    pub fn add(&mut self, parsed: Parsed) {
        self.interrupt();
        self.had_grid = false;
        let parsed = self.under_title(parsed);
        self.ready.push_back(parsed);
    }

    pub fn add_grids(&mut self, grids: impl IntoIterator<Item = Parsed>) {
        for grid in grids {
            self.add_grid(grid);
        }
    }

    fn add_grid(&mut self, parsed: Parsed) {
        let is_state = self.section == Some(Section::State);
        self.release_all_but(if is_state || self.is_framed {
            MOST_GRIDS - 1
        } else {
            0
        });
        let parsed = self.under_title(parsed);
        self.held.push(parsed);
        (self.had_grid, self.moves) = (true, Moves::default());
        let game_from = |first: usize| {
            let grids = self.held[first..]
                .iter()
                .map(|grid| grid.position.as_ref().ok().copied());
            let grids: Vec<Position> = grids.collect::<Option<_>>()?;
            let game = if is_state { sadman::game } else { hodoku::game };
            Some((first, game(&grids)?))
        };
        if let Some((first, game)) = (0..self.held.len()).find_map(game_from) {
            self.held.truncate(first + 1);
            self.held[first].position = Ok(game);
            self.release_all_but(0);
        }
    }

    /// Plays one of Simple Sudoku's records on the latest grid.
    pub fn add_record(&mut self, record: &str, line: usize) {
        if self.held.is_empty() {
            self.held
                .push(Parsed::new(line, Err(simple_sudoku::stray(line))));
        }
        if let Some(grid) = self.held.last_mut()
            && let Ok(position) = grid.position
        {
            grid.position = self.moves.play(position, record, line);
        }
    }

    pub fn has_grid(&self) -> bool {
        !self.held.is_empty()
    }

    pub fn add_title(&mut self, words: &str) {
        let earlier = self.variant.filter(|_| !self.is_title_used);
        self.is_title_used = false;
        self.variant = earlier.or_else(|| variant::in_title(words));
    }

    /// Says that nothing more belongs to the latest grids.
    pub fn interrupt(&mut self) {
        self.release_all_but(0);
        self.is_framed = false;
    }

    /// Says that the writer pauses, and may be waiting for its answer. Only a signature of a form
    /// that goes on is a reason to keep that back.
    pub fn pause(&mut self) {
        if !self.is_framed && self.section.is_none() {
            self.interrupt();
        }
    }

    fn release_all_but(&mut self, kept: usize) {
        for mut grid in self.held.drain(..self.held.len().saturating_sub(kept)) {
            if grid.position.as_ref().is_ok_and(variant::is_sukaku) {
                grid.refuse_as(SUKAKU);
            }
            self.ready.push_back(grid);
        }
    }

    fn under_title(&mut self, mut parsed: Parsed) -> Parsed {
        self.is_title_used = true;
        if let Some(variant) = self.variant {
            parsed.refuse_as(variant);
        }
        parsed
    }
}
