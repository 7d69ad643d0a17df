//! Reading, watching and writing the clipboard.

#[cfg(any(windows, target_os = "macos"))]
#[path = "native/mod.rs"]
mod platform;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "unix/mod.rs"]
mod platform;
mod signature;

use std::path::PathBuf;
use std::time::Duration;

use image::{DynamicImage, RgbImage};

pub(super) use platform::serve_if_asked;
pub(crate) use platform::{Changes, read};
pub(crate) use signature::is_signed;

/// How long the clipboard's owner may stay silent before it is given up on.
const PATIENCE: Duration = Duration::from_millis(2500);
/// The most that is taken from the clipboard, in MiB. An 8K screenshot as a bare bitmap is 127.
const MAX_MEBIBYTES: usize = 256;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

/// The best of what the clipboard offers. Copied files come first, because file managers offer
/// their icons as pictures too; then comes a picture, then text.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Content {
    Files(Vec<PathBuf>),
    /// A picture as a file would hold it, or text.
    Bytes(Vec<u8>),
}

/// Why the clipboard could not be used.
#[derive(Debug, thiserror::Error)]
pub(crate) enum ClipboardError {
    #[error("there is no display, so no clipboard; run this on a desktop, or name a file instead")]
    #[cfg(not(any(windows, target_os = "macos")))]
    NoDisplay,
    #[error("the clipboard is empty; copy a screenshot of the puzzle first")]
    Empty,
    #[error("the clipboard holds no picture, file or text; copy a screenshot of the puzzle first")]
    NothingUsable,
    #[error("the program that holds the clipboard does not answer; copy the puzzle again")]
    Silent,
    #[error(
        "the clipboard holds over {MAX_MEBIBYTES} MiB, which is the limit; copy a smaller part"
    )]
    TooLarge,
    #[error("the clipboard could not be used ({0}); save the puzzle and name its file instead")]
    Failed(String),
}

impl ClipboardError {
    fn failed(reason: impl ToString) -> Self {
        Self::Failed(reason.to_string())
    }
}

/// Puts `picture` on the clipboard, where it stays after this process has ended.
pub(crate) fn write(mut picture: RgbImage) -> Result<(), ClipboardError> {
    signature::sign(&mut picture);
    platform::write(picture.into())
}

fn to_arboard(picture: &DynamicImage) -> arboard::ImageData<'static> {
    arboard::ImageData {
        width: picture.width() as usize,
        height: picture.height() as usize,
        bytes: picture.to_rgba8().into_raw().into(),
    }
}

fn to_png(picture: &DynamicImage) -> Result<Vec<u8>, ClipboardError> {
    let mut png = Vec::new();
    picture
        .write_with_encoder(image::codecs::png::PngEncoder::new(&mut png))
        .map_err(ClipboardError::failed)?;
    Ok(png)
}
