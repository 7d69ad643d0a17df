//! Reading, watching and writing the clipboard.

mod clip;
#[cfg(not(target_os = "macos"))]
mod copies;
mod picture;
mod signature;
#[cfg(any(windows, target_os = "macos"))]
#[path = "native/mod.rs"]
mod system;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "unix/mod.rs"]
mod system;

use image::RgbImage;

pub(crate) use clip::{Clip, ClipboardError, Secrets};
#[cfg(not(target_os = "macos"))]
pub(crate) use copies::Copies;
pub(crate) use signature::is_signed;
#[cfg(target_os = "macos")]
pub(crate) use system::Copies;
pub(crate) use system::read;
pub(super) use system::serve_if_asked;

/// Puts `picture` on the clipboard, where it stays after this process has ended.
pub(crate) fn write(mut picture: RgbImage) -> Result<(), ClipboardError> {
    signature::sign(&mut picture);
    system::write(picture.into())
}

/// As [`write`], for text.
pub(crate) fn write_text(text: String) -> Result<(), ClipboardError> {
    system::write_text(text)
}
