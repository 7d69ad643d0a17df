//! The forms that a position can be exported in.

use strum::{Display, IntoStaticStr, VariantArray};

/// A form in which another program accepts a position. It displays as its name for `--export`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Form {
    /// One line, with `+` before each entry. Notes are lost.
    Line,
    /// A grid of candidates, as posted on forums. It does not distinguish clues from entries.
    Marks,
    /// A HoDoKu library line. Notes are kept only if every empty cell has some.
    Hodoku,
    /// A link to SudokuWiki's solver.
    SudokuWiki,
    /// A link to Sudoku Exchange. Only the clues are kept.
    Exchange,
    /// A link to SudokuPad.
    SudokuPad,
    /// An ipuz file. Notes are lost.
    Ipuz,
}

impl Form {
    /// Every form.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}
