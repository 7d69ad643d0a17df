//! What differs between Linux, macOS and Windows: the clipboard, the screen, the window's place
//! and clicks, fonts, and the process.
//!
//! All `unsafe` code is here, and nothing here knows of sudoku.

pub(crate) mod clipboard;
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
pub(crate) use system::{capture, has_display, has_reader, screen_metrics};
pub(crate) use window::NativeWindow;
pub(crate) use window_control::WindowControl;

/// Readies the process for the desktop. It may change the environment, so it must be called
/// before any thread starts.
pub(crate) fn prepare() {
    system::prepare();
    clipboard::run_daemon_if_requested();
}

/// Says that the Linux build is running under WSL, where it cannot reach the clipboard or the screen
/// of Windows. It displays as advice on what to do instead.
pub(crate) struct WslAdvice;

/// Returns `None` except under the Windows Subsystem for Linux.
pub(crate) fn wsl_advice() -> Option<WslAdvice> {
    std::env::var_os("WSL_DISTRO_NAME").map(|_| WslAdvice)
}

/// Whether `error` says only that a file system, such as a network share's, cannot be told to flush.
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
