//! Captures the screen on macOS with the `screencapture` command. The Core Graphics capture
//! functions were removed in macOS 15.

use std::error::Error;
use std::process::Command;

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;
use objc2_core_graphics::{CGPreflightScreenCaptureAccess, CGRequestScreenCaptureAccess};

use super::window::flip_y;
use crate::platform::{CaptureError, Monitor, Rect};

pub(crate) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    // Check first: without permission a capture still succeeds, but shows only the wallpaper.
    if !CGPreflightScreenCaptureAccess() && !CGRequestScreenCaptureAccess() {
        return Err(CaptureError::DeniedByMacOs);
    }
    // AppKit lists the screens only on the main thread.
    let main_thread = MainThreadMarker::new().ok_or(CaptureError::DisplayServer)?;
    let capture_screen = |screen: objc2::rc::Retained<NSScreen>| {
        let frame = flip_y(screen.frame(), main_thread);
        let area = Rect {
            left: frame.origin.x as i32,
            top: frame.origin.y as i32,
            width: frame.size.width as i32,
            height: frame.size.height as i32,
        };
        capture_area(area).map_err(CaptureError::system)
    };
    NSScreen::screens(main_thread)
        .iter()
        .map(capture_screen)
        .collect()
}

fn capture_area(area: Rect) -> Result<Monitor, Box<dyn Error>> {
    let Rect {
        left,
        top,
        width,
        height,
    } = area;
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("screen.png");
    let without_sound = "-x";
    let region = format!("-R{left},{top},{width},{height}");
    Command::new("/usr/sbin/screencapture")
        .args([without_sound, &region])
        .arg(&file)
        .status()?;
    Ok(Monitor {
        area,
        pixels: image::open(file)?.into_rgb8(),
    })
}
