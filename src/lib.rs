//! Turns a screenshot of a sudoku into its answer, or into the next move.
//!
//! [`read`] finds the puzzles in a [`Picture`], and gives an [`Answer`] for each:
//!
//! ```
//! use snapdoku::Picture;
//!
//! let picture = Picture::decode(&std::fs::read("testdata/mini-light-page.png")?)?;
//! let first = snapdoku::read(&picture).into_iter().next();
//! let answer = first.ok_or("there is no sudoku in the image")??;
//! let solution = answer.solution().ok_or("the puzzle is not solved")?;
//! assert_eq!(solution.to_string(), "142536653412425163361245516324234651");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`parse`] reads a puzzle from text, and [`solve()`] says how many solutions it has:
//!
//! ```
//! let position = snapdoku::parse("1.....2..3.....4", None)?;
//! let solution = snapdoku::solve(position.givens()).unique();
//! assert_eq!(solution.unwrap().to_string(), "1243342143122134");
//! # Ok::<(), snapdoku::ParseError>(())
//! ```
//!
//! [`Answer::hint`] helps a player from their own position. In text, `+` marks their entries:
//!
//! ```
//! use snapdoku::{Answer, Level};
//!
//! let answer = Answer::from(snapdoku::parse("1+2....2..3.....4", None)?);
//! let hint = answer.hint().expect("the puzzle has one solution");
//! println!("{}", hint.text(Level::Look));
//!
//! let (cell, digit) = hint.placement().expect("there is no mistake");
//! assert_eq!(answer.solution().unwrap()[cell], Some(digit));
//! # Ok::<(), snapdoku::ParseError>(())
//! ```
//!
//! [`Answer::rating`] tells how hard a puzzle is, [`Answer::to_png`] draws it, and a [`Recipe`]
//! makes new ones from a seed.
//!
//! The default feature `cli` adds the `snapdoku` program. With `default-features = false` the
//! library has all of the above, uses no clock, thread or file, and builds for WebAssembly.

// Parts of the core, such as playing a game, are used only by the front ends.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]

mod board;
mod coach;
#[cfg(test)]
mod fuzz;
mod generate;
mod geometry;
mod messages;
mod reader;
mod render;
mod session;
mod solve;
mod text;

// Its tests need no browser, so `cargo test` runs them too.
#[cfg(any(feature = "web", test))]
#[cfg_attr(not(feature = "web"), allow(dead_code))]
mod web;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod files;
#[cfg(feature = "cli")]
mod input;
#[cfg(feature = "cli")]
mod platform;
#[cfg(feature = "cli")]
mod regress;
#[cfg(feature = "cli")]
mod window;

pub use board::{Board, Cell, Digit, Notes, Position, Shape};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run as run_command_line;
pub use coach::{Difficulty, Hint, Level, Rating};
pub use generate::{GenerateError, Recipe, Symmetry};
pub use reader::{DecodeError, Picture, Unsupported};
pub use solve::{Answer, Doubt, Repair, Solutions, Verdict, solve};
pub use text::{
    Damage, ExportError, FileKind, Form, InputFormat, ParseError, SizeLimit, UnsupportedContent,
    VariantKind, export, parse,
};

/// Reads and solves every sudoku in `picture`, in reading order. An image without one gives an
/// empty list.
///
/// A reading that is not trusted has the verdict [`Verdict::Uncertain`], and no solution.
pub fn read(picture: &Picture) -> Vec<Result<Answer, Unsupported>> {
    let findings = reader::Scanner::default().scan(picture).into_iter();
    findings
        .map(|finding| match finding {
            reader::Finding::Board(scan) => Ok(scan.answer),
            reader::Finding::Unsupported(reason) => Err(reason),
        })
        .collect()
}

/// Solves a position that is known for certain, such as one from [`parse`].
impl From<Position> for Answer {
    fn from(position: Position) -> Self {
        Self::of(position)
    }
}

/// The stages of the reader, for the tool that trains it.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::geometry::Frame;
    pub use crate::reader::locate::{GridLocation, passes};
    pub use crate::reader::ocr::{
        CellAppearance, DigitBounds, HEATMAP_SIDE, digit_frames, role_features,
    };
    pub use crate::reader::sample::{CellCrop, Patch, RectifiedGrid};
}
