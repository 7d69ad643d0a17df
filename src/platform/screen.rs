//! The types that describe the screen on every system: its areas, pixels and scale.

use image::RgbImage;

/// An area of the desktop in window units: points on macOS, pixels on Windows and X11, and logical
/// pixels on Wayland. The origin is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// A screenshot of one monitor, and its position on the desktop.
pub(crate) struct Monitor {
    pub area: Rect,
    pub pixels: RgbImage,
}

/// Why the screen could not be captured.
#[derive(Debug)]
#[allow(dead_code, reason = "each system reports only some of these")]
pub(crate) enum CaptureError {
    NoDisplay,
    DeniedByPortal,
    DeniedByMacOs,
    /// The screen does not use eight bits per channel.
    UnsupportedPixelFormat,
    /// The X server or Wayland compositor rejected a request, or closed the connection.
    DisplayServer,
    /// The XDG desktop portal failed, for the reason that it gave.
    Portal(String),
    /// Any other failure, in the system's own words.
    System(String),
}

impl CaptureError {
    pub(super) fn system(reason: impl ToString) -> Self {
        Self::System(reason.to_string())
    }
}

/// Converts BGRX pixels (blue, green, red, padding) to RGB, and appends them to `rgb`.
#[cfg(not(target_os = "macos"))]
pub(super) fn extend_from_bgrx(rgb: &mut Vec<u8>, bgrx: &[u8]) {
    let (pixels, _) = bgrx.as_chunks();
    let to_rgb = |&[blue, green, red, _]: &[u8; 4]| [red, green, blue];
    rgb.extend(pixels.iter().flat_map(to_rgb));
}

/// The scale and size of the screen on which the window will open.
pub(crate) struct ScreenMetrics {
    /// Pixels per point: 1 on a standard screen, and typically 2 on a HiDPI one.
    pub density: f32,
    /// Pixels per window unit. This is 1 except on macOS, which measures windows in points.
    pub pixels_per_unit: f32,
    /// The height in pixels, if known.
    pub height: Option<f32>,
}

impl ScreenMetrics {
    pub const UNSCALED: Self = Self {
        density: 1.0,
        pixels_per_unit: 1.0,
        height: None,
    };
}
