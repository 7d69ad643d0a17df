//! Turns a screenshot of a sudoku into its answer.

#![warn(missing_docs)]

mod answer;
mod atomic;
mod board;
mod cli;
mod coach;
mod desktop;
#[cfg(test)]
mod fuzz;
mod game;
mod generate;
mod ocr;
mod regress;
mod render;
mod scan;
mod solve;
mod status;
mod text;
mod vision;

pub use answer::{Answer, Repair, Verdict};
pub use board::{Board, Cell, Digit, Position, Shape};
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use coach::{Hint, Level};
pub use scan::Unsupported;
pub use solve::{Solutions, solve};
pub use text::{ParseError, parse};
pub use vision::{DecodeError, Picture};
