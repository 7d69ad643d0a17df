//! Solving as a person would: techniques, steps, their wording, and ratings.

mod check;
mod digit_map;
mod fill;
mod grade;
mod highlight;
mod hint;
mod ladder;
mod marks;
mod needed;
mod next_move;
mod path;
mod pattern;
mod position;
mod rating;
mod repertoire;
mod sets;
mod start;
mod step;
mod survey;
mod technique;
mod techniques;
#[cfg(test)]
mod tests;
mod topology;
mod wording;

pub(crate) use check::{Check, Mistake};
pub(crate) use digit_map::{DigitMap, Spot};
pub(crate) use grade::Grade;
pub(crate) use highlight::{Highlight, Link, LinkKind};
pub(crate) use hint::Advice;
pub use hint::{Hint, Level};
pub(crate) use marks::{Marks, Need};
pub(crate) use path::Round;
pub(crate) use pattern::Node;
pub(crate) use position::Coach;
pub use rating::{Difficulty, Rating};
pub(crate) use repertoire::Repertoire;
pub(crate) use sets::Candidate;
pub(crate) use step::Step;
pub(crate) use survey::Survey;
pub(crate) use technique::Technique;
