//! The backtracking search: propagate, guess, and try the opposite.

use std::ops::ControlFlow;

use super::layout::{BitIndex, BitLayout, CellBits, is_empty};
use super::places::Places;
use crate::board::Cell;

/// Dead ends in a row beyond which the search counts as stuck. Few proper puzzles need so many.
const PATIENCE: u64 = 500;
/// Dead ends after which a cell's blame is halved, so that recent ones count most.
const BLAME_HALF_LIFE: u64 = 4;
/// The blame for one dead end. Large, to leave room for halving and dividing.
const BLAME: u32 = 1 << 12;
/// What a blameless cell is ranked with, so that its number of digits still counts.
const LEAST_BLAME: u32 = BLAME / 16;

/// A digit, counted from 0, in a cell.
type Branch = (usize, BitIndex);

/// What a search has learned from its dead ends.
pub(super) struct Backtracker<const W: usize, const H: usize> {
    /// How many there were since the last solution.
    dead_ends: u64,
    /// For each cell, how often a guess in it has lately led straight to one.
    blame: [u32; BitIndex::COUNT],
}

impl<const W: usize, const H: usize> Backtracker<W, H> {
    /// Shows `found` each solution of `places`, until it breaks.
    pub fn run(places: Places<W, H>, found: &mut impl FnMut(&Places<W, H>) -> ControlFlow<()>) {
        let mut search = Self {
            dead_ends: 0,
            blame: [0; BitIndex::COUNT],
        };
        let _ = search.descend(places, None, found);
    }

    /// `cause` is the cell of the guess that led here.
    fn descend(
        &mut self,
        mut places: Places<W, H>,
        mut cause: Option<BitIndex>,
        found: &mut impl FnMut(&Places<W, H>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        while places.propagate() {
            let Some((digit, spot)) = self.best_guess(&places) else {
                if !places.keeps_the_rules() {
                    break;
                }
                self.dead_ends = 0;
                return found(&places);
            };
            let mut guessed = places;
            guessed.place(digit, spot);
            self.descend(guessed, Some(spot), found)?;
            places.strike(digit, spot);
            cause = Some(spot);
        }
        if let Some(spot) = cause {
            self.note_dead_end(spot);
        }
        ControlFlow::Continue(())
    }

    fn note_dead_end(&mut self, cause: BitIndex) {
        self.dead_ends += 1;
        if self.dead_ends > PATIENCE {
            self.blame[cause.index()] = self.blame[cause.index()].saturating_add(BLAME);
            if self.dead_ends.is_multiple_of(BLAME_HALF_LIFE) {
                self.blame = self.blame.map(|blame| blame / 2);
            }
        }
    }

    /// What to try next, unless every cell is settled.
    ///
    /// A cell with two digits makes progress either way, the more so the more open peers it has.
    fn best_guess(&self, places: &Places<W, H>) -> Option<Branch> {
        let (open, pairs) = places.open_cells();
        let open_peers =
            |&spot: &BitIndex| BitLayout::<W, H>::count(BitLayout::<W, H>::peers(spot) & open);
        let spot = if is_empty(open) {
            return None;
        } else if self.dead_ends > PATIENCE {
            self.most_blamed(places, open)?
        } else if is_empty(pairs) {
            return Self::narrowest_choice(places, open);
        } else {
            BitLayout::<W, H>::spots(pairs).max_by_key(open_peers)?
        };
        Some(Self::lowest_digit_in(places, spot))
    }

    /// A search that keeps failing in one corner, whatever it tries elsewhere, should start there.
    #[cold]
    fn most_blamed(&self, places: &Places<W, H>, open: CellBits) -> Option<BitIndex> {
        BitLayout::<W, H>::spots(open).max_by_key(|&spot| {
            let options = places.candidates(spot).count_ones();
            self.blame[spot.index()].max(LEAST_BLAME) / options.pow(2)
        })
    }

    /// A guess from the fewest options, be they a cell's digits or a digit's places in a house.
    #[cold]
    fn narrowest_choice(places: &Places<W, H>, open: CellBits) -> Option<Branch> {
        let options_in = |spot| places.candidates(spot).count_ones();
        let spot = BitLayout::<W, H>::spots(open).min_by_key(|&spot| options_in(spot))?;
        let (mut fewest, mut guess) = (options_in(spot), Self::lowest_digit_in(places, spot));
        // These cells share no house, so between them they lie in every one.
        let cells = (0..W * H).map(|nth| Cell::new(nth, nth % H * W + nth / H));
        for house in cells.flat_map(BitLayout::<W, H>::houses) {
            for (digit, &cells) in places.digits().iter().enumerate() {
                let options = BitLayout::<W, H>::count(cells & house);
                if (2..fewest).contains(&options) {
                    fewest = options;
                    guess = (digit, BitLayout::<W, H>::spots(cells & house).next()?);
                }
            }
        }
        Some(guess)
    }

    fn lowest_digit_in(places: &Places<W, H>, spot: BitIndex) -> Branch {
        (places.candidates(spot).trailing_zeros() as usize, spot)
    }
}
