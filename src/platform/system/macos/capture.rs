//! The screen on macOS, through its own `screencapture`. The older calls are gone from macOS 15.

use std::error::Error;
use std::process::Command;

use objc2::MainThreadMarker;
use objc2_app_kit::NSScreen;
use objc2_core_graphics::{CGPreflightScreenCaptureAccess, CGRequestScreenCaptureAccess};

use super::window::flip_y;
use crate::platform::{CaptureError, Monitor, Rect};

pub(crate) fn capture() -> Result<Vec<Monitor>, CaptureError> {
    // Without the permission a capture succeeds, and shows only the wallpaper.
    if !CGPreflightScreenCaptureAccess() && !CGRequestScreenCaptureAccess() {
        return Err(CaptureError::Denied);
    }
    let main_thread = MainThreadMarker::new().ok_or(CaptureError::failed(
        "only the main thread may list the screens",
    ))?;
    let capture_screen = |screen: objc2::rc::Retained<NSScreen>| {
        let frame = flip_y(screen.frame(), main_thread);
        let area = Rect {
            left: frame.origin.x as i32,
            top: frame.origin.y as i32,
            width: frame.size.width as i32,
            height: frame.size.height as i32,
        };
        capture_area(area).map_err(CaptureError::failed)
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
    let (without_sound, region) = ("-x", format!("-R{left},{top},{width},{height}"));
    Command::new("/usr/sbin/screencapture")
        .args([without_sound, &region])
        .arg(&file)
        .status()?;
    Ok(Monitor {
        area,
        pixels: image::open(file)?.into_rgb8(),
    })
}
