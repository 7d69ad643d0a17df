//! The player's notes: the small digits in empty cells. One such digit is a *pencil mark*.

use std::fmt;

use super::{Cell, Digit, DigitSet, Shape};

/// The pencil marks in the empty cells of a [`Position`](super::Position).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Notes([[CellNotes; Shape::MAX_SIZE]; Shape::MAX_SIZE]);

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct CellNotes {
    marks: DigitSet,
    /// The pencil marks were hard to read, so `marks` is only a guess.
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

    /// Whether there are no pencil marks at all, not even unreadable ones.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The pencil marks in `cell`, in ascending order.
    pub fn marks(&self, cell: Cell) -> impl Iterator<Item = Digit> + Clone + use<> {
        self.at(cell).iter()
    }

    /// Whether the pencil marks in `cell` were hard to read. Hints and checks do not rely on them.
    pub fn is_unsure(&self, cell: Cell) -> bool {
        self.0[cell.row()][cell.column()].unsure
    }

    /// The pencil marks in `cell`, as a set.
    pub(crate) fn at(&self, cell: Cell) -> DigitSet {
        self.0[cell.row()][cell.column()].marks
    }

    /// Sets pencil marks that are known for certain.
    pub(crate) fn set(&mut self, cell: Cell, marks: DigitSet) {
        self.0[cell.row()][cell.column()] = CellNotes {
            marks,
            unsure: false,
        };
    }

    /// Records that `cell` has pencil marks that were hard to read. `best_guess` may be empty.
    pub(crate) fn set_unsure(&mut self, cell: Cell, best_guess: DigitSet) {
        self.0[cell.row()][cell.column()] = CellNotes {
            marks: best_guess,
            unsure: true,
        };
    }

    /// Removes `digits` from `cell`. Does not change whether the cell is unsure.
    pub(crate) fn eliminate(&mut self, cell: Cell, digits: DigitSet) {
        let notes = &mut self.0[cell.row()][cell.column()];
        notes.marks = notes.marks - digits;
    }

    /// Whether `cell` has pencil marks, readable or not.
    pub(crate) fn has_any(&self, cell: Cell) -> bool {
        self.is_unsure(cell) || !self.at(cell).is_empty()
    }
}

/// Lists only the cells that have pencil marks, such as `{r1c2: 35, r1c3: 4?}`.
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
