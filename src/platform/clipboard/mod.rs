//! Reads, watches and writes the clipboard.
//!
//! The program that last copied something is the clipboard's *owner*. It offers its content in
//! several formats, and may be slow or hung, so reads are limited in both time and size.
//!
//! `system` does the reading and writing: `unix/` on X11 and Wayland, and `native/` on Windows and
//! macOS. `watcher` builds on it to report every new copy. `watermark` marks the images that we
//! write, so that `snapdoku watch` does not react to its own output.

mod content;
mod encode;
mod error;
mod limits;
#[cfg(any(windows, target_os = "macos"))]
#[path = "native/mod.rs"]
mod system;
#[cfg(not(any(windows, target_os = "macos")))]
#[path = "unix/mod.rs"]
mod system;
#[cfg_attr(target_os = "macos", path = "watcher/polling.rs")]
#[cfg_attr(not(target_os = "macos"), path = "watcher/threaded.rs")]
mod watcher;
mod watermark;

use image::RgbImage;

pub(crate) use content::{Clip, Secrets};
pub(crate) use error::ClipboardError;
pub(crate) use limits::MAX_MEBIBYTES;
pub(crate) use system::read;
pub(super) use system::run_daemon_if_requested;
pub(crate) use watcher::ClipboardWatcher;
pub(crate) use watermark::has_watermark;

/// Puts `image` on the clipboard, where it stays after this process exits.
pub(crate) fn write(mut image: RgbImage) -> Result<(), ClipboardError> {
    watermark::embed(&mut image);
    system::write(image.into())
}

/// Puts `text` on the clipboard, where it stays after this process exits.
pub(crate) fn write_text(text: String) -> Result<(), ClipboardError> {
    system::write_text(text)
}
