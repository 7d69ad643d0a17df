//! Everything that differs between Linux, macOS and Windows, behind one interface.
//!
//! - [`clipboard`] reads, watches and writes the clipboard.
//! - `system` captures the screen and controls the window. There is one implementation for each
//!   operating system, and all export the same functions. `screen` and `window_control` hold the
//!   types that they share.
//! - [`NativeWindow`] pairs a minifb window with its [`WindowControl`].
//! - [`tint`] marks our own windows, so that a screen capture can ignore them.
//! - [`fonts`] finds fallback fonts, and [`interrupt`] keeps Ctrl+C from cutting a write short.
//!
//! This module knows nothing about sudoku, and uses no other module of the crate. It returns errors
//! as data, which `input::platform_errors` turns into messages.

#![allow(unsafe_code, reason = "system calls and native window handles")]

pub(crate) mod clipboard;
#[cfg(not(any(windows, target_os = "macos")))]
mod file_uri;
pub(crate) mod fonts;
pub(crate) mod interrupt;
mod screen;
#[cfg_attr(windows, path = "system/windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "system/macos/mod.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "system/unix/mod.rs")]
mod system;
pub(crate) mod tint;
mod window;
mod window_control;

pub(crate) use screen::{CaptureError, Monitor, Rect, ScreenMetrics};
pub(crate) use system::{capture, has_display, is_output_visible, screen_metrics};
pub(crate) use window::NativeWindow;
pub(crate) use window_control::WindowControl;

/// Sets the process up for the desktop. Call this before any thread starts, because it may change
/// environment variables. In the clipboard daemon it never returns.
pub(crate) fn init() {
    system::init();
    clipboard::run_daemon_if_requested();
}

/// Under the Windows Subsystem for Linux (WSL), the Linux build cannot reach the Windows clipboard
/// or screen. This displays as advice on what to do instead.
pub(crate) struct WslAdvice;

/// Returns `None` unless the process runs under WSL.
pub(crate) fn wsl_advice() -> Option<WslAdvice> {
    std::env::var_os("WSL_DISTRO_NAME").map(|_| WslAdvice)
}

/// Whether `error` only means that the file system does not support `fsync`, as on some network
/// shares.
pub(crate) fn is_sync_unsupported(error: &std::io::Error) -> bool {
    #[cfg(unix)]
    let codes = [libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::ENOTTY];
    #[cfg(windows)]
    let codes = {
        use windows_sys::Win32::Foundation::{ERROR_INVALID_FUNCTION, ERROR_NOT_SUPPORTED};
        [ERROR_INVALID_FUNCTION as i32, ERROR_NOT_SUPPORTED as i32]
    };
    error
        .raw_os_error()
        .is_some_and(|code| codes.contains(&code))
}
