//! The ways in which decoding fails.

/// Why bytes could not be read as an image.
///
/// It displays as an explanation for the user, with advice.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes do not start like any known image format.
    NotAPicture,
    /// The format with this name, such as `"PDF"`, is recognised but not supported.
    Format(&'static str),
    /// The image has this width and height, and is over the limit of 80 megapixels.
    TooLarge(u32, u32),
    /// The image has this width and height, and is too small to show a board.
    TooSmall(u32, u32),
    /// The bytes end before the image does.
    Truncated,
    /// The decoder rejected the data. The text is its own diagnostic, which is meant for logs and
    /// is left out when the error is displayed.
    Damaged(String),
    /// A buffer of raw pixels has the wrong length: the expected and the actual number of bytes.
    Length(usize, usize),
}

impl std::error::Error for DecodeError {}

impl From<image::ImageError> for DecodeError {
    fn from(error: image::ImageError) -> Self {
        // Some decoders write several lines.
        let diagnostic = error.to_string();
        Self::Damaged(diagnostic.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}
