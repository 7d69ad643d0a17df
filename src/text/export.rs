//! Writes a position for another program.

use super::form::Form;
use super::formats::{self, forum};
use super::print::format_line;
use crate::board::{Position, Shape};

/// The requested form cannot hold a board of this shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ExportError {
    /// The requested form.
    pub form: Form,
    /// The board's shape.
    pub shape: Shape,
}

impl std::error::Error for ExportError {}

impl Form {
    /// Checks that this form can hold a board of `shape`.
    pub(crate) fn check(self, shape: Shape) -> Result<(), ExportError> {
        if formats::exporter(self).shapes.contains(&shape) {
            Ok(())
        } else {
            Err(ExportError { form: self, shape })
        }
    }
}

/// Writes `position` in `form`, without a final line break. [`parse`](crate::parse) reads it back.
///
/// ```
/// use snapdoku::Form;
///
/// let position = snapdoku::parse("1+2.. ..2. .3.. ...4", None)?;
/// assert_eq!(snapdoku::export(&position, Form::Line)?, "1+2....2..3.....4");
/// let link = snapdoku::export(&position, Form::SudokuPad)?;
/// assert_eq!(snapdoku::parse(&link, None)?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn export(position: &Position, form: Form) -> Result<String, ExportError> {
    form.check(position.shape())?;
    Ok((formats::exporter(form).write)(position))
}

/// The text to put on the clipboard: one line, or a grid if `position` has notes to keep.
pub(crate) fn clipboard_text(position: &Position) -> String {
    if position.notes().is_empty() {
        format_line(position)
    } else {
        forum::write(position, "+")
    }
}
