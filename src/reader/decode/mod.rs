//! Decodes a file into opaque, upright RGB pixels.
//!
//! The `image` crate does the decoding. [`format`](mod@format) identifies a file and checks that it
//! is complete, and [`alpha`] removes transparency.

mod alpha;
mod error;
mod format;
#[cfg(test)]
mod tests;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbImage, RgbaImage};

pub use error::DecodeError;
use format::FileType;

/// The size of the largest image, in megapixels. An 8K screenshot has 33, and a phone's photo may
/// have 64.
pub(crate) const MAX_MEGAPIXELS: u64 = 80;
/// The shortest side of an image, in pixels. It leaves four pixels for each cell of a 6×6.
const MIN_SIDE: u32 = 24;

/// A decoded image.
#[derive(Clone, Debug)]
pub struct Picture {
    pixels: RgbImage,
}

impl Picture {
    /// Decodes a PNG, JPEG, WebP, BMP or GIF file. The format is detected from the content.
    ///
    /// The image is rotated according to its EXIF orientation. An image of more than 80 megapixels
    /// is rejected before memory is allocated for it.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let format = match FileType::detect(bytes).ok_or(DecodeError::NotAPicture)? {
            FileType::Supported(format) => format,
            FileType::Unsupported(name) => return Err(DecodeError::Format(name)),
        };
        // These decoders would silently fill the missing part with grey, which could hide a clue.
        let ignores_truncation = matches!(format, ImageFormat::Jpeg | ImageFormat::WebP);
        if ignores_truncation && format::is_truncated(format, bytes) {
            return Err(DecodeError::Truncated);
        }
        Self::decode_as(format, bytes).map_err(|error| match error {
            DecodeError::Damaged(_) if format::is_truncated(format, bytes) => {
                DecodeError::Truncated
            }
            other => other,
        })
    }

    /// Takes raw pixels, such as those of a canvas or a screen capture.
    ///
    /// The rows go from top to bottom, with four bytes for each pixel and no padding. Alpha is not
    /// premultiplied. The limits on size are the same as for [`Self::decode`].
    ///
    /// ```
    /// use snapdoku::Picture;
    ///
    /// let capture = image::open("testdata/mini-light-page.png")?.into_rgba8();
    /// let picture = Picture::from_rgba(capture.width(), capture.height(), capture.into_raw())?;
    /// assert_eq!(snapdoku::read(&picture).len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, DecodeError> {
        Self::check_size(width, height)?;
        let (expected, actual) = (4 * width as usize * height as usize, pixels.len());
        // `from_raw` also accepts a buffer that is too long.
        match RgbaImage::from_raw(width, height, pixels) {
            Some(image) if actual == expected => Ok(Self::from_image(image.into())),
            _ => Err(DecodeError::Length(expected, actual)),
        }
    }

    fn decode_as(format: ImageFormat, bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width, height)?;
        // Broken metadata is no reason to reject good pixels.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let opaque = Self::from_image(DynamicImage::from_decoder(decoder)?);
        let mut image = DynamicImage::from(opaque.pixels);
        image.apply_orientation(orientation);
        Ok(Self::from_image(image))
    }

    /// Fails if an image of this size is too large or too small.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
        if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
            Err(DecodeError::TooLarge(width, height))
        } else if width.min(height) < MIN_SIDE {
            Err(DecodeError::TooSmall(width, height))
        } else {
            Ok(())
        }
    }

    /// Whether a file is an image, supported or not, rather than text. `header` must hold at least
    /// its first 18 bytes.
    pub(crate) fn is_image(header: &[u8]) -> bool {
        FileType::detect(header).is_some()
    }

    pub(crate) fn from_image(image: DynamicImage) -> Self {
        let pixels = if image.color().has_alpha() {
            alpha::flatten(image.into_rgba8())
        } else {
            image.into_rgb8()
        };
        Self { pixels }
    }

    pub(crate) fn pixels(&self) -> &RgbImage {
        &self.pixels
    }
}
