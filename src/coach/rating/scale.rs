//! Ratings on Sudoku Explainer's scale, and the difficulty levels that group them.

use std::fmt;

use strum::{Display, IntoStaticStr};

/// A puzzle's rating on Sudoku Explainer's scale. It displays with one decimal place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: u8,
}

impl Rating {
    pub(crate) const MAX: Self = Self::from_tenths(u8::MAX);

    pub(crate) const fn from_tenths(tenths: u8) -> Self {
        Self { tenths }
    }

    /// The rating as a number, such as 4.2.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The difficulty level that this rating falls in.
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

/// A range of ratings. It displays as its name in JSON, such as `easy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5: hidden singles in boxes are enough.
    Easy,
    /// From 1.5 to 2.4: needs the other singles, or a pattern that directly leaves one.
    Medium,
    /// From 2.5 to 4.9: needs notes.
    Hard,
    /// 5.0 and above.
    Expert,
}

impl Difficulty {
    pub(crate) const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The highest rating of this level.
    pub(super) const fn max_rating(self) -> Rating {
        match self {
            Self::Easy => Rating::from_tenths(14),
            Self::Medium => Rating::from_tenths(24),
            Self::Hard => Rating::from_tenths(49),
            Self::Expert => Rating::MAX,
        }
    }
}
