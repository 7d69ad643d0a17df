//! The player's own pencil marks.

use std::fmt;

use super::{Cell, Digit, DigitSet, Shape};

/// What the player has pencilled into the empty cells of a [`Position`](super::Position).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Notes([[CellNotes; Shape::MAX_SIZE]; Shape::MAX_SIZE]);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CellNotes {
    marks: DigitSet,
    unsure: bool,
}

impl Notes {
    pub(crate) fn from_fn(shape: Shape, mut marks_at: impl FnMut(Cell) -> DigitSet) -> Self {
        let mut notes = Self::default();
        for cell in shape.cells() {
            notes.set(cell, marks_at(cell));
        }
        notes
    }

    /// Whether no cell has any, not even ones that could not be read.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The marks in `cell`, smallest first.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.at(cell).iter()
    }

    /// Whether the marks in `cell` were hard to read. Nothing is then concluded from them.
    pub fn is_unsure(&self, cell: Cell) -> bool {
        self.0[cell.row()][cell.column()].unsure
    }

    pub(crate) fn at(&self, cell: Cell) -> DigitSet {
        self.0[cell.row()][cell.column()].marks
    }

    /// Gives `cell` marks that are known for certain.
    pub(crate) fn set(&mut self, cell: Cell, marks: DigitSet) {
        let unsure = false;
        self.0[cell.row()][cell.column()] = CellNotes { marks, unsure };
    }

    /// Says that `cell` has marks, of which `best_reading` is only a guess. It may be empty.
    pub(crate) fn set_unsure(&mut self, cell: Cell, best_reading: DigitSet) {
        let (marks, unsure) = (best_reading, true);
        self.0[cell.row()][cell.column()] = CellNotes { marks, unsure };
    }

    /// Rubs out `digits` in `cell`, which stays as sure or unsure as it was.
    pub(crate) fn strike(&mut self, cell: Cell, digits: DigitSet) {
        let notes = &mut self.0[cell.row()][cell.column()];
        notes.marks = notes.marks - digits;
    }

    /// Whether `cell` has marks, readable or not.
    pub(crate) fn has_any(&self, cell: Cell) -> bool {
        self.is_unsure(cell) || !self.at(cell).is_empty()
    }
}

/// The cells that have marks, as in `{r1c2: 35, r1c3: 4?}`.
impl fmt::Debug for Notes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut map = f.debug_map();
        for cell in Shape::BOX_3X3.cells().filter(|&cell| self.has_any(cell)) {
            let suffix = if self.is_unsure(cell) { "?" } else { "" };
            map.entry(
                &format_args!("{cell}"),
                &format_args!("{}{suffix}", self.at(cell)),
            );
        }
        map.finish()
    }
}
