//! Lets clap parse the core's enums as option values, so that the core need not depend on clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::coach::Difficulty;
use crate::generate::Symmetry;
use crate::reader::Ocr;
use crate::render::Paper;
use crate::text::Form;

#[doc(hidden)]
impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

#[doc(hidden)]
impl ValueEnum for Form {
    fn value_variants<'a>() -> &'a [Self] {
        Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()))
    }
}

impl ValueEnum for Ocr {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Builtin, Self::Tesseract]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Builtin => "builtin",
            Self::Tesseract => "tesseract",
        }))
    }
}

impl ValueEnum for Paper {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::A4, Self::Letter]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }))
    }
}

#[doc(hidden)]
impl ValueEnum for Symmetry {
    fn value_variants<'a>() -> &'a [Self] {
        &[
            Self::None,
            Self::HalfTurn,
            Self::QuarterTurn,
            Self::Mirror,
            Self::Diagonal,
        ]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::None => PossibleValue::new("none"),
            Self::HalfTurn => PossibleValue::new("half-turn"),
            Self::QuarterTurn => PossibleValue::new("quarter-turn"),
            Self::Mirror => PossibleValue::new("mirror"),
            Self::Diagonal => PossibleValue::new("diagonal"),
        })
    }
}
