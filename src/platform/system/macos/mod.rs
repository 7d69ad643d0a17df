//! The desktop on macOS.

mod capture;
mod window;

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;

pub(crate) use capture::capture;
pub(super) use window::window_control;

use crate::platform::ScreenMetrics;

pub(super) fn prepare() {}

/// Whether it is worth trying to open a window.
pub(crate) fn has_display() -> bool {
    std::env::var_os("SSH_CONNECTION").is_none()
}

/// A double click on the bare program opens Terminal, and Shortcuts shows what a failed command
/// printed. Only the app, which launchd starts, has nobody to print to.
pub(crate) fn has_reader() -> bool {
    const LAUNCHD: u32 = 1;
    std::os::unix::process::parent_id() != LAUNCHD
}

pub(crate) fn screen_metrics() -> ScreenMetrics {
    let Some(screen) = MainThreadMarker::new().and_then(NSScreen::mainScreen) else {
        return ScreenMetrics::UNSCALED;
    };
    let density = screen.backingScaleFactor() as f32;
    ScreenMetrics {
        density,
        pixels_per_unit: density,
        height: Some(screen.visibleFrame().size.height as f32 * density),
    }
}

/// Here minifb prints only when it fails altogether.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    open()
}
