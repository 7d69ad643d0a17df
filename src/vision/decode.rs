//! From a file's bytes to opaque, upright pixels.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbImage, RgbaImage};

/// Why bytes could not be read as a picture.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The decoder gave up, for this reason.
    #[error("the picture is damaged ({0}); save or copy it again")]
    Damaged(String),
}

/// A decoded picture.
#[derive(Clone, Debug)]
pub struct Picture {
    pixels: RgbImage,
}

impl Picture {
    /// Decodes a PNG, JPEG, WebP, BMP or GIF, told apart by content.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        decode_upright(bytes)
            .map(Self::from_image)
            .map_err(|error| DecodeError::Damaged(error.to_string()))
    }

    /// Whether `start`, the first bytes of a file, belong to [`Self::decode`] and not to text.
    pub(crate) fn is_picture(start: &[u8]) -> bool {
        image::guess_format(start).is_ok_and(|format| format.reading_enabled())
    }

    pub(crate) fn from_image(image: DynamicImage) -> Self {
        let pixels = if image.color().has_alpha() {
            flatten(image.into_rgba8())
        } else {
            image.into_rgb8()
        };
        Self { pixels }
    }

    pub(crate) fn pixels(&self) -> &RgbImage {
        &self.pixels
    }
}

fn decode_upright(bytes: &[u8]) -> image::ImageResult<DynamicImage> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

/// Lays the picture on white.
fn flatten(image: RgbaImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [red, green, blue, alpha] = image[(x, y)].0.map(u32::from);
        [red, green, blue]
            .map(|ink| ((ink * alpha + 255 * (255 - alpha)) / 255) as u8)
            .into()
    })
}
