//! The clipboard and the window: the only code that names arboard, minifb or a platform.

pub(crate) mod clipboard;
mod keyboard;
#[cfg_attr(windows, path = "system/windows.rs")]
#[cfg_attr(target_os = "macos", path = "system/macos.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "system/unix.rs")]
mod system;
mod viewer;
mod window;

pub(crate) use keyboard::Command;
pub(crate) use system::{has_display, has_reader};
pub(crate) use viewer::{Page, Puzzle, View, Viewer};
pub(crate) use window::{Window, WindowError};

/// Readies the process for the desktop. It may change the environment, so it must be called
/// before any thread starts.
pub(crate) fn prepare() {
    system::prepare();
    clipboard::serve_if_asked();
}
