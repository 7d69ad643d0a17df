//! From a file's bytes to opaque, upright pixels.

mod alpha;
mod format;

use std::io::Cursor;

use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, RgbaImage,
};

use format::Format;

/// The largest picture, in millions of pixels. An 8K screenshot has 33, and a phone's photo 64.
const MAX_MEGAPIXELS: u64 = 80;
/// The shortest side, in pixels, that leaves each of six cells four of them.
const MIN_SIDE: u32 = 24;

/// Why bytes could not be read as a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes do not start as any picture does.
    #[error("this is not a picture; snapdoku reads PNG, JPEG, WebP, BMP and GIF")]
    NotAPicture,
    /// The format of this name is known, but not read.
    #[error("snapdoku cannot read {0} files; take a screenshot of it, or save it as PNG or JPEG")]
    Format(&'static str),
    /// The picture has this width and height, which is beyond the limit.
    #[error(
        "the picture is {0}×{1} pixels, over the limit of {MAX_MEGAPIXELS} megapixels; crop it or \
         scale it down"
    )]
    TooLarge(u32, u32),
    /// The picture has this width and height, which cannot hold a board.
    #[error("the picture is {0}×{1} pixels, too small to hold a sudoku; capture the whole board")]
    TooSmall(u32, u32),
    /// The bytes end before the picture does.
    #[error("the picture is truncated: its end is missing; download, save or copy it again")]
    Truncated,
    /// The decoder gave up, for this reason.
    #[error("the picture is damaged ({0}); save or copy it again")]
    Damaged(String),
    /// Raw pixels should have come to the first number of bytes, and came to the second.
    #[error("a picture of this size has {0} bytes of RGBA, but {1} were given")]
    Length(usize, usize),
}

impl From<ImageError> for DecodeError {
    fn from(error: ImageError) -> Self {
        // Some decoders spread their reason over several lines.
        let reason = error.to_string();
        Self::Damaged(reason.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// A decoded picture.
#[derive(Clone, Debug)]
pub struct Picture {
    pixels: RgbImage,
}

impl Picture {
    /// Decodes a PNG, JPEG, WebP, BMP or GIF, told apart by content.
    ///
    /// The picture is turned as its EXIF data asks. One of over 80 megapixels is refused before
    /// its memory is spent.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodeError> {
        let format = match Format::of(bytes).ok_or(DecodeError::NotAPicture)? {
            Format::Readable(format) => format,
            Format::Foreign(name) => return Err(DecodeError::Format(name)),
        };
        // Their decoders would paint the missing part grey, and a clue might be lost in it.
        let hides_a_cut = matches!(format, ImageFormat::Jpeg | ImageFormat::WebP);
        if hides_a_cut && format::is_truncated(format, bytes) {
            return Err(DecodeError::Truncated);
        }
        Self::decode_as(format, bytes).map_err(|error| match error {
            DecodeError::Damaged(_) if format::is_truncated(format, bytes) => {
                DecodeError::Truncated
            }
            other => other,
        })
    }

    /// Takes pixels as a canvas or a screen capture gives them: by rows from the top, with four
    /// bytes each and no padding. Alpha is not premultiplied. The limits are those of [`Self::decode`].
    ///
    /// ```
    /// use snapdoku::Picture;
    ///
    /// let capture = image::open("testdata/mini-light-page.png")?.into_rgba8();
    /// let picture = Picture::from_rgba(capture.width(), capture.height(), capture.into_raw())?;
    /// assert!(snapdoku::read(&picture).remove(0)?.solution().is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_rgba(width: u32, height: u32, pixels: Vec<u8>) -> Result<Self, DecodeError> {
        Self::check_size(width, height)?;
        let (due, given) = (4 * width as usize * height as usize, pixels.len());
        let image = RgbaImage::from_raw(width, height, pixels).filter(|_| given == due);
        Ok(Self::from_image(
            image.ok_or(DecodeError::Length(due, given))?.into(),
        ))
    }

    fn decode_as(format: ImageFormat, bytes: &[u8]) -> Result<Self, DecodeError> {
        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder()?;
        let (width, height) = decoder.dimensions();
        Self::check_size(width, height)?;
        // Broken metadata is no reason to refuse good pixels.
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let flat = Self::from_image(DynamicImage::from_decoder(decoder)?);
        let mut upright = DynamicImage::from(flat.pixels);
        upright.apply_orientation(orientation);
        Ok(Self::from_image(upright))
    }

    /// Whether a picture of this size is within the limits.
    pub(crate) fn check_size(width: u32, height: u32) -> Result<(), DecodeError> {
        if u64::from(width) * u64::from(height) > MAX_MEGAPIXELS * 1_000_000 {
            Err(DecodeError::TooLarge(width, height))
        } else if width.min(height) < MIN_SIDE {
            Err(DecodeError::TooSmall(width, height))
        } else {
            Ok(())
        }
    }

    /// Whether `start`, the first 18 bytes of a file or more, belong to [`Self::decode`] and not
    /// to text. That includes the formats that it can only name.
    pub(crate) fn is_picture(start: &[u8]) -> bool {
        Format::of(start).is_some()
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

#[cfg(test)]
mod tests;
