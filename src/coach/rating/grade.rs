//! Rating a puzzle by solving it.

use super::scale::{Difficulty, Rating};
use super::tiers::Rung;
use crate::board::Board;
use crate::coach::candidates::Marks;
use crate::coach::techniques::{Finder, Technique};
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
    fn up_to(clues: &Board, solution: Option<&Board>, ceiling: Rating) -> Option<Self> {
        let mut marks = Marks::new(clues);
        let mut grade = Self {
            rating: Rating::from_tenths(0),
            hardest: None,
        };
        while !marks.empty.is_empty() {
            // A full house is also a hidden single, so it matters only while nothing was harder.
            let full_house = Some(Rung::FULL_HOUSE).filter(|it| grade.rating <= it.least_rating());
            let finder = Finder::new(&marks, solution);
            let findings = (full_house.into_iter().chain(Rung::LADDER))
                .take_while(|rung| rung.least_rating() <= ceiling)
                .map(|rung| rung.findings(&finder, &marks, solution))
                .find(|findings| !findings.is_empty())?;
            let easiest = findings.iter().map(|finding| Self {
                rating: finding.rating,
                hardest: Some(finding.technique),
            });
            grade = grade.max(easiest.min()?);
            // Explainer takes one step at a time. The others that cannot raise the grade save a search.
            for finding in findings.iter().filter(|it| it.rating <= grade.rating) {
                match finding.place {
                    Some(place) => marks.place(place),
                    None => marks.strike(finding.remove),
                }
            }
        }
        (grade.rating <= ceiling).then_some(grade)
    }
}

impl Difficulty {
    /// The difficulty of `clues`, or `None` as soon as it proves to be above `limit`.
    ///
    /// The clues must have exactly one solution.
    pub(crate) fn of(clues: &Board, limit: Self) -> Option<Self> {
        // What the hard techniques cannot finish is for experts, however it goes on.
        let ceiling = limit.min(Self::Hard).ceiling();
        match Grade::up_to(clues, None, ceiling) {
            Some(grade) => Some(grade.rating.difficulty()),
            None => (limit == Self::Expert).then_some(Self::Expert),
        }
    }
}
