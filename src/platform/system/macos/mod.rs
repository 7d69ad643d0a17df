//! The screen and the window on macOS.

mod capture;
mod window;

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;

pub(crate) use capture::capture;
pub(super) use window::window_control;

use crate::platform::ScreenMetrics;

pub(super) fn init() {}

/// Whether there is likely to be a desktop on which a window can open.
pub(crate) fn has_display() -> bool {
    std::env::var_os("SSH_CONNECTION").is_none()
}

/// Whether anyone can see what the process prints.
///
/// Double-clicking the executable opens Terminal, and Shortcuts shows the output of a failed
/// command. Only the app bundle, which launchd starts, has no visible output.
pub(crate) fn is_output_visible() -> bool {
    const LAUNCHD_PID: u32 = 1;
    std::os::unix::process::parent_id() != LAUNCHD_PID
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

/// No redirection is needed here, because minifb prints only when it cannot open the window.
pub(super) fn with_stdout_redirected<T>(open: impl FnOnce() -> T) -> T {
    open()
}
