//! Where a board's cells lie on a page.

use super::area::Area;
use super::{Play, Point, Style};

pub struct Placed<'a> {
    pub play: &'a Play,
    pub style: &'a Style<'a>,
    pub corner: Point,
}

impl Placed<'_> {
    pub fn cell(&self, cell: usize) -> Area {
        let ([row, column, _], (width, height)) = (self.play.houses(cell), self.play.boxes);
        let cells_before = Point::new(column as f32, row as f32);
        let boxes_before = Point::new((column / width) as f32, (row / height) as f32);
        let offset = cells_before.component_mul(&self.style.cell)
            + boxes_before.component_mul(&self.style.box_gap);
        Area {
            corner: self.corner + offset,
            size: self.style.cell,
        }
    }

    pub fn cells(&self) -> std::ops::Range<usize> {
        0..self.play.digits.len()
    }

    pub fn area(&self) -> Area {
        self.span(0, self.play.digits.len() - 1)
    }

    /// From one cell to another that lies no further up or left.
    pub fn span(&self, first: usize, last: usize) -> Area {
        let corner = self.cell(first).corner;
        Area {
            corner,
            size: self.cell(last).at(1.0, 1.0) - corner,
        }
    }

    /// Where a clue in `cell` would stand.
    pub fn digit_area(&self, cell: usize) -> Area {
        let centre = self.cell(cell).at(self.style.anchor.x, self.style.anchor.y);
        Area::around(centre, Point::new(0.7, 1.0) * self.style.clue.height)
    }
}
