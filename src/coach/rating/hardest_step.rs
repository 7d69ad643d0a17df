//! Rates a puzzle by solving it.

use super::scale::{Difficulty, Rating};
use super::tiers::RatingTier;
use crate::board::Board;
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::{StepFinder, Technique};
use crate::solve::{Answer, solve};

impl Answer {
    /// How hard the puzzle is from its clues alone, or `None` if it is not solved.
    ///
    /// Ratings above 4.0 may change between versions, as techniques are added.
    ///
    /// ```
    /// use snapdoku::{Answer, Difficulty};
    ///
    /// let answer = Answer::from(snapdoku::parse("1.....2..3.....4", None)?);
    /// let rating = answer.rating().expect("the puzzle has one solution");
    /// assert_eq!((rating.value(), rating.difficulty()), (1.2, Difficulty::Easy));
    /// # Ok::<(), snapdoku::ParseError>(())
    /// ```
    pub fn rating(&self) -> Option<Rating> {
        self.solution()?;
        Some(HardestStep::of(self.position.givens()).rating)
    }
}

/// The hardest step that a puzzle needs if easier steps are always taken first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct HardestStep {
    pub rating: Rating,
    /// `None` for a board that is already full.
    pub technique: Option<Technique>,
}

impl HardestStep {
    /// The result for a puzzle that no tier can finish.
    const GUESS: Self = Self {
        rating: Rating::from_tenths(100),
        technique: Some(Technique::Guess),
    };

    /// The hardest step for `clues`, which must have exactly one solution.
    pub fn of(clues: &Board) -> Self {
        let solution = solve(clues).unique();
        Self::up_to(clues, solution.as_ref(), Rating::MAX).unwrap_or(Self::GUESS)
    }

    /// Like [`Self::of`], but `None` above `max_rating`. `solution` only speeds up the search.
    fn up_to(clues: &Board, solution: Option<&Board>, max_rating: Rating) -> Option<Self> {
        let mut grid = CandidateGrid::new(clues);
        let mut hardest = Self {
            rating: Rating::from_tenths(0),
            technique: None,
        };
        while !grid.empty.is_empty() {
            // Every full house is also a hidden single, which rates higher. So look for full houses
            // first only while no harder step has been needed.
            let full_house =
                Some(RatingTier::FULL_HOUSE).filter(|tier| hardest.rating <= tier.min_rating());
            let finder = StepFinder::new(&grid, solution);
            let rated_steps = full_house
                .into_iter()
                .chain(RatingTier::ALL)
                .take_while(|tier| tier.min_rating() <= max_rating)
                .map(|tier| tier.rated_steps(&finder, &grid, solution))
                .find(|rated_steps| !rated_steps.is_empty())?;
            let easiest = rated_steps.iter().map(|rated| Self {
                rating: rated.rating,
                technique: Some(rated.technique),
            });
            hardest = hardest.max(easiest.min()?);
            // Explainer takes one step at a time. To save searches, take at once every step that
            // cannot raise the rating.
            for rated in rated_steps
                .iter()
                .filter(|step| step.rating <= hardest.rating)
            {
                match rated.placement {
                    Some(placement) => grid.place(placement),
                    None => grid.eliminate(rated.eliminations),
                }
            }
        }
        (hardest.rating <= max_rating).then_some(hardest)
    }
}

impl Difficulty {
    /// The difficulty of `clues`, or `None` as soon as it proves to be above `limit`.
    ///
    /// The clues must have exactly one solution.
    pub(crate) fn of(clues: &Board, limit: Self) -> Option<Self> {
        // Anything that the hard tiers cannot finish is expert, so the slow tiers need not run.
        let max_rating = limit.min(Self::Hard).max_rating();
        match HardestStep::up_to(clues, None, max_rating) {
            Some(hardest) => Some(hardest.rating.difficulty()),
            None => (limit == Self::Expert).then_some(Self::Expert),
        }
    }
}
