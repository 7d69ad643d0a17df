//! Steps in words, for a beginner.

pub(crate) mod phrases;
