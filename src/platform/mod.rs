//! What differs between Linux, macOS and Windows: the clipboard, the screen and the process.
//!
//! All `unsafe` code is here, and nothing here knows of sudoku.

pub(crate) mod clipboard;
pub(crate) mod interrupt;
mod screen;
#[cfg_attr(windows, path = "system/windows.rs")]
#[cfg_attr(target_os = "macos", path = "system/macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "system/unix.rs")]
mod system;

pub(crate) use screen::ScreenMetrics;
pub(crate) use system::{has_display, has_reader, quietly, screen_metrics};

/// Readies the process for the desktop. It may change the environment, so it must be called
/// before any thread starts.
pub(crate) fn prepare() {
    system::prepare();
    clipboard::serve_if_asked();
}
