//! The dimensions of a board, and its houses.

use std::fmt;

use super::{Cell, Digit, DigitSet, House};

/// The width and height of a board's boxes. Their product is the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    box_width: u8,
    box_height: u8,
}

impl Shape {
    /// A 4×4 board.
    pub const BOX_2X2: Self = Self::with_boxes(2, 2);
    /// A 6×6 board with boxes 3 wide and 2 high, as in LinkedIn's Mini Sudoku.
    pub const BOX_3X2: Self = Self::with_boxes(3, 2);
    /// A 6×6 board with boxes 2 wide and 3 high.
    pub const BOX_2X3: Self = Self::with_boxes(2, 3);
    /// The classic 9×9 board.
    pub const BOX_3X3: Self = Self::with_boxes(3, 3);

    /// Every supported shape. Of two with the same size, the more common one comes first.
    pub(crate) const ALL: [Self; 4] = [Self::BOX_2X2, Self::BOX_3X2, Self::BOX_2X3, Self::BOX_3X3];
    pub(crate) const MAX_SIZE: usize = 9;
    pub(crate) const MAX_CELLS: usize = Self::MAX_SIZE * Self::MAX_SIZE;

    const fn with_boxes(box_width: u8, box_height: u8) -> Self {
        Self {
            box_width,
            box_height,
        }
    }

    /// Returns `None` if boxes of this size are not supported.
    pub fn new(box_width: usize, box_height: usize) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|shape| (shape.box_width(), shape.box_height()) == (box_width, box_height))
    }

    /// Parses box dimensions such as `3x2`.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let (width, height) = name.split_once('x')?;
        Self::new(width.parse().ok()?, height.parse().ok()?)
    }

    /// The shapes with `size` rows, the most common one first.
    pub(crate) fn of_size(size: usize) -> impl Iterator<Item = Self> {
        Self::ALL
            .into_iter()
            .filter(move |shape| shape.size() == size)
    }

    /// The width of a box, in cells.
    pub const fn box_width(self) -> usize {
        self.box_width as usize
    }

    /// The height of a box, in cells.
    pub const fn box_height(self) -> usize {
        self.box_height as usize
    }

    /// The number of rows, which is also the number of columns, boxes and digits.
    pub const fn size(self) -> usize {
        self.box_width() * self.box_height()
    }

    pub(crate) const fn cell_count(self) -> usize {
        self.size() * self.size()
    }

    /// Every cell, in row-major order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.cell_count()).map(move |index| self.cell_at(index))
    }

    /// The row-major index of `cell`.
    pub(crate) const fn index_of(self, cell: Cell) -> usize {
        cell.row() * self.size() + cell.column()
    }

    pub(crate) const fn cell_at(self, index: usize) -> Cell {
        Cell::new(index / self.size(), index % self.size())
    }

    pub(crate) const fn contains(self, cell: Cell) -> bool {
        cell.row() < self.size() && cell.column() < self.size()
    }

    pub(crate) fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        self.all_digits().iter()
    }

    pub(crate) fn all_digits(self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// The index of the box that contains `cell`.
    pub(crate) const fn box_of(self, cell: Cell) -> usize {
        let boxes_per_row = self.box_height();
        cell.row() / self.box_height() * boxes_per_row + cell.column() / self.box_width()
    }

    /// Every box, then every row, then every column.
    pub(crate) fn houses(self) -> impl Iterator<Item = House> + Clone {
        [House::Box, House::Row, House::Column]
            .into_iter()
            .flat_map(move |kind| (0..self.size()).map(kind))
    }

    /// The box, row and column of `cell`.
    pub(crate) const fn houses_of(self, cell: Cell) -> [House; 3] {
        [
            House::Box(self.box_of(cell)),
            House::Row(cell.row()),
            House::Column(cell.column()),
        ]
    }

    /// Splits `cells` into the rows and columns that it covers completely, and the remaining cells.
    pub(crate) fn split_into_lines(self, cells: &[Cell]) -> (Vec<House>, Vec<Cell>) {
        let is_fully_covered =
            |&house: &House| self.cells_in(house).all(|cell| cells.contains(&cell));
        let lines: Vec<_> = self
            .houses()
            .filter(|house| !matches!(house, House::Box(_)))
            .filter(is_fully_covered)
            .collect();
        let is_outside_lines = |&cell: &Cell| {
            !self
                .houses_of(cell)
                .iter()
                .any(|house| lines.contains(house))
        };
        let rest = cells.iter().copied().filter(is_outside_lines).collect();
        (lines, rest)
    }

    /// The cells of `house`, in row-major order.
    pub(crate) fn cells_in(self, house: House) -> impl Iterator<Item = Cell> + Clone {
        let (width, height) = (self.box_width(), self.box_height());
        (0..self.size()).map(move |index| match house {
            House::Row(row) => Cell::new(row, index),
            House::Column(column) => Cell::new(index, column),
            House::Box(box_index) => Cell::new(
                box_index / height * height + index / width,
                box_index % height * width + index % width,
            ),
        })
    }

    /// Whether these are two different cells that share a house.
    pub(crate) fn are_peers(self, a: Cell, b: Cell) -> bool {
        a != b
            && (a.row() == b.row() || a.column() == b.column() || self.box_of(a) == self.box_of(b))
    }

    pub(crate) fn peers(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        self.cells()
            .filter(move |&other| self.are_peers(cell, other))
    }
}

/// The box width and height, such as `3x2`.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.box_width, self.box_height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_lies_in_exactly_its_own_three_houses() {
        for shape in Shape::ALL {
            for cell in shape.cells() {
                let houses: Vec<_> = shape
                    .houses()
                    .filter(|&house| shape.cells_in(house).any(|member| member == cell))
                    .collect();
                assert_eq!(houses, shape.houses_of(cell));
            }
        }
    }

    #[test]
    fn boxes_are_numbered_in_reading_order() {
        assert_eq!(Shape::BOX_3X2.box_of(Cell::new(2, 3)), 3);
        assert_eq!(Shape::BOX_2X3.box_of(Cell::new(2, 3)), 1);
    }
}
