//! What chat programs and hasty crops do to a screenshot.

use image::codecs::gif::GifEncoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ExtendedColorType, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use super::{Dice, Drawing, Point};

pub fn scale(drawing: &mut Drawing, factors: Point, filter: FilterType) {
    let size = drawing.size().component_mul(&factors).map(f32::round);
    drawing.stretch *= factors.x / factors.y;
    let stretch = size.component_div(&drawing.size());
    let image = imageops::resize(&drawing.image, size.x as u32, size.y as u32, filter);
    drawing.redraw(image, |point| point.component_mul(&stretch));
}

pub fn jpeg(drawing: &mut Drawing, quality: u8) {
    let mut bytes = Vec::new();
    let (mut encoder, image) = (Encoder::new(&mut bytes, quality), &drawing.image);
    // As cameras and chat programs do. The `image` crate's encoder keeps all the colour.
    encoder.set_sampling_factor(SamplingFactor::R_4_2_0);
    encoder
        .encode(
            image,
            image.width() as u16,
            image.height() as u16,
            ColorType::Rgb,
        )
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

/// Changes each level of each channel, as a night light or an inverted screen does.
pub fn recolour(drawing: &mut Drawing, change: impl Fn(usize, u8) -> u8) {
    for pixel in drawing.image.pixels_mut() {
        pixel.0 = [0, 1, 2].map(|channel| change(channel, pixel[channel]));
    }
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
    let size = far - near;
    let image = imageops::crop_imm(
        &drawing.image,
        near.x as u32,
        near.y as u32,
        size.x as u32,
        size.y as u32,
    );
    drawing.redraw(image.to_image(), |point| point - near);
}

fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes)
        .expect("it was just encoded")
        .into_rgb8()
}
