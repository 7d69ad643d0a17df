//! A picture, with the truth about where its cells are.

use image::RgbImage;

pub type Point = nalgebra::Vector2<f32>;

pub struct Drawing {
    pub image: RgbImage,
    /// By rows.
    pub cells: Vec<DrawnCell>,
    /// Whether anything sets the boxes apart.
    pub shows_boxes: bool,
    /// As a share of a cell's height.
    pub note_height: f32,
    /// The width of the digits against their font's own.
    pub stretch: f32,
}

pub struct DrawnCell {
    /// Clockwise from the top left.
    pub corners: [Point; 4],
    /// The corners of the digit's place, whether or not it holds one.
    pub digit: [Point; 4],
    /// The share of that place that something lies over.
    pub covered: f32,
    /// Points of the cell that something lies over, close enough together to fill it.
    pub cover: Vec<Point>,
    /// Each pencil mark, and its centre.
    pub notes: Vec<(u8, Point)>,
    pub is_handwritten: bool,
}

impl Drawing {
    /// The same cells in a new picture, to which `moved` takes each point.
    pub fn redraw(&mut self, image: RgbImage, moved: impl Fn(Point) -> Point) {
        self.image = image;
        for cell in &mut self.cells {
            cell.corners = cell.corners.map(&moved);
            cell.digit = cell.digit.map(&moved);
            let centres = cell.notes.iter_mut().map(|(_, centre)| centre);
            centres
                .chain(&mut cell.cover)
                .for_each(|point| *point = moved(*point));
        }
    }

    pub fn size(&self) -> Point {
        Point::new(self.image.width() as f32, self.image.height() as f32)
    }

    pub fn cell_height(&self) -> f32 {
        let [top, .., bottom] = self.cells[0].corners;
        (bottom - top).norm()
    }

    /// The height of the lowest digit, in pixels.
    pub fn digit_height(&self) -> f32 {
        let heights = self
            .cells
            .iter()
            .map(|cell| (cell.digit[3] - cell.digit[0]).norm());
        heights.fold(f32::MAX, f32::min)
    }

    /// The share of a digit's place that is covered or cut off.
    pub fn hidden(&self, cell: usize) -> f32 {
        let DrawnCell { digit, covered, .. } = self.cells[cell];
        let near = digit.iter().fold(digit[0], |near, corner| near.inf(corner));
        let far = digit.iter().fold(digit[0], |far, corner| far.sup(corner));
        let seen = (far.inf(&self.size()) - near.sup(&Point::zeros())).sup(&Point::zeros());
        covered.max(1.0 - seen.product() / (far - near).product())
    }
}
