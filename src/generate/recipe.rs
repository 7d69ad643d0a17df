//! The options of a puzzle, and the search for one that meets them.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::error::{GenerateError, MAX_ATTEMPTS};
use super::random::{random_grid, rng_for, swap_one_clue};
use super::symmetry::Symmetry;
use crate::board::{Board, Shape};
use crate::coach::Difficulty;
use crate::solve::count;

/// How often one puzzle's clues are traded for others, on the way to fewer than chance gives.
const MAX_CLUE_SWAPS: usize = 2_000;
/// The fewest clues that thinning a 9×9 reaches about once in thirty tries.
const MIN_CLUES_WITHOUT_SWAPS: usize = 22;

/// What kind of puzzle to make.
///
/// ```
/// use snapdoku::{Answer, Difficulty, Position, Recipe, Shape, Symmetry};
///
/// let recipe = Recipe::new(Shape::BOX_3X2)
///     .difficulty(Difficulty::Medium)
///     .symmetry(Symmetry::HalfTurn);
/// let clues = recipe.puzzle(7, 0)?;
/// assert_eq!(recipe.puzzle(7, 0)?, clues);
///
/// let rating = Answer::from(Position::from(clues)).rating();
/// assert_eq!(rating.map(|rating| rating.difficulty()), Some(Difficulty::Medium));
/// # Ok::<(), snapdoku::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub(crate) shape: Shape,
    pub(crate) difficulty: Option<Difficulty>,
    pub(crate) symmetry: Symmetry,
    pub(crate) clues: Option<usize>,
}

impl Recipe {
    /// Puzzles of `shape` with no clue to spare, whatever difficulty that gives.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            difficulty: None,
            symmetry: Symmetry::None,
            clues: None,
        }
    }

    /// Only puzzles whose rating lies in this band.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self {
            difficulty: Some(difficulty),
            ..self
        }
    }

    /// Only puzzles whose clues have this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Only puzzles with exactly this many clues.
    #[must_use]
    pub fn clues(self, clues: usize) -> Self {
        let clues = Some(clues);
        Self { clues, ..self }
    }

    /// The `nth` full grid of `seed`.
    pub(crate) fn full_grid(&self, seed: u64, index: u64) -> Board {
        random_grid(self.shape, &mut rng_for(seed, index))
    }

    /// The `nth` puzzle of `seed`, counted from 0. It has exactly one solution, and is the same on
    /// every platform and from `snapdoku generate --seed`.
    pub fn puzzle(&self, seed: u64, index: u64) -> Result<Board, GenerateError> {
        if self.shape == Shape::BOX_2X2 && self.difficulty > Some(Difficulty::Easy) {
            return Err(GenerateError::TooSmall);
        }
        self.clues
            .map_or(Ok(()), |clues| self.validate_clue_count(clues))?;
        let rng = &mut rng_for(seed, index);
        let meets_recipe = |puzzle: &Board| {
            self.clues
                .is_none_or(|clues| puzzle.filled().count() == clues)
                && self
                    .difficulty
                    .is_none_or(|wanted| Difficulty::of(puzzle, wanted) == Some(wanted))
        };
        let needs_swaps = self.shape == Shape::BOX_3X3
            && self.symmetry == Symmetry::None
            && self
                .clues
                .is_some_and(|clues| clues < MIN_CLUES_WITHOUT_SWAPS);
        let mut puzzle = Board::empty(self.shape);
        for attempt in 0..MAX_ATTEMPTS {
            let start = match needs_swaps && attempt % MAX_CLUE_SWAPS > 0 {
                true => swap_one_clue(puzzle, rng),
                false => random_grid(self.shape, rng),
            };
            puzzle = self.remove_clues(start, rng);
            if meets_recipe(&puzzle) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    fn validate_clue_count(&self, clues: usize) -> Result<(), GenerateError> {
        let (fewest, most) = clue_range(self.shape).into_inner();
        if !(fewest..=most).contains(&clues) {
            let size = self.shape.size();
            return Err(GenerateError::Clues { size, fewest, most });
        }
        // Bit n says that some of the groups have n cells together.
        let orbits = self.symmetry.orbits(self.shape);
        let sums = (orbits.iter()).fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        (sums >> clues & 1 == 1)
            .then_some(())
            .ok_or(GenerateError::Asymmetric)
    }

    /// Removes clues in a random order, unless that spoils the puzzle.
    fn remove_clues(&self, mut puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
        // Harder puzzles are quicker to find by rating only the end result.
        let limit = self.difficulty.filter(|&wanted| wanted < Difficulty::Hard);
        let mut orbits = self.symmetry.orbits(self.shape);
        orbits.shuffle(rng);
        for orbit in orbits {
            let mut reduced = puzzle;
            orbit.into_iter().for_each(|cell| reduced.set(cell, None));
            if self
                .clues
                .is_none_or(|clues| reduced.filled().count() >= clues)
                && count(&reduced, 2, drop) == 1
                && limit.is_none_or(|limit| Difficulty::of(&reduced, limit).is_some())
            {
                puzzle = reduced;
            }
        }
        puzzle
    }
}

/// No 4×4 or 6×6 has fewer. Some 9×9s have 17 or 18, but finding one takes minutes to hours.
fn clue_range(shape: Shape) -> RangeInclusive<usize> {
    let fewest = match shape.size() {
        4 => 4,
        6 => 8,
        _ => 19,
    };
    fewest..=shape.cell_count() - 1
}
