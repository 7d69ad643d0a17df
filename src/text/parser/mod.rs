//! Runs the formats and the free-form reader over a text, and yields its puzzles in order.
//!
//! [`stream`] opens the input and feeds its lines to the [`line_parser`]. That offers each line to
//! the [`json_scanner`], then looks for [`inline`] links and codes, and reads what remains as
//! free-form text. [`results`] keeps a grid pending while later lines may add to it.

mod inline;
mod json_scanner;
mod line_parser;
mod results;
mod stream;

pub(crate) use stream::PuzzleStream;
