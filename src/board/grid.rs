//! A shape filled with digits.

use std::fmt;
use std::ops::Index;

use super::{Cell, Digit, DigitSet, Shape};

/// A grid of digits and empty cells. It may break the rules, because a misreading must be shown.
///
/// It displays as one line, by rows, with `.` for an empty cell.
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

    /// `digits` go by rows, fit the shape, and are empty beyond its last cell.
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

    /// Reads back what [`fmt::Display`] writes, and nothing looser.
    pub(crate) fn from_line(shape: Shape, line: &str) -> Option<Self> {
        let mut board = Self::empty(shape);
        for (slot, character) in board.digits.iter_mut().zip(line.chars()) {
            if character != '.' {
                let fits = |&digit: &Digit| shape.all_digits().contains(digit);
                *slot = Some(Digit::from_char(character).filter(fits)?);
            }
        }
        (line.len() == shape.cell_count()).then_some(board)
    }

    /// The dimensions of its boxes.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        debug_assert!(digit.is_none_or(|digit| digit.index() < self.shape.size()));
        self.digits[self.shape.index_of(cell)] = digit;
    }

    /// The content of every cell, by rows.
    pub(crate) fn contents(&self) -> &[Option<Digit>] {
        &self.digits[..self.shape.cell_count()]
    }

    /// The cells that hold a digit, by rows.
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

    /// The digits that `cell` could take without a clash. A filled cell has none.
    pub(crate) fn allowed(&self, cell: Cell) -> DigitSet {
        if self[cell].is_some() {
            return DigitSet::EMPTY;
        }
        let houses = self.shape.houses_of(cell).into_iter();
        let peers = houses.flat_map(|house| self.shape.cells_in(house));
        self.shape.all_digits() - peers.filter_map(|peer| self[peer]).collect()
    }

    /// Each pair of cells that hold the same digit in one house, the earlier cell first.
    pub(crate) fn clashes(&self) -> Vec<(Cell, Cell)> {
        let mut clashes = Vec::new();
        let mut rest = self.filled();
        while let Some((cell, digit)) = rest.next() {
            let duplicates = rest
                .clone()
                .filter(|&(other, same)| same == digit && self.shape.are_peers(cell, other));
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
        let read = |line| Board::from_line(Shape::BOX_2X2, line).map(|board| board.to_string());
        assert_eq!(read("1...........43..").unwrap(), "1...........43..");
        assert_eq!(read("1...........43."), None);
        assert_eq!(read("5...........43.."), None);
    }

    #[test]
    fn clashes_are_found_in_boxes_and_lines() {
        let board = Board::from_line(Shape::BOX_2X2, "1....1......2..2").unwrap();
        let named: Vec<_> = board
            .clashes()
            .iter()
            .map(|(a, b)| format!("{a} {b}"))
            .collect();
        assert_eq!(named, ["r1c1 r2c2", "r4c1 r4c4"]);
    }
}
