//! Rating a puzzle by solving it.

use super::{Difficulty, Marks, Rating, Technique, techniques};
use crate::answer::Answer;
use crate::board::Board;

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
    /// Grades `clues`, which must have exactly one solution.
    pub fn of(clues: &Board) -> Self {
        Self::up_to(clues, Rating::MAX).unwrap_or(Self {
            rating: Technique::Guess.rating(),
            hardest: Some(Technique::Guess),
        })
    }

    /// The grade, if techniques that start at `ceiling` or below finish the puzzle.
    fn up_to(clues: &Board, ceiling: Rating) -> Option<Self> {
        let mut marks = Marks::new(clues);
        let mut grade = Self {
            rating: Rating::from_tenths(0),
            hardest: None,
        };
        while !marks.empty.is_empty() {
            // A full house is also a hidden single, so it matters only while nothing was harder.
            let full_house =
                Some(Technique::FullHouse).filter(|full| grade.rating <= full.rating());
            let steps = full_house
                .into_iter()
                .chain(Technique::all())
                .take_while(|technique| technique.rating() <= ceiling)
                .map(|technique| techniques::find(technique, &marks, None))
                .find(|steps| !steps.is_empty())?;
            for step in &steps {
                step.apply_to(&mut marks);
            }
            grade = grade.max(Self {
                rating: steps[0].rating(),
                hardest: Some(steps[0].technique),
            });
        }
        Some(grade)
    }
}

impl Difficulty {
    /// The difficulty of `clues`, or `None` as soon as it proves to be above `limit`.
    ///
    /// Below [`Self::Expert`], a result also proves that the clues have one solution, provided
    /// that they have any.
    pub(crate) fn of(clues: &Board, limit: Self) -> Option<Self> {
        // What the hard techniques cannot finish is for experts, however it goes on.
        let ceiling = limit.min(Self::Hard).ceiling();
        match Grade::up_to(clues, ceiling) {
            Some(grade) => Some(grade.rating.difficulty()),
            None => (limit == Self::Expert).then_some(Self::Expert),
        }
    }
}
