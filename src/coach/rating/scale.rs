//! How hard a puzzle is, on Sudoku Explainer's scale.

use std::fmt;

/// A number on Sudoku Explainer's scale. It displays with one decimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: u8,
}

impl Rating {
    pub(crate) const MAX: Self = Self::from_tenths(u8::MAX);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self { tenths }
    }

    /// The number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The band that it lies in.
    pub fn difficulty(self) -> Difficulty {
        let mut levels = Difficulty::ALL.into_iter();
        levels
            .find(|level| self <= level.max_rating())
            .unwrap_or(Difficulty::Expert)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:.1}", self.value()))
    }
}

/// A band of ratings. It displays as its name in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5: hidden singles in boxes are enough.
    Easy,
    /// Below 2.5: it needs the other singles, or a pattern that leaves one.
    Medium,
    /// Below 5.0: it needs notes.
    Hard,
    /// From 5.0.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    /// The highest rating in the band.
    pub(super) const fn max_rating(self) -> Rating {
        match self {
            Self::Easy => Rating::from_tenths(14),
            Self::Medium => Rating::from_tenths(24),
            Self::Hard => Rating::from_tenths(49),
            Self::Expert => Rating::MAX,
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
