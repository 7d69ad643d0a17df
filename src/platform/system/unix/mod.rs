//! The desktop on X11 and Wayland.

mod portal;
mod screencopy;
mod wayland_window;
mod x11_screen;
mod x11_window;

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileTypeExt;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::platform::{CaptureError, Monitor, ScreenMetrics, WindowControl};

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub(super) fn prepare() {
    let is_gnome = env::var("XDG_CURRENT_DESKTOP").is_ok_and(|names| names.contains("GNOME"));
    // SAFETY: no other thread exists yet. minifb and Xlib take these settings in no other way.
    unsafe {
        // minifb crashes on an input method that is absent, and one that is present eats our keys.
        env::set_var("XMODIFIERS", "@im=none");
        // GNOME's compositor gives a window no title bar, and its clipboard only through X11.
        if is_gnome && is_set("DISPLAY") {
            env::remove_var("WAYLAND_DISPLAY");
        }
    }
}

/// Whether it is worth trying to open a window.
pub(crate) fn has_display() -> bool {
    is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

/// Whether a person or a program reads what is printed, as none does after a hotkey.
pub(crate) fn has_reader() -> bool {
    let is_piped = |stream: BorrowedFd| {
        let metadata = stream
            .try_clone_to_owned()
            .and_then(|copy| File::from(copy).metadata());
        // Desktops that run under systemd hand their programs a socket to the journal.
        metadata
            .map(|metadata| metadata.file_type())
            .is_ok_and(|kind| kind.is_fifo() || (kind.is_socket() && !is_set("JOURNAL_STREAM")))
    };
    File::open("/dev/tty").is_ok()
        || is_piped(io::stdout().as_fd())
        || is_piped(io::stderr().as_fd())
}

pub(crate) fn screen_metrics() -> ScreenMetrics {
    // A compositor enlarges the window by itself.
    let x11 = if is_set("WAYLAND_DISPLAY") {
        None
    } else {
        x11_screen::metrics()
    };
    x11.unwrap_or(ScreenMetrics::UNSCALED)
}

pub(crate) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    // Xwayland's own screen is black.
    if is_set("WAYLAND_DISPLAY") || env::var("XDG_SESSION_TYPE").is_ok_and(|kind| kind == "wayland")
    {
        screencopy::capture().unwrap_or_else(portal::capture)
    } else {
        x11_screen::capture()
    }
}

/// # Safety
/// The result must be dropped before `window`.
pub(super) unsafe fn window_control(window: &minifb::Window) -> Option<Box<dyn WindowControl>> {
    Some(match window.display_handle().ok()?.as_raw() {
        // SAFETY: the caller keeps the window open.
        RawDisplayHandle::Wayland(display) => {
            Box::new(unsafe { wayland_window::WaylandControl::new(display) }.ok()?)
        }
        _ => Box::new(x11_window::X11Control::new(window.get_window_handle() as u32).ok()?),
    })
}

/// Runs `open` with standard output led to standard error: minifb prints warnings to the first.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    let redirect_stdout = |target: BorrowedFd| {
        let _ = io::stdout().flush();
        let _ = rustix::stdio::dup2_stdout(target);
    };
    let Ok(output) = io::stdout().as_fd().try_clone_to_owned() else {
        return open();
    };
    redirect_stdout(io::stderr().as_fd());
    let opened = open();
    redirect_stdout(output.as_fd());
    opened
}
