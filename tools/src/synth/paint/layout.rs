//! The positions of the cells of a board on a page.

use crate::synth::geometry::{Point, Rect};
use crate::synth::puzzle::GameState;
use crate::synth::style::Style;

pub struct BoardLayout<'a> {
    pub game: &'a GameState,
    pub style: &'a Style<'a>,
    pub origin: Point,
}

impl BoardLayout<'_> {
    pub fn cell(&self, cell: usize) -> Rect {
        let [row, column, _] = self.game.houses(cell);
        let (width, height) = self.game.box_size;
        let cells_before = Point::new(column as f32, row as f32);
        let boxes_before = Point::new((column / width) as f32, (row / height) as f32);
        let offset = cells_before.component_mul(&self.style.cell)
            + boxes_before.component_mul(&self.style.box_gap);
        Rect {
            origin: self.origin + offset,
            size: self.style.cell,
        }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.game.digits.len()
    }

    pub fn area(&self) -> Rect {
        self.span(0, self.game.digits.len() - 1)
    }

    /// The rectangle from the top left of `first` to the bottom right of `last`.
    pub fn span(&self, first: usize, last: usize) -> Rect {
        let origin = self.cell(first).origin;
        Rect {
            origin,
            size: self.cell(last).at(1.0, 1.0) - origin,
        }
    }

    /// The bounds that a clue in `cell` would have.
    pub fn digit_area(&self, cell: usize) -> Rect {
        let centre = self.cell(cell).at(self.style.anchor.x, self.style.anchor.y);
        Rect::around(centre, Point::new(0.7, 1.0) * self.style.clue.height)
    }
}
