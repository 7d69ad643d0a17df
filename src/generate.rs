//! Seeded puzzles and full grids.
//!
//! Only the number of solutions and the rating steer the choices here, never the order in which
//! the solver finds solutions, so tuning the solver leaves every seed's output as it is.

use std::ops::RangeInclusive;

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use crate::board::{Board, Cell, Shape};
use crate::coach::Difficulty;
use crate::solve::{Solutions, count, solve};

/// Full grids to try for one puzzle. The rarest kinds turn up about once in a thousand.
const MAX_ATTEMPTS: usize = 20_000;
/// How often one puzzle's clues are traded for others, on the way to fewer than chance gives.
const MAX_TRADES: usize = 2_000;
/// The fewest clues that thinning a 9×9 reaches about once in thirty tries.
const FEWEST_BY_CHANCE: usize = 22;

/// How the places of the clues mirror each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Not at all.
    #[default]
    None,
    /// The same when turned upside down, as in most newspapers.
    HalfTurn,
    /// The same when turned on its side.
    QuarterTurn,
    /// Left and right.
    Mirror,
    /// About the diagonal from the top left.
    Diagonal,
}

impl Symmetry {
    fn image_of(self, cell: Cell, shape: Shape) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), shape.size() - 1);
        match self {
            Self::None => cell,
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::QuarterTurn => Cell::new(column, last - row),
            Self::Mirror => Cell::new(row, last - column),
            Self::Diagonal => Cell::new(column, row),
        }
    }

    /// The groups of cells that are all clues or all empty.
    fn orbits(self, shape: Shape) -> Vec<Vec<Cell>> {
        let orbit = |first: Cell| -> Vec<Cell> {
            let next =
                |&cell: &Cell| Some(self.image_of(cell, shape)).filter(|&next| next != first);
            std::iter::successors(Some(first), next).collect()
        };
        shape
            .cells()
            .map(orbit)
            .filter(|orbit| orbit.iter().min() == orbit.first())
            .collect()
    }
}

/// Why no puzzle can be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A board of this shape is never that hard.
    #[error("every 4×4 puzzle is easy; ask for that difficulty, or for larger boxes")]
    TooSmall,
    /// The search gave up.
    #[error(
        "no such puzzle turned up in {MAX_ATTEMPTS} tries; ask for another difficulty, symmetry or \
         number of clues"
    )]
    NotFound,
    /// No puzzle of this size can be made with that many clues.
    #[error(
        "a {size}×{size} puzzle can be made with {fewest} to {most} clues; ask for one of those"
    )]
    #[non_exhaustive]
    Clues {
        /// The board's number of rows.
        size: usize,
        /// The fewest that can be asked for.
        fewest: usize,
        /// The most.
        most: usize,
    },
    /// The symmetry groups the clues so that they never add up to that number.
    #[error(
        "that many clues cannot have this symmetry; ask for one or two more, or for no symmetry"
    )]
    Asymmetric,
}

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
    pub(crate) fn full_grid(&self, seed: u64, nth: u64) -> Board {
        full_grid(self.shape, &mut stream(seed, nth))
    }

    /// The `nth` puzzle of `seed`, counted from 0. It has exactly one solution, and is the same on
    /// every platform and from `snapdoku generate --seed`.
    pub fn puzzle(&self, seed: u64, nth: u64) -> Result<Board, GenerateError> {
        if self.shape == Shape::BOX_2X2 && self.difficulty > Some(Difficulty::Easy) {
            return Err(GenerateError::TooSmall);
        }
        self.clues.map_or(Ok(()), |clues| self.check(clues))?;
        let rng = &mut stream(seed, nth);
        let is_wanted = |puzzle: &Board| {
            self.clues
                .is_none_or(|clues| puzzle.filled().count() == clues)
                && self
                    .difficulty
                    .is_none_or(|wanted| Difficulty::of(puzzle, wanted) == Some(wanted))
        };
        let is_rare = self.shape == Shape::BOX_3X3
            && self.symmetry == Symmetry::None
            && self.clues.is_some_and(|clues| clues < FEWEST_BY_CHANCE);
        let mut puzzle = Board::empty(self.shape);
        for attempt in 0..MAX_ATTEMPTS {
            let start = match is_rare && attempt % MAX_TRADES > 0 {
                true => traded(puzzle, rng),
                false => full_grid(self.shape, rng),
            };
            puzzle = self.thin_out(start, rng);
            if is_wanted(&puzzle) {
                return Ok(puzzle);
            }
        }
        Err(GenerateError::NotFound)
    }

    fn check(&self, clues: usize) -> Result<(), GenerateError> {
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
    fn thin_out(&self, mut puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
        // Harder puzzles are quicker to find by rating only the end result.
        let limit = self.difficulty.filter(|&wanted| wanted < Difficulty::Hard);
        let mut orbits = self.symmetry.orbits(self.shape);
        orbits.shuffle(rng);
        for orbit in orbits {
            let mut thinner = puzzle;
            orbit.into_iter().for_each(|cell| thinner.set(cell, None));
            if self
                .clues
                .is_none_or(|clues| thinner.filled().count() >= clues)
                && count(&thinner, 2, drop) == 1
                && limit.is_none_or(|limit| Difficulty::of(&thinner, limit).is_some())
            {
                puzzle = thinner;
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

/// `puzzle` with a clue exchanged for one that leaves it proper, which may make others spare.
fn traded(mut puzzle: Board, rng: &mut ChaCha8Rng) -> Board {
    let (original, clues) = (puzzle, Vec::from_iter(puzzle.filled()));
    let &(dropped, old) = clues.choose(rng).expect("a puzzle has clues");
    puzzle.set(dropped, None);
    let choices = |cell| puzzle.allowed(cell).iter().map(move |digit| (cell, digit));
    let mut others: Vec<_> = puzzle.empty_cells().flat_map(choices).collect();
    others.retain(|&other| other != (dropped, old));
    others.shuffle(rng);
    let mut tries = others.into_iter().map(|(cell, digit)| {
        let mut other = puzzle;
        other.set(cell, Some(digit));
        other
    });
    tries
        .find(|other| count(other, 2, drop) == 1)
        .unwrap_or(original)
}

/// Each puzzle has random numbers of its own, so threads cannot change the output.
fn stream(seed: u64, nth: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(nth);
    rng
}

/// Adds random digits until only one solution is left.
fn full_grid(shape: Shape, rng: &mut ChaCha8Rng) -> Board {
    let mut board = Board::empty(shape);
    loop {
        let cell = shape.cell_at(rng.random_range(..shape.cell_count()));
        let digit = shape.digits().nth(rng.random_range(..shape.size()));
        if board[cell].is_none() {
            board.set(cell, digit);
            match solve(&board) {
                Solutions::None => board.set(cell, None),
                Solutions::Unique(grid) => return grid,
                Solutions::Multiple(..) => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::coach::Grade;

    #[test]
    fn puzzles_are_unique_and_as_hard_as_asked() {
        for shape in Shape::ALL {
            for wanted in Difficulty::ALL {
                let recipe = Recipe::new(shape).difficulty(wanted);
                match recipe.puzzle(1, 0) {
                    Ok(puzzle) => {
                        assert!(solve(&puzzle).unique().is_some());
                        assert_eq!(Grade::of(&puzzle).rating.difficulty(), wanted, "{puzzle:?}");
                    }
                    Err(error) => {
                        assert_eq!((shape, error), (Shape::BOX_2X2, GenerateError::TooSmall))
                    }
                }
            }
        }
    }

    #[test]
    fn puzzles_have_as_many_clues_as_asked() {
        let cases = [
            (Shape::BOX_2X2, 4),
            (Shape::BOX_3X2, 9),
            (Shape::BOX_3X2, 35),
            (Shape::BOX_3X3, 21),
        ];
        for (shape, clues) in cases {
            let puzzle = Recipe::new(shape).clues(clues).puzzle(1, 0).unwrap();
            assert_eq!(puzzle.filled().count(), clues);
            assert!(solve(&puzzle).unique().is_some());
        }
        let mirrored = Recipe::new(Shape::BOX_3X2).symmetry(Symmetry::HalfTurn);
        assert_eq!(
            mirrored.clues(18).puzzle(1, 0).unwrap().filled().count(),
            18
        );
        assert_eq!(
            mirrored.clues(17).puzzle(1, 0),
            Err(GenerateError::Asymmetric)
        );
    }

    #[test]
    fn clues_keep_the_symmetry() {
        use Symmetry::{Diagonal, HalfTurn, Mirror, QuarterTurn};
        let mirrors_of_r1c2 = [
            (HalfTurn, "r9c8"),
            (QuarterTurn, "r2c9"),
            (Mirror, "r1c8"),
            (Diagonal, "r2c1"),
        ];
        let shape = Shape::BOX_3X3;
        for (symmetry, mirror) in mirrors_of_r1c2 {
            assert_eq!(
                symmetry.image_of(Cell::new(0, 1), shape).to_string(),
                mirror
            );
            let puzzle = Recipe::new(shape).symmetry(symmetry).puzzle(2, 0).unwrap();
            assert!(
                puzzle
                    .filled()
                    .all(|(cell, _)| puzzle[symmetry.image_of(cell, shape)].is_some())
            );
            assert!(solve(&puzzle).unique().is_some());
        }
    }

    /// Up to renaming the digits, and given that no 4×4 needs more than six clues.
    #[test]
    fn every_4x4_is_easy() {
        let shape = Shape::BOX_2X2;
        let grids = (0..1000).map(|nth| full_grid(shape, &mut stream(4, nth)));
        let grids: HashSet<_> = grids
            .filter(|grid| grid.to_string().starts_with("1234"))
            .collect();
        assert_eq!(grids.len(), 288 / 24);
        for grid in grids {
            for clues in (0..=u16::MAX).filter(|clues| clues.count_ones() <= 6) {
                let is_clue = |cell| clues >> shape.index_of(cell) & 1 == 1;
                let puzzle = Board::from_fn(shape, |cell| grid[cell].filter(|_| is_clue(cell)));
                let is_easy = || Difficulty::of(&puzzle, Difficulty::Easy).is_some();
                assert!(count(&puzzle, 2, drop) > 1 || is_easy(), "{puzzle}");
            }
        }
    }

    #[test]
    fn every_4x4_grid_can_come_up() {
        let grids = (0..4000).map(|nth| full_grid(Shape::BOX_2X2, &mut stream(3, nth)));
        assert_eq!(grids.collect::<HashSet<_>>().len(), 288);
    }
}
