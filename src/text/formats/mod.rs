//! The named formats, a file each. They are known by a signature, and not by their look.
//!
//! [`inline`] finds those that stand on a line, and [`json`] those that are an object. All give a
//! [`reading`].

mod candidates;
mod coach;
pub(super) mod exchange;
pub(super) mod forum;
mod fpuzzles;
pub(super) mod hodoku;
pub(super) mod inline;
pub(super) mod ipuz;
pub(super) mod json;
mod link;
mod lz;
pub(super) mod opensudoku;
mod own_json;
mod plain_json;
mod plain_link;
mod reading;
mod runs;
pub(super) mod sadman;
#[cfg(feature = "cli")]
mod sheet;
pub(super) mod simple_sudoku;
mod solo;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;
pub(super) mod unread;
mod value;
#[cfg(feature = "cli")]
pub(super) mod workbook;
