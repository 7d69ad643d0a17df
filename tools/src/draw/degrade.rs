//! What chat programs and hasty crops do to a screenshot.

use image::codecs::gif::GifEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ExtendedColorType, RgbImage};

use crate::draw::canvas::Area;
use crate::draw::{Dice, Drawing, Point};

pub fn scale(drawing: &mut Drawing, factor: f32, filter: FilterType) {
    let size = (drawing.size() * factor).map(f32::round);
    let stretch = size.component_div(&drawing.size());
    let image = imageops::resize(&drawing.image, size.x as u32, size.y as u32, filter);
    drawing.redraw(image, |point| point.component_mul(&stretch));
}

pub fn jpeg(drawing: &mut Drawing, quality: u8) {
    let mut bytes = Vec::new();
    let mut encoder = JpegEncoder::new_with_quality(&mut bytes, quality);
    encoder
        .encode_image(&drawing.image)
        .expect("writing to memory");
    drawing.image = decoded(&bytes);
}

pub fn palette(drawing: &mut Drawing) {
    let (mut bytes, image) = (Vec::new(), &drawing.image);
    GifEncoder::new_with_speed(&mut bytes, 30)
        .encode(
            image,
            image.width(),
            image.height(),
            ExtendedColorType::Rgb8,
        )
        .expect("writing to memory");
    drawing.image = decoded(&bytes);
}

pub fn grey(drawing: &mut Drawing) {
    drawing.image = DynamicImage::from(imageops::grayscale(&drawing.image)).into_rgb8();
}

pub fn blur(drawing: &mut Drawing, sigma: f32) {
    drawing.image = imageops::blur(&drawing.image, sigma.max(0.3));
}

/// Crops one side of the picture, `depth` cells into the board.
pub fn cut(drawing: &mut Drawing, dice: &mut Dice, depth: f32) {
    let (first, last) = (
        drawing.cells[0].corners,
        drawing.cells[drawing.cells.len() - 1].corners,
    );
    let cell = first[2] - first[0];
    let (mut near, mut far) = (Point::zeros(), drawing.size());
    let axis = dice.below(2);
    if dice.chance(0.5) {
        near[axis] = (first[0][axis] + cell[axis] * depth).round();
    } else {
        far[axis] = (last[2][axis] - cell[axis] * depth).round().min(far[axis]);
    }
    let kept = Area {
        corner: near,
        size: far - near,
    };
    for drawn in &mut drawing.cells {
        let middle = Area::around((drawn.corners[0] + drawn.corners[2]) / 2.0, cell * 0.7);
        drawn.hidden = drawn.hidden.max(1.0 - middle.share_in(kept));
    }
    let image = imageops::crop_imm(
        &drawing.image,
        near.x as u32,
        near.y as u32,
        kept.size.x as u32,
        kept.size.y as u32,
    );
    drawing.redraw(image.to_image(), |point| point - near);
}

fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes)
        .expect("it was just encoded")
        .into_rgb8()
}
