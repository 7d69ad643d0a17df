//! What the window needs to know and do on X11 and Wayland.

use std::env;
use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::fs::FileTypeExt;

use x11rb::connection::Connection;
use x11rb::resource_manager;

use crate::platform::ScreenMetrics;

/// The dots per inch at which a point is a pixel.
const PLAIN_DPI: f32 = 96.0;
/// The height in pixels of a screen on which a point is a pixel, for desktops that state no DPI.
const PLAIN_HEIGHT: f32 = 1080.0;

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
        x11_metrics()
    };
    x11.unwrap_or(ScreenMetrics::PLAIN)
}

fn x11_metrics() -> Option<ScreenMetrics> {
    let (connection, screen) = x11rb::connect(None).ok()?;
    let screen = &connection.setup().roots[screen];
    let resources = resource_manager::new_from_resource_manager(&connection).ok()?;
    let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok()?);
    let shorter_side = f32::from(screen.height_in_pixels.min(screen.width_in_pixels));
    Some(ScreenMetrics {
        density: dpi
            .map_or(shorter_side / PLAIN_HEIGHT, |dpi| dpi / PLAIN_DPI)
            .max(1.0),
        height: Some(screen.height_in_pixels.into()),
        ..ScreenMetrics::PLAIN
    })
}

/// Runs `open` with standard output led to standard error: minifb prints warnings to the first.
pub(crate) fn quietly<T>(open: impl FnOnce() -> T) -> T {
    let lead_output_to = |target: BorrowedFd| {
        let _ = io::stdout().flush();
        let _ = rustix::stdio::dup2_stdout(target);
    };
    let Ok(output) = io::stdout().as_fd().try_clone_to_owned() else {
        return open();
    };
    lead_output_to(io::stderr().as_fd());
    let opened = open();
    lead_output_to(output.as_fd());
    opened
}
