//! The formats of other programs and sites, one per file.
//!
//! To add a format, write a file that defines a [`TextFormat`], and add it to [`FORMATS`]. The
//! parser, the error messages and [`export`](super::export()) all work from that table. To export
//! the format too, give it a [`Form`].
//!
//! A few formats are ordinary grids with extra lines around them: [`sadman`], [`simple_sudoku`] and
//! the grids of [`hodoku`]. They need the state of the line parser, which calls them directly.

mod definition;

mod files {
    pub(super) mod ipuz;
    pub(super) mod opensudoku;
    pub(crate) mod own_output;
    pub(crate) mod unsupported;
    #[cfg(feature = "cli")]
    pub(super) mod workbook;
}

mod grids {
    pub(super) mod candidates;
    pub(crate) mod forum;
    pub(crate) mod hodoku;
    pub(crate) mod sadman;
    pub(crate) mod simple_sudoku;
}

mod links {
    pub(super) mod fpuzzles;
    pub(super) mod solo;
    pub(super) mod sudoku_coach;
    pub(super) mod sudoku_exchange;
    pub(super) mod sudokupad;
    pub(super) mod sudokuwiki;
}

pub(super) use definition::{Exporter, FileContent, TextFormat};
pub(super) use files::{own_output, unsupported};
pub(super) use grids::{forum, hodoku, sadman, simple_sudoku};

use super::error::{InputFormat, ParseResult};
use super::form::Form;
use super::support::error::FormatResult;

/// Every format. If several recognise an input, the first one reads it.
pub(super) const FORMATS: &[TextFormat] = &[
    files::own_output::FORMAT,
    files::ipuz::FORMAT,
    files::opensudoku::FORMAT,
    #[cfg(feature = "cli")]
    files::workbook::FORMAT,
    links::solo::FORMAT,
    links::sudoku_coach::FORMAT,
    links::sudoku_exchange::FORMAT,
    links::sudokuwiki::FORMAT,
    links::sudokupad::FORMAT,
    links::fpuzzles::FORMAT,
    grids::candidates::FORMAT,
    grids::forum::FORMAT,
    grids::hodoku::FORMAT,
];

/// The result of the first format for which `read` gives one.
///
/// `label` turns that format's name into the [`InputFormat`] of an error on `line`.
pub(super) fn first_match(
    label: fn(&'static str) -> InputFormat,
    line: usize,
    read: impl Fn(&TextFormat) -> Option<FormatResult>,
) -> Option<ParseResult> {
    FORMATS.iter().find_map(|format| {
        let result = read(format)?;
        Some(result.map_err(|error| error.with_context(label(format.name), line)))
    })
}

pub(super) fn exporter(form: Form) -> &'static Exporter {
    FORMATS
        .iter()
        .filter_map(|format| format.exporter.as_ref())
        .find(|exporter| exporter.form == form)
        .expect("every form has a row in `FORMATS`")
}
