//! The screen and the window on X11 and Wayland.
//!
//! On X11, `x11_screen` captures the screen. On Wayland, `screencopy` does if the compositor
//! supports it, and `portal` otherwise. `x11_window` and `wayland_window` implement
//! [`WindowControl`].

mod portal;
mod screencopy;
mod wayland_window;
mod x11_screen;
mod x11_window;

use std::env;
use std::error::Error;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileTypeExt;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use self::wayland_window::WaylandControl;
use self::x11_window::X11Control;
use crate::platform::{CaptureError, Monitor, ScreenMetrics, WindowControl};

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub(super) fn init() {
    let is_gnome = env::var("XDG_CURRENT_DESKTOP").is_ok_and(|names| names.contains("GNOME"));
    // minifb and Xlib can be configured only through the environment.
    // SAFETY: no other thread exists yet.
    unsafe {
        // minifb crashes if the input method is not running, and a running one intercepts our keys.
        env::set_var("XMODIFIERS", "@im=none");
        // On GNOME, prefer X11: a Wayland client gets no title bar and no access to the clipboard.
        if is_gnome && is_set("DISPLAY") {
            env::remove_var("WAYLAND_DISPLAY");
        }
    }
}

/// Whether there is likely to be a desktop on which a window can open.
pub(crate) fn has_display() -> bool {
    is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Whether anyone can see what the process prints. After a hotkey or a launcher, nobody can.
pub(crate) fn is_output_visible() -> bool {
    let is_piped = |stream: BorrowedFd| {
        let metadata = stream
            .try_clone_to_owned()
            .and_then(|copy| File::from(copy).metadata());
        // Under systemd, a desktop connects its programs to the journal's socket, which nobody
        // watches.
        metadata
            .map(|metadata| metadata.file_type())
            .is_ok_and(|kind| kind.is_fifo() || (kind.is_socket() && !is_set("JOURNAL_STREAM")))
    };
    File::open("/dev/tty").is_ok()
        || is_piped(io::stdout().as_fd())
        || is_piped(io::stderr().as_fd())
}

pub(crate) fn screen_metrics() -> ScreenMetrics {
    // A Wayland compositor scales the window itself.
    if is_set("WAYLAND_DISPLAY") {
        return ScreenMetrics::UNSCALED;
    }
    x11_screen::metrics().unwrap_or(ScreenMetrics::UNSCALED)
}

pub(crate) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    // In a Wayland session, a capture through Xwayland would be black.
    if is_set("WAYLAND_DISPLAY") || env::var("XDG_SESSION_TYPE").is_ok_and(|kind| kind == "wayland")
    {
        screencopy::capture().unwrap_or_else(portal::capture)
    } else {
        x11_screen::capture()
    }
}

/// Creates the control for `window`.
///
/// # Safety
/// The result must be dropped before `window`.
pub(super) unsafe fn window_control(
    window: &minifb::Window,
) -> Result<Box<dyn WindowControl>, Box<dyn Error>> {
    let display = window.display_handle().map_err(|error| error.to_string())?;
    if let RawDisplayHandle::Wayland(display) = display.as_raw() {
        // SAFETY: the caller keeps the window, and so its display, open.
        Ok(Box::new(unsafe { WaylandControl::new(display) }?))
    } else {
        let window_id = window.get_window_handle() as u32;
        Ok(Box::new(X11Control::new(window_id)?))
    }
}

/// Runs `open` with standard output redirected to standard error. minifb prints warnings to
/// standard output, where they would corrupt piped results.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    let redirect_stdout = |target: BorrowedFd| {
        let _ = io::stdout().flush();
        let _ = rustix::stdio::dup2_stdout(target);
    };
    let Ok(original_stdout) = io::stdout().as_fd().try_clone_to_owned() else {
        return open();
    };
    redirect_stdout(io::stderr().as_fd());
    let opened = open();
    redirect_stdout(original_stdout.as_fd());
    opened
}
