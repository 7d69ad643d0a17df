//! Where each cell of a board lies on the pixmap.

use tiny_skia::{Pixmap, Transform};

use crate::board::{Cell, Digit, Shape};
use crate::geometry::{Frame, Point};
use crate::render::paint::{Outline, Painter, RectF, map_point};

/// The length of a cell's shorter side, in cell units.
const UNITS_PER_CELL: f32 = 100.0;

/// The corners of every cell, in pixels. On a photo, cells may be skewed and rotated.
pub(in crate::render) struct BoardLayout {
    shape: Shape,
    /// In row-major order, each clockwise from its top left corner.
    cells: Vec<[Point; 4]>,
    /// The mean width and height of a cell, in pixels.
    cell_size: Point,
}

impl BoardLayout {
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

    /// The largest axis-aligned board that fits in `bounds` with its lines on whole pixels.
    pub fn fit(shape: Shape, bounds: RectF, cell_aspect: f32) -> Self {
        let size = shape.size() as f32;
        let height = bounds.size.y.min(bounds.size.x / cell_aspect) / size;
        let cell_size = Point::new(height * cell_aspect, height).map(|side| side.floor().max(1.0));
        let corner = (bounds.centre() - cell_size * size / 2.0).map(f32::round);
        Self::new(shape, |cell| {
            let steps = Point::new(cell.column() as f32, cell.row() as f32);
            let corner = corner + cell_size.component_mul(&steps);
            RectF::new(corner.x, corner.y, cell_size.x, cell_size.y).corners()
        })
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        Self::new(self.shape, |cell| {
            self.corners(cell)
                .map(|corner| map_point(transform, corner))
        })
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn corners(&self, cell: Cell) -> [Point; 4] {
        self.cells[self.shape.index_of(cell)]
    }

    pub fn outline(&self, cell: Cell) -> Outline {
        Outline::polygon(&self.corners(cell))
    }

    pub fn bounds(&self) -> RectF {
        RectF::bounding(self.cells.iter().flatten().copied())
    }

    /// A cell's width over its height.
    pub fn cell_aspect(&self) -> f32 {
        self.cell_size.x / self.cell_size.y
    }

    /// The number of pixels in one cell unit.
    pub fn unit(&self) -> f32 {
        self.cell_size.min() / UNITS_PER_CELL
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.shape.cells().find(|&cell| {
            let corners = self.corners(cell);
            (0..4).all(|index| {
                let side = corners[(index + 1) % 4] - corners[index];
                side.perp(&(point - corners[index])) >= 0.0
            })
        })
    }

    /// A painter that measures in cell units from the centre of `cell`, and is skewed to match it.
    pub fn painter<'a>(&self, pixmap: &'a mut Pixmap, cell: Cell) -> Painter<'a> {
        Painter::with_transform(pixmap, self.transform(cell))
    }

    /// Maps cell units, measured from the centre of `cell`, to pixels.
    pub fn transform(&self, cell: Cell) -> Transform {
        let frame = Frame::of(&self.corners(cell));
        let size = self.cell_rect().size;
        let (x, y) = (frame.across / size.x, frame.down / size.y);
        Transform::from_row(x.x, x.y, y.x, y.y, frame.centre.x, frame.centre.y)
    }

    /// Converts `point` from cell units in `cell` to pixels.
    pub fn point(&self, cell: Cell, point: Point) -> Point {
        map_point(self.transform(cell), point)
    }

    /// A whole cell in cell units, centred on the origin.
    pub fn cell_rect(&self) -> RectF {
        RectF::from_centre(Point::zeros(), self.cell_size / self.unit())
    }

    /// The centre of the note for `digit`, in cell units. Notes go three to a row, or two on a
    /// 4×4 board.
    pub fn note_position(&self, digit: Digit) -> Point {
        let columns = self.shape.box_width().max(self.shape.box_height());
        let rows = self.shape.size() / columns;
        let offset = |index: usize, count: usize| index as f32 - (count - 1) as f32 / 2.0;
        let pitch = |count: usize| if count == 3 { 29.0 } else { 40.0 };
        Point::new(
            offset(digit.index() % columns, columns) * pitch(columns),
            offset(digit.index() / columns, rows) * pitch(rows),
        )
    }
}
