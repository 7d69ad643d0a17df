//! How hard a puzzle is, on Sudoku Explainer's scale.

use std::fmt;

use super::marks::Marks;
use super::{Technique, techniques};
use crate::board::Board;

/// A number on Sudoku Explainer's scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rating {
    tenths: u8,
}

impl Rating {
    pub const MAX: Self = Self::from_tenths(u8::MAX);

    pub const fn from_tenths(tenths: u8) -> Self {
        Self { tenths }
    }

    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    pub fn difficulty(self) -> Difficulty {
        let mut levels = Difficulty::ALL.into_iter();
        levels
            .find(|level| self <= level.ceiling())
            .unwrap_or(Difficulty::Expert)
    }

    /// The rating of a contradiction: a tenth more for each of its `forced` moves, short of a guess.
    ///
    /// Explainer has several kinds of chain where we have one, so this is only an estimate.
    pub(super) fn of_contradiction(forced: usize) -> Self {
        let [least, guess] =
            [Technique::Contradiction, Technique::Guess].map(|of| of.rating().tenths);
        Self::from_tenths(least + forced.min(usize::from(guess - least - 1)) as u8)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}", self.value()))
    }
}

/// A band of ratings. It displays as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The highest rating in the band.
    const fn ceiling(self) -> Rating {
        match self {
            Self::Easy => Rating::from_tenths(14),
            Self::Medium => Rating::from_tenths(24),
            Self::Hard => Rating::from_tenths(49),
            Self::Expert => Rating::MAX,
        }
    }

    /// The difficulty of `clues`, or `None` as soon as it proves to be above `limit`.
    ///
    /// Below [`Self::Expert`], a result also proves that the clues have one solution, provided
    /// that they have any.
    pub fn of(clues: &Board, limit: Self) -> Option<Self> {
        // What the hard techniques cannot finish is for experts, however it goes on.
        let ceiling = limit.min(Self::Hard).ceiling();
        match Grade::up_to(clues, ceiling) {
            Some(grade) => Some(grade.rating.difficulty()),
            None => (limit == Self::Expert).then_some(Self::Expert),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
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
