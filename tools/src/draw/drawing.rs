//! A picture, with the truth about where its cells are.

use image::RgbImage;

pub type Point = nalgebra::Vector2<f32>;

pub struct Drawing {
    pub image: RgbImage,
    /// By rows.
    pub cells: Vec<DrawnCell>,
    /// How high the clues are, as a share of a cell's height.
    pub digit_height: f32,
}

pub struct DrawnCell {
    /// Clockwise from the top left.
    pub corners: [Point; 4],
    /// The share of the digit's place that is covered up or cut off.
    pub hidden: f32,
}

impl Drawing {
    /// The same cells in a new picture, to which `moved` takes each point.
    pub(crate) fn redraw(&mut self, image: RgbImage, moved: impl Fn(Point) -> Point) {
        self.image = image;
        for cell in &mut self.cells {
            cell.corners = cell.corners.map(&moved);
        }
    }

    pub(crate) fn size(&self) -> Point {
        Point::new(self.image.width() as f32, self.image.height() as f32)
    }

    pub(crate) fn cell_height(&self) -> f32 {
        let [top, .., bottom] = self.cells[0].corners;
        (bottom - top).norm()
    }
}
