//! The measures of a screen.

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
    pub const PLAIN: Self = Self {
        density: 1.0,
        pixels_per_unit: 1.0,
        height: None,
    };
}
