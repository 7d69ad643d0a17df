//! The queue of parsed puzzles.
//!
//! Some programs write one game as several grids, or as a grid followed by moves. So the latest
//! grids stay pending until it is clear that nothing more belongs to them.

use std::collections::VecDeque;

use crate::board::Position;
use crate::text::formats::hodoku;
use crate::text::formats::sadman::{self, SdkSection};
use crate::text::formats::simple_sudoku::{self, MoveReplay};
use crate::text::parsed::ParsedPuzzle;
use crate::text::variant::{self, VariantKind};

/// HoDoKu copies a game as up to three grids: the clues, all digits, and the pencil marks.
const MAX_GRIDS_PER_GAME: usize = 3;

#[derive(Default)]
pub(super) struct ResultQueue {
    /// The results that can no longer change.
    pub ready: VecDeque<ParsedPuzzle>,
    pending: Vec<ParsedPuzzle>,
    /// The current section, if the text is a SadMan file.
    pub section: Option<SdkSection>,
    /// Whether the latest grids have the frame of a program that copies a game as several grids.
    pub has_game_frame: bool,
    /// Whether the latest result was a grid, even if it is no longer pending.
    pub last_was_grid: bool,
    moves: MoveReplay,
    /// The variant that the latest title names. It applies to every puzzle until the next title.
    title_variant: Option<VariantKind>,
    /// Whether a result has followed the latest title, so that the next prose starts a new one.
    is_title_complete: bool,
}

impl ResultQueue {
    /// Adds a result that later lines cannot change.
    pub fn push(&mut self, parsed: ParsedPuzzle) {
        self.end_game();
        self.last_was_grid = false;
        let parsed = self.apply_title(parsed);
        self.ready.push_back(parsed);
    }

    pub fn push_grids(&mut self, grids: impl IntoIterator<Item = ParsedPuzzle>) {
        for grid in grids {
            self.push_grid(grid);
        }
    }

    fn push_grid(&mut self, grid: ParsedPuzzle) {
        let is_state = self.section == Some(SdkSection::State);
        let may_continue_game = is_state || self.has_game_frame;
        self.release_all_but(if may_continue_game {
            MAX_GRIDS_PER_GAME - 1
        } else {
            0
        });
        let grid = self.apply_title(grid);
        self.pending.push(grid);
        self.last_was_grid = true;
        self.moves = MoveReplay::default();

        let merge = if is_state {
            sadman::merge_grids
        } else {
            hodoku::merge_grids
        };
        let merge_from = |first: usize| {
            let grids: Vec<Position> = self.pending[first..]
                .iter()
                .map(|grid| grid.position.as_ref().ok().copied())
                .collect::<Option<_>>()?;
            Some((first, merge(&grids)?))
        };
        if let Some((first, game)) = (0..self.pending.len()).find_map(merge_from) {
            self.pending.truncate(first + 1);
            self.pending[first].position = Ok(game);
            self.release_all_but(0);
        }
    }

    /// Plays one of Simple Sudoku's moves on the latest grid.
    pub fn play_move(&mut self, text: &str, line: usize) {
        let Some(grid) = self.pending.last_mut() else {
            let error = simple_sudoku::move_without_grid(line);
            self.pending.push(ParsedPuzzle::new(line, Err(error)));
            return;
        };
        if let Ok(position) = grid.position {
            grid.position = self.moves.play(position, text, line);
        }
    }

    pub fn has_pending_grid(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Records a line of prose. A title may span several lines, any of which can name a variant.
    pub fn add_title(&mut self, text: &str) {
        let earlier = self.title_variant.filter(|_| !self.is_title_complete);
        self.title_variant = earlier.or_else(|| variant::from_title(text));
        self.is_title_complete = false;
    }

    /// Releases the pending grids, because nothing more can belong to them.
    pub fn end_game(&mut self) {
        self.release_all_but(0);
        self.has_game_frame = false;
    }

    /// Releases the pending grids because the writer has paused, and may be waiting for its answer.
    /// They stay pending only if their format shows that more is to come.
    pub fn release_on_pause(&mut self) {
        if !self.has_game_frame && self.section.is_none() {
            self.end_game();
        }
    }

    fn release_all_but(&mut self, count: usize) {
        for mut grid in self
            .pending
            .drain(..self.pending.len().saturating_sub(count))
        {
            if grid.position.as_ref().is_ok_and(variant::is_sukaku) {
                grid.reject_as(VariantKind::Sukaku);
            }
            self.ready.push_back(grid);
        }
    }

    fn apply_title(&mut self, mut parsed: ParsedPuzzle) -> ParsedPuzzle {
        self.is_title_complete = true;
        if let Some(variant) = self.title_variant {
            parsed.reject_as(variant);
        }
        parsed
    }
}
