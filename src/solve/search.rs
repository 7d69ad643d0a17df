//! The backtracking search: propagate, guess, and try the opposite.

use std::ops::ControlFlow;

use super::bitboard::{BitIndex, BitLayout, CellBits, is_empty};
use super::state::SearchState;
use crate::board::Cell;

/// Dead ends in a row beyond which the search counts as stuck. Few proper puzzles need so many.
const STALL_THRESHOLD: u64 = 500;
/// Dead ends after which a cell's blame is halved, so that recent ones count most.
const ACTIVITY_HALF_LIFE: u64 = 4;
/// The blame for one dead end. Large, to leave room for halving and dividing.
const ACTIVITY_BUMP: u32 = 1 << 12;
/// What a blameless cell is ranked with, so that its number of digits still counts.
const MIN_ACTIVITY: u32 = ACTIVITY_BUMP / 16;

/// A digit, counted from 0, in a cell.
type BranchChoice = (usize, BitIndex);

/// What a search has learned from its dead ends.
pub(super) struct Backtracker<const W: usize, const H: usize> {
    /// How many there were since the last solution.
    dead_ends: u64,
    /// For each cell, how often a guess in it has lately led straight to one.
    activity: [u32; BitIndex::COUNT],
}

impl<const W: usize, const H: usize> Backtracker<W, H> {
    /// Shows `found` each solution of `places`, until it breaks.
    pub fn run(
        state: SearchState<W, H>,
        visit: &mut impl FnMut(&SearchState<W, H>) -> ControlFlow<()>,
    ) {
        let mut backtracker = Self {
            dead_ends: 0,
            activity: [0; BitIndex::COUNT],
        };
        let _ = backtracker.search(state, None, visit);
    }

    /// `cause` is the cell of the guess that led here.
    fn search(
        &mut self,
        mut state: SearchState<W, H>,
        mut last_guess: Option<BitIndex>,
        visit: &mut impl FnMut(&SearchState<W, H>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while state.propagate() {
            let Some((digit, bit)) = self.choose_guess(&state) else {
                if !state.is_valid_solution() {
                    break;
                }
                self.dead_ends = 0;
                return visit(&state);
            };
            let mut guessed = state;
            guessed.place(digit, bit);
            self.search(guessed, Some(bit), visit)?;
            state.eliminate(digit, bit);
            last_guess = Some(bit);
        }
        if let Some(bit) = last_guess {
            self.record_dead_end(bit);
        }
        ControlFlow::Continue(())
    }

    fn record_dead_end(&mut self, last_guess: BitIndex) {
        self.dead_ends += 1;
        if self.dead_ends > STALL_THRESHOLD {
            self.activity[last_guess.index()] =
                self.activity[last_guess.index()].saturating_add(ACTIVITY_BUMP);
            if self.dead_ends.is_multiple_of(ACTIVITY_HALF_LIFE) {
                self.activity = self.activity.map(|activity| activity / 2);
            }
        }
    }

    /// What to try next, unless every cell is settled.
    ///
    /// A cell with two digits makes progress either way, the more so the more open peers it has.
    fn choose_guess(&self, state: &SearchState<W, H>) -> Option<BranchChoice> {
        let (open, bivalue) = state.open_cells();
        let open_peers =
            |&bit: &BitIndex| BitLayout::<W, H>::count(BitLayout::<W, H>::peers(bit) & open);
        let bit = if is_empty(open) {
            return None;
        } else if self.dead_ends > STALL_THRESHOLD {
            self.most_active_cell(state, open)?
        } else if is_empty(bivalue) {
            return Self::most_constrained_guess(state, open);
        } else {
            BitLayout::<W, H>::iter(bivalue).max_by_key(open_peers)?
        };
        Some(Self::lowest_digit_in(state, bit))
    }

    /// A search that keeps failing in one corner, whatever it tries elsewhere, should start there.
    #[cold]
    fn most_active_cell(&self, state: &SearchState<W, H>, open: CellBits) -> Option<BitIndex> {
        BitLayout::<W, H>::iter(open).max_by_key(|&bit| {
            let options = state.candidates(bit).count_ones();
            self.activity[bit.index()].max(MIN_ACTIVITY) / options.pow(2)
        })
    }

    /// A guess from the fewest options, be they a cell's digits or a digit's places in a house.
    #[cold]
    fn most_constrained_guess(state: &SearchState<W, H>, open: CellBits) -> Option<BranchChoice> {
        let options_in = |bit| state.candidates(bit).count_ones();
        let bit = BitLayout::<W, H>::iter(open).min_by_key(|&bit| options_in(bit))?;
        let (mut fewest, mut guess) = (options_in(bit), Self::lowest_digit_in(state, bit));
        // These cells share no house, so between them they lie in every one.
        let cells = (0..W * H).map(|index| Cell::new(index, index % H * W + index / H));
        for house in cells.flat_map(BitLayout::<W, H>::houses) {
            for (digit, &cells) in state.digits().iter().enumerate() {
                let options = BitLayout::<W, H>::count(cells & house);
                if (2..fewest).contains(&options) {
                    fewest = options;
                    guess = (digit, BitLayout::<W, H>::iter(cells & house).next()?);
                }
            }
        }
        Some(guess)
    }

    fn lowest_digit_in(state: &SearchState<W, H>, bit: BitIndex) -> BranchChoice {
        (state.candidates(bit).trailing_zeros() as usize, bit)
    }
}
