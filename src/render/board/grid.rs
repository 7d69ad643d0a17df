//! Where each cell of a board lies on the pixmap.

use tiny_skia::{Pixmap, Transform};

use crate::board::{Cell, Digit, Shape};
use crate::geometry::{Frame, Point};
use crate::render::paint::{Area, Figure, Pen, mapped};

/// The length of a cell's shorter side for a [`Grid::pen`], which thus counts in per cent.
const CELL: f32 = 100.0;

/// The corners of every cell, which need not be square or upright.
pub(in crate::render) struct Grid {
    shape: Shape,
    /// By rows, each clockwise from its top left.
    cells: Vec<[Point; 4]>,
    /// The mean width and height of a cell, in pixels.
    cell_size: Point,
}

impl Grid {
    pub fn new(shape: Shape, corners: impl Fn(Cell) -> [Point; 4]) -> Self {
        let cells: Vec<_> = shape.cells().map(corners).collect();
        let frames = cells.iter().map(Frame::of);
        let sides = frames.map(|frame| Point::new(frame.across.norm(), frame.down.norm()));
        let cell_size = (sides.sum::<Point>() / cells.len() as f32).sup(&Point::repeat(1.0));
        Self {
            shape,
            cells,
            cell_size,
        }
    }

    /// The largest upright grid in `room` whose lines fall on whole pixels.
    pub fn ruled(shape: Shape, room: Area, cell_aspect: f32) -> Self {
        let size = shape.size() as f32;
        let height = room.size.y.min(room.size.x / cell_aspect) / size;
        let cell_size = Point::new(height * cell_aspect, height).map(|side| side.floor().max(1.0));
        let corner = (room.centre() - cell_size * size / 2.0).map(f32::round);
        Self::new(shape, |cell| {
            let steps = Point::new(cell.column() as f32, cell.row() as f32);
            let corner = corner + cell_size.component_mul(&steps);
            Area::new(corner.x, corner.y, cell_size.x, cell_size.y).corners()
        })
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        Self::new(self.shape, |cell| {
            self.corners(cell).map(|corner| mapped(transform, corner))
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn corners(&self, cell: Cell) -> [Point; 4] {
        self.cells[self.shape.index_of(cell)]
    }

    pub fn figure(&self, cell: Cell) -> Figure {
        Figure::polygon(&self.corners(cell))
    }

    pub fn bounds(&self) -> Area {
        Area::bounding(self.cells.iter().flatten().copied())
    }

    /// A cell's width over its height.
    pub fn cell_aspect(&self) -> f32 {
        self.cell_size.x / self.cell_size.y
    }

    /// The pixels in one per cent of a cell.
    pub fn unit(&self) -> f32 {
        self.cell_size.min() / CELL
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.shape.cells().find(|&cell| {
            let corners = self.corners(cell);
            (0..4).all(|nth| {
                let side = corners[(nth + 1) % 4] - corners[nth];
                side.perp(&(point - corners[nth])) >= 0.0
            })
        })
    }

    /// A pen that counts in per cent of `cell` from its centre, and leans as the cell does.
    pub fn pen<'a>(&self, pixmap: &'a mut Pixmap, cell: Cell) -> Pen<'a> {
        Pen::within(pixmap, self.transform(cell))
    }

    /// From the coordinates of [`Self::pen`] to pixels.
    pub fn transform(&self, cell: Cell) -> Transform {
        let frame = Frame::of(&self.corners(cell));
        let size = self.cell_area().size;
        let (x, y) = (frame.across / size.x, frame.down / size.y);
        Transform::from_row(x.x, x.y, y.x, y.y, frame.centre.x, frame.centre.y)
    }

    /// The pixel at which a pen in `cell` would draw `point`.
    pub fn point(&self, cell: Cell, point: Point) -> Point {
        mapped(self.transform(cell), point)
    }

    /// A whole cell, as a [`Self::pen`] sees it.
    pub fn cell_area(&self) -> Area {
        Area::around(Point::zeros(), self.cell_size / self.unit())
    }

    /// Where a [`Self::pen`] notes `digit`: three to a line, or two on a 4×4 board.
    pub fn note_place(&self, digit: Digit) -> Point {
        let columns = self.shape.box_width().max(self.shape.box_height());
        let rows = self.shape.size() / columns;
        let offset = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
        let pitch = |count: usize| if count == 3 { 29.0 } else { 40.0 };
        Point::new(
            offset(digit.index() % columns, columns) * pitch(columns),
            offset(digit.index() / columns, rows) * pitch(rows),
        )
    }
}
