//! Lets clap parse the core's enums as option values, so that the core need not depend on clap.

use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::VariantArray;

use crate::coach::Difficulty;
use crate::generate::Symmetry;
use crate::reader::Ocr;
use crate::render::Paper;
use crate::text::Form;

/// Accepts each of `$variants` under the name that strum gives it.
macro_rules! impl_value_enum {
    ($type:ty, $variants:expr) => {
        #[doc(hidden)]
        impl ValueEnum for $type {
            fn value_variants<'a>() -> &'a [Self] {
                $variants
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(<&str>::from(self)))
            }
        }
    };
}

impl_value_enum!(Difficulty, &Self::ALL);
impl_value_enum!(Form, Self::VARIANTS);
impl_value_enum!(Ocr, Self::VARIANTS);
impl_value_enum!(Paper, Self::VARIANTS);
impl_value_enum!(Symmetry, Self::VARIANTS);
