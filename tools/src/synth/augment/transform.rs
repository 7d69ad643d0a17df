//! Geometric transforms, which move the labels with the pixels.

use image::imageops::{self, FilterType};

use crate::synth::drawing::Drawing;
use crate::synth::geometry::Point;
use crate::synth::rng::Rng;

pub fn scale(drawing: &mut Drawing, factors: Point, filter: FilterType) {
    let size = drawing.size().component_mul(&factors).map(f32::round);
    drawing.stretch *= factors.x / factors.y;
    let stretch = size.component_div(&drawing.size());
    let image = imageops::resize(&drawing.image, size.x as u32, size.y as u32, filter);
    drawing.transform(image, |point| point.component_mul(&stretch));
}

/// Crops a random side of the image, `depth` cells into the board.
pub fn crop_into_board(drawing: &mut Drawing, rng: &mut Rng, depth: f32) {
    let first = drawing.cells[0].corners;
    let last = drawing.cells[drawing.cells.len() - 1].corners;
    let cell = first[2] - first[0];
    let (mut near, mut far) = (Point::zeros(), drawing.size());
    let axis = rng.below(2);
    if rng.chance(0.5) {
        near[axis] = (first[0][axis] + cell[axis] * depth).round();
    } else {
        far[axis] = (last[2][axis] - cell[axis] * depth).round().min(far[axis]);
    }
    let size = far - near;
    let image = imageops::crop_imm(
        &drawing.image,
        near.x as u32,
        near.y as u32,
        size.x as u32,
        size.y as u32,
    );
    drawing.transform(image.to_image(), |point| point - near);
}

/// Rotates the image by 90°.
pub fn rotate_clockwise(drawing: &mut Drawing) {
    let height = drawing.size().y;
    drawing.transform(imageops::rotate90(&drawing.image), |point| {
        Point::new(height - point.y, point.x)
    });
}
