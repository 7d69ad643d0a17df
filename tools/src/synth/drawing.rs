//! An image of a board with its ground truth: where each cell, digit and pencil mark is.

use image::RgbImage;

use super::geometry::Point;

pub struct Drawing {
    pub image: RgbImage,
    /// In row-major order.
    pub cells: Vec<DrawnCell>,
    /// Whether the boundaries of the boxes are visible.
    pub shows_boxes: bool,
    /// The height of a pencil mark, as a fraction of a cell's height.
    pub note_height: f32,
    /// The factor by which resizing has changed the aspect ratio of the digits.
    pub stretch: f32,
}

pub struct DrawnCell {
    /// Clockwise from the top left.
    pub corners: [Point; 4],
    /// The bounds of the digit. In an empty cell, the bounds that a clue would have.
    pub digit: [Point; 4],
    /// The fraction of those bounds that is under an overlay.
    pub occluded_fraction: f32,
    /// The sample points of the cell that are under an overlay.
    pub occluded_points: Vec<Point>,
    /// Each pencil mark, and its centre.
    pub notes: Vec<(u8, Point)>,
    pub is_handwritten: bool,
}

impl Drawing {
    /// Replaces the image with a transformed one, and moves every label by `map_point`.
    pub fn transform(&mut self, image: RgbImage, map_point: impl Fn(Point) -> Point) {
        self.image = image;
        for cell in &mut self.cells {
            cell.corners = cell.corners.map(&map_point);
            cell.digit = cell.digit.map(&map_point);
            let centres = cell.notes.iter_mut().map(|(_, centre)| centre);
            centres
                .chain(&mut cell.occluded_points)
                .for_each(|point| *point = map_point(*point));
        }
    }

    pub fn size(&self) -> Point {
        Point::new(self.image.width() as f32, self.image.height() as f32)
    }

    pub fn cell_height(&self) -> f32 {
        let [top, .., bottom] = self.cells[0].corners;
        (bottom - top).norm()
    }

    /// The height of the smallest digit, in pixels.
    pub fn digit_height(&self) -> f32 {
        let heights = self
            .cells
            .iter()
            .map(|cell| (cell.digit[3] - cell.digit[0]).norm());
        heights.fold(f32::MAX, f32::min)
    }

    /// The fraction of the bounds of a cell's digit that is occluded or outside the image.
    pub fn hidden_fraction(&self, cell: usize) -> f32 {
        let DrawnCell {
            digit,
            occluded_fraction,
            ..
        } = self.cells[cell];
        let near = digit.iter().fold(digit[0], |near, corner| near.inf(corner));
        let far = digit.iter().fold(digit[0], |far, corner| far.sup(corner));
        let seen = (far.inf(&self.size()) - near.sup(&Point::zeros())).sup(&Point::zeros());
        occluded_fraction.max(1.0 - seen.product() / (far - near).product())
    }
}
