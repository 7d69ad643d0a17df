//! Creates tiny-skia pixmaps, and converts them to and from the `image` crate's buffers.

use image::{DynamicImage, RgbImage, RgbaImage};
use tiny_skia::{IntSize, Pixmap};

use super::colour::Colour;

/// A pixmap filled with `colour`. A width or height of zero is raised to one.
pub(in crate::render) fn filled_pixmap(width: u32, height: u32, colour: Colour) -> Pixmap {
    let mut pixmap =
        Pixmap::new(width.max(1), height.max(1)).expect("the width is within tiny-skia's limit");
    pixmap.fill(colour.into());
    pixmap
}

/// Panics if `image` is empty.
pub(in crate::render) fn pixmap_from_image(image: RgbImage) -> Pixmap {
    let size = IntSize::from_wh(image.width(), image.height());
    let bytes = DynamicImage::from(image).into_rgba8().into_raw();
    size.and_then(|size| Pixmap::from_vec(bytes, size))
        .expect("the image is not empty")
}

pub(in crate::render) fn pixmap_to_image(pixmap: Pixmap) -> RgbImage {
    let (width, height) = (pixmap.width(), pixmap.height());
    let image = RgbaImage::from_raw(width, height, pixmap.take()).expect("a pixmap is RGBA");
    DynamicImage::from(image).into_rgb8()
}
