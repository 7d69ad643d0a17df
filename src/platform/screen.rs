//! The measures and the pixels of a screen.

use image::RgbImage;

/// A part of the desktop, in the units that place windows. Its origin is at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rect {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// What one monitor shows.
pub(crate) struct Monitor {
    pub area: Rect,
    pub pixels: RgbImage,
}

/// Why the screen could not be read.
#[derive(Debug)]
pub(crate) enum CaptureError {
    #[cfg(not(any(windows, target_os = "macos")))]
    NoDisplay,
    #[cfg(not(windows))]
    Denied,
    Failed(String),
}

impl CaptureError {
    pub(super) fn failed(reason: impl ToString) -> Self {
        Self::Failed(reason.to_string())
    }
}

/// Adds pixels of four bytes, blue first, to those of an [`RgbImage`].
#[cfg(not(target_os = "macos"))]
pub(super) fn extend_from_bgrx(rgb: &mut Vec<u8>, bgrx: &[u8]) {
    rgb.extend(
        bgrx.as_chunks()
            .0
            .iter()
            .flat_map(|&[blue, green, red, _]| [red, green, blue]),
    );
}

/// The screen on which the window will open.
pub(crate) struct ScreenMetrics {
    /// Pixels per point.
    pub density: f32,
    /// Pixels per unit of a window's size. macOS counts in points, and the others in pixels.
    pub pixels_per_unit: f32,
    /// In pixels, if it is known.
    pub height: Option<f32>,
}

impl ScreenMetrics {
    pub const UNSCALED: Self = Self {
        density: 1.0,
        pixels_per_unit: 1.0,
        height: None,
    };
}
