//! Rating a puzzle by solving it.

use super::scale::{Difficulty, Rating};
use super::tiers::RatingTier;
use crate::board::Board;
use crate::coach::candidates::CandidateGrid;
use crate::coach::techniques::{StepFinder, Technique};
use crate::solve::Answer;
use crate::solve::solve;

impl Answer {
    /// How hard the puzzle is from its clues, whatever the player has entered. Only a solved
    /// puzzle has a rating. Those above 4.0 may change between versions, as techniques are added.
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
        Some(Grade::of(self.position.givens()).rating)
    }
}

/// The hardest step that a puzzle needs when easier ones always come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Grade {
    pub rating: Rating,
    /// `None` for a board that is already full.
    pub hardest: Option<Technique>,
}

impl Grade {
    /// For a puzzle that the ladder does not finish.
    const GUESS: Self = Self {
        rating: Rating::from_tenths(100),
        hardest: Some(Technique::Guess),
    };

    /// Grades `clues`, which must have exactly one solution.
    pub fn of(clues: &Board) -> Self {
        let solution = solve(clues).unique();
        Self::up_to(clues, solution.as_ref(), Rating::MAX).unwrap_or(Self::GUESS)
    }

    /// The grade, if it is `ceiling` or below. `solution` only saves time.
    fn up_to(clues: &Board, solution: Option<&Board>, max_rating: Rating) -> Option<Self> {
        let mut grid = CandidateGrid::new(clues);
        let mut grade = Self {
            rating: Rating::from_tenths(0),
            hardest: None,
        };
        while !grid.empty.is_empty() {
            // A full house is also a hidden single, so it matters only while nothing was harder.
            let full_house =
                Some(RatingTier::FULL_HOUSE).filter(|it| grade.rating <= it.min_rating());
            let finder = StepFinder::new(&grid, solution);
            let rated_steps = (full_house.into_iter().chain(RatingTier::ALL))
                .take_while(|tier| tier.min_rating() <= max_rating)
                .map(|tier| tier.rated_steps(&finder, &grid, solution))
                .find(|rated_steps| !rated_steps.is_empty())?;
            let easiest = rated_steps.iter().map(|rated| Self {
                rating: rated.rating,
                hardest: Some(rated.technique),
            });
            grade = grade.max(easiest.min()?);
            // Explainer takes one step at a time. The others that cannot raise the grade save a search.
            for rated in rated_steps.iter().filter(|it| it.rating <= grade.rating) {
                match rated.place {
                    Some(place) => grid.place(place),
                    None => grid.eliminate(rated.remove),
                }
            }
        }
        (grade.rating <= max_rating).then_some(grade)
    }
}

impl Difficulty {
    /// The difficulty of `clues`, or `None` as soon as it proves to be above `limit`.
    ///
    /// The clues must have exactly one solution.
    pub(crate) fn of(clues: &Board, limit: Self) -> Option<Self> {
        // What the hard techniques cannot finish is for experts, however it goes on.
        let max_rating = limit.min(Self::Hard).max_rating();
        match Grade::up_to(clues, None, max_rating) {
            Some(grade) => Some(grade.rating.difficulty()),
            None => (limit == Self::Expert).then_some(Self::Expert),
        }
    }
}
