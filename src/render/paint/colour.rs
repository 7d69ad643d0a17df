//! A colour that, unlike tiny-skia's, can be built in a constant.

use tiny_skia::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::render) struct Colour {
    /// As `0xRRGGBB`.
    pub rgb: u32,
    /// From 0 to 1.
    opacity: f32,
}

impl Colour {
    pub const fn solid(rgb: u32) -> Self {
        Self { rgb, opacity: 1.0 }
    }

    /// Multiplies the opacity by `factor`.
    pub fn faded(self, factor: f32) -> Self {
        Self {
            opacity: self.opacity * factor,
            ..self
        }
    }
}

impl From<Colour> for Color {
    fn from(Colour { rgb, opacity }: Colour) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}
