//! [`Board`], a grid of digits.

use std::fmt;
use std::ops::Index;

use super::{Cell, Digit, DigitSet, Shape};

/// A grid of digits and empty cells. It may break the rules, so that a misread or mistyped puzzle
/// can still be shown.
///
/// Displayed as one line in row-major order, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    digits: [Option<Digit>; Shape::MAX_CELLS],
}

impl Board {
    pub(crate) const fn empty(shape: Shape) -> Self {
        Self {
            shape,
            digits: [None; Shape::MAX_CELLS],
        }
    }

    /// `digits` must be in row-major order, in range for `shape`, and `None` after the last cell.
    pub(crate) const fn from_rows(shape: Shape, digits: [Option<Digit>; Shape::MAX_CELLS]) -> Self {
        Self { shape, digits }
    }

    pub(crate) fn from_fn(shape: Shape, mut digit_at: impl FnMut(Cell) -> Option<Digit>) -> Self {
        let mut board = Self::empty(shape);
        for cell in shape.cells() {
            board.set(cell, digit_at(cell));
        }
        board
    }

    /// Parses exactly the [`fmt::Display`] format. For what users type, see [`crate::parse`].
    pub(crate) fn from_line(shape: Shape, line: &str) -> Option<Self> {
        let mut board = Self::empty(shape);
        for (slot, character) in board.digits.iter_mut().zip(line.chars()) {
            if character != '.' {
                let is_in_range = |&digit: &Digit| shape.all_digits().contains(digit);
                *slot = Some(Digit::from_char(character).filter(is_in_range)?);
            }
        }
        (line.len() == shape.cell_count()).then_some(board)
    }

    /// The board's dimensions.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        debug_assert!(digit.is_none_or(|digit| digit.index() < self.shape.size()));
        self.digits[self.shape.index_of(cell)] = digit;
    }

    /// The content of every cell, in row-major order.
    pub(crate) fn contents(&self) -> &[Option<Digit>] {
        &self.digits[..self.shape.cell_count()]
    }

    /// The cells that contain a digit, in row-major order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.shape
            .cells()
            .filter_map(|cell| Some((cell, self[cell]?)))
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells().filter(|&cell| self[cell].is_none())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.contents().iter().all(Option::is_some)
    }

    /// The digits that no peer of `cell` contains. Empty for a filled cell.
    pub(crate) fn candidates(&self, cell: Cell) -> DigitSet {
        if self[cell].is_some() {
            return DigitSet::EMPTY;
        }
        let houses = self.shape.houses_of(cell).into_iter();
        let peers = houses.flat_map(|house| self.shape.cells_in(house));
        self.shape.all_digits() - peers.filter_map(|peer| self[peer]).collect()
    }

    /// Every pair of peers that contain the same digit, with the earlier cell first.
    pub(crate) fn clashes(&self) -> Vec<(Cell, Cell)> {
        let mut clashes = Vec::new();
        let mut rest = self.filled();
        while let Some((cell, digit)) = rest.next() {
            let duplicates = rest.clone().filter(|&(other, other_digit)| {
                other_digit == digit && self.shape.are_peers(cell, other)
            });
            clashes.extend(duplicates.map(|(other, _)| (cell, other)));
        }
        clashes
    }
}

impl Index<Cell> for Board {
    type Output = Option<Digit>;

    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.digits[self.shape.index_of(cell)]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self
            .digits
            .map(|digit| digit.map_or('.', Digit::to_char) as u8);
        f.pad(str::from_utf8(&line[..self.shape.cell_count()]).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({} {self})", self.shape)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn from_line_rejects_a_line_that_does_not_fit_the_shape() {
        let parse = |line| Board::from_line(Shape::BOX_2X2, line).map(|board| board.to_string());
        assert_eq!(parse("1...........43..").unwrap(), "1...........43..");
        assert_eq!(parse("1...........43."), None);
        assert_eq!(parse("5...........43.."), None);
    }

    #[test]
    fn clashes_are_found_in_boxes_and_lines() {
        let board = Board::from_line(Shape::BOX_2X2, "1....1......2..2").unwrap();
        let names: Vec<_> = board
            .clashes()
            .iter()
            .map(|(a, b)| format!("{a} {b}"))
            .collect();
        assert_eq!(names, ["r1c1 r2c2", "r4c1 r4c4"]);
    }
}
