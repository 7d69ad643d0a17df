//! Errors from the puzzle generator.

use std::fmt;

use super::catalogue::tr;
use crate::generate::{GenerateError, MAX_ATTEMPTS};

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooSmall => tr!("generate-error-too-small"),
            Self::NotFound => tr!("generate-error-not-found", attempts = MAX_ATTEMPTS),
            Self::Clues { size, fewest, most } => tr!("generate-error-clues", size, fewest, most),
            Self::Asymmetric => tr!("generate-error-asymmetric"),
        })
    }
}
