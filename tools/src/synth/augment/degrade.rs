//! Changes of colour, blur and lossy compression. None of them moves a label.

use image::codecs::gif::GifEncoder;
use image::imageops;
use image::{DynamicImage, ExtendedColorType, RgbImage};
use jpeg_encoder::{ColorType, Encoder, SamplingFactor};

use crate::synth::drawing::Drawing;

pub fn jpeg(drawing: &mut Drawing, quality: u8) {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, quality);
    let image = &drawing.image;
    // Cameras and chat apps subsample the chroma, which the `image` crate's encoder cannot do.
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

/// Reduces the image to a GIF's palette.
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

/// Maps each `(channel, level)` to a new level, as a night light or an inverted screen does.
pub fn recolour(drawing: &mut Drawing, change: impl Fn(usize, u8) -> u8) {
    for pixel in drawing.image.pixels_mut() {
        pixel.0 = [0, 1, 2].map(|channel| change(channel, pixel[channel]));
    }
}

pub fn blur(drawing: &mut Drawing, sigma: f32) {
    drawing.image = imageops::blur(&drawing.image, sigma.max(0.3));
}

fn decoded(bytes: &[u8]) -> RgbImage {
    image::load_from_memory(bytes)
        .expect("it was just encoded")
        .into_rgb8()
}
