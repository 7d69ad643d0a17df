//! Solving as a person would: techniques, steps, their wording, and ratings.
