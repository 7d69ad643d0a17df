//! The generator's options and its main loop.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::error::GenerateError;
use super::random::{has_unique_solution, random_grid, rng_for, swap_one_clue};
use super::symmetry::Symmetry;
use crate::board::{Board, Shape};
use crate::coach::Difficulty;

/// The number of attempts at one puzzle before giving up. The rarest supported kinds of puzzle take
/// about 1,000.
pub(crate) const MAX_ATTEMPTS: usize = 20_000;
/// The number of clue swaps to try on one puzzle before restarting from a new grid.
const MAX_CLUE_SWAPS: usize = 2_000;
/// The fewest clues that a 9×9 reaches by removal alone, in about one attempt in 30. To get fewer,
/// the generator also swaps clues for others.
const MIN_CLUES_WITHOUT_SWAPS: usize = 22;

/// The options for generating puzzles.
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
    /// A recipe for puzzles of any difficulty, from which no clue can be removed.
    pub fn new(shape: Shape) -> Self {
        Self {
            shape,
            difficulty: None,
            symmetry: Symmetry::None,
            clues: None,
        }
    }

    /// Requires this difficulty.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self {
            difficulty: Some(difficulty),
            ..self
        }
    }

    /// Requires the pattern of clues to have this symmetry.
    #[must_use]
    pub fn symmetry(self, symmetry: Symmetry) -> Self {
        Self { symmetry, ..self }
    }

    /// Requires exactly this many clues.
    #[must_use]
    pub fn clues(self, clues: usize) -> Self {
        Self {
            clues: Some(clues),
            ..self
        }
    }

    /// The full grid with this `index` in the sequence for `seed`.
    pub(crate) fn full_grid(&self, seed: u64, index: u64) -> Board {
        random_grid(self.shape, &mut rng_for(seed, index))
    }

    /// Generates the puzzle with this zero-based `index` in the sequence for `seed`. It has exactly
    /// one solution.
    ///
    /// Within one version of snapdoku, the same arguments give the same puzzle on every platform,
    /// and match `snapdoku generate --seed`. Another version may give a different puzzle.
    pub fn puzzle(&self, seed: u64, index: u64) -> Result<Board, GenerateError> {
        self.validate()?;
        let rng = &mut rng_for(seed, index);
        let needs_swaps = self.shape == Shape::BOX_3X3
            && self.symmetry == Symmetry::None
            && self
                .clues
                .is_some_and(|clues| clues < MIN_CLUES_WITHOUT_SWAPS);
        let mut puzzle = Board::empty(self.shape);
        for attempt in 0..MAX_ATTEMPTS {
            let start = if needs_swaps && !attempt.is_multiple_of(MAX_CLUE_SWAPS) {
                swap_one_clue(puzzle, rng)
            } else {
                random_grid(self.shape, rng)
            };
            puzzle = self.remove_clues(start, rng);
            if self.accepts(&puzzle) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    /// Rejects options that no number of attempts could satisfy.
    fn validate(&self) -> Result<(), GenerateError> {
        if self.shape == Shape::BOX_2X2 && self.difficulty > Some(Difficulty::Easy) {
            return Err(GenerateError::TooSmall);
        }
        let Some(clues) = self.clues else {
            return Ok(());
        };
        let (fewest, most) = clue_range(self.shape).into_inner();
        if !(fewest..=most).contains(&clues) {
            let size = self.shape.size();
            return Err(GenerateError::Clues { size, fewest, most });
        }
        // Clues come in orbits, the groups of cells that the symmetry maps onto each other. Bit n
        // of `sums` is set if some selection of orbits has n cells in total.
        let orbits = self.symmetry.orbits(self.shape);
        let sums = orbits
            .iter()
            .fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        if sums >> clues & 1 == 0 {
            return Err(GenerateError::Asymmetric);
        }
        Ok(())
    }

    /// Whether `puzzle` has the requested number of clues and difficulty.
    fn accepts(&self, puzzle: &Board) -> bool {
        let has_clue_count = |clues| puzzle.filled().count() == clues;
        let has_difficulty = |wanted| Difficulty::of(puzzle, wanted) == Some(wanted);
        self.clues.is_none_or(has_clue_count) && self.difficulty.is_none_or(has_difficulty)
    }

    /// Removes clues in random order, one orbit at a time. Skips a removal that would leave too few
    /// clues, allow a second solution or make the puzzle too hard.
    fn remove_clues(&self, mut puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
        // For hard puzzles it is faster to rate only the final result.
        let max_difficulty = self.difficulty.filter(|&wanted| wanted < Difficulty::Hard);
        let mut orbits = self.symmetry.orbits(self.shape);
        orbits.shuffle(rng);
        for orbit in orbits {
            let mut reduced = puzzle;
            for cell in orbit {
                reduced.set(cell, None);
            }
            if self
                .clues
                .is_none_or(|clues| reduced.filled().count() >= clues)
                && has_unique_solution(&reduced)
                && max_difficulty.is_none_or(|max| Difficulty::of(&reduced, max).is_some())
            {
                puzzle = reduced;
            }
        }
        puzzle
    }
}

/// The supported numbers of clues. No 4×4 or 6×6 with a unique solution has fewer. Some 9×9 puzzles
/// have 17 or 18 clues, but finding one takes minutes to hours.
fn clue_range(shape: Shape) -> RangeInclusive<usize> {
    let fewest = match shape.size() {
        4 => 4,
        6 => 8,
        _ => 19,
    };
    fewest..=shape.cell_count() - 1
}
