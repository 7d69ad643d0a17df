//! The backtracking search and its branching heuristics.
//!
//! The search propagates, guesses a candidate and recurses, then eliminates that candidate and
//! continues. If it stalls, it prefers the cells with the highest *activity*: a decaying count of
//! the dead ends that each cell caused, as in a SAT solver's VSIDS heuristic.

use std::ops::ControlFlow;

use super::bitboard::{BitIndex, BitLayout, CellBits, is_empty};
use super::state::SearchState;
use crate::board::Cell;

/// The number of consecutive dead ends after which the search branches by activity. Few puzzles
/// with a unique solution reach it.
const STALL_THRESHOLD: u64 = 500;
/// The number of dead ends after which all activities are halved, so that recent ones count most.
const ACTIVITY_HALF_LIFE: u64 = 4;
/// The activity that one dead end adds. Large, so that integer division keeps enough precision.
const ACTIVITY_BUMP: u32 = 1 << 12;
/// The activity assumed for a cell without dead ends, so that such cells still rank by their number
/// of candidates.
const MIN_ACTIVITY: u32 = ACTIVITY_BUMP / 16;

/// A guess: a zero-based digit and its cell.
type BranchChoice = (usize, BitIndex);

/// A search, with the statistics that steer its guesses.
pub(super) struct Backtracker<const W: usize, const H: usize> {
    /// The number of dead ends since the last solution.
    dead_ends: u64,
    /// For each cell, a decaying count of the guesses in it that led directly to a dead end.
    activity: [u32; BitIndex::COUNT],
}

impl<const W: usize, const H: usize> Backtracker<W, H> {
    /// Calls `visit` with each solution of `state`, until it returns `Break`.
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

    /// `last_guess` is the cell of the guess that produced `state`.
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
            let activity = &mut self.activity[last_guess.index()];
            *activity = activity.saturating_add(ACTIVITY_BUMP);
            if self.dead_ends.is_multiple_of(ACTIVITY_HALF_LIFE) {
                self.activity = self.activity.map(|activity| activity / 2);
            }
        }
    }

    /// Returns `None` if every cell is solved.
    ///
    /// Prefers a bivalue cell, because both branches then place a digit. Among those, the one with
    /// the most unsolved peers propagates furthest.
    fn choose_guess(&self, state: &SearchState<W, H>) -> Option<BranchChoice> {
        let (unsolved, bivalue) = state.unsolved_cells();
        let unsolved_peers =
            |&bit: &BitIndex| BitLayout::<W, H>::count(BitLayout::<W, H>::peers(bit) & unsolved);
        let bit = if is_empty(unsolved) {
            return None;
        } else if self.dead_ends > STALL_THRESHOLD {
            self.most_active_cell(state, unsolved)?
        } else if is_empty(bivalue) {
            return Self::most_constrained_guess(state, unsolved);
        } else {
            BitLayout::<W, H>::iter(bivalue).max_by_key(unsolved_peers)?
        };
        Some(Self::lowest_digit_in(state, bit))
    }

    /// When a few cells are contradictory, every guess elsewhere fails on them again. Branching on
    /// those cells first ends the search quickly.
    #[cold]
    fn most_active_cell(&self, state: &SearchState<W, H>, unsolved: CellBits) -> Option<BitIndex> {
        BitLayout::<W, H>::iter(unsolved).max_by_key(|&bit| {
            let options = state.candidates(bit).count_ones();
            self.activity[bit.index()].max(MIN_ACTIVITY) / options.pow(2)
        })
    }

    /// The guess with the fewest alternatives, among the candidates of each cell and the positions
    /// of each digit in each house.
    #[cold]
    fn most_constrained_guess(
        state: &SearchState<W, H>,
        unsolved: CellBits,
    ) -> Option<BranchChoice> {
        let options_in = |bit| state.candidates(bit).count_ones();
        let bit = BitLayout::<W, H>::iter(unsolved).min_by_key(|&bit| options_in(bit))?;
        let (mut fewest, mut guess) = (options_in(bit), Self::lowest_digit_in(state, bit));
        // No two of these cells share a house, so together they cover every house once.
        let transversal = (0..W * H).map(|index| Cell::new(index, index % H * W + index / H));
        for house in transversal.flat_map(BitLayout::<W, H>::houses) {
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
