//! A colour, as themes name it and pens take it.

use tiny_skia::Color;

/// `0xRRGGBB`, and an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::render) struct Colour(pub u32, f32);

impl Colour {
    pub const fn solid(rgb: u32) -> Self {
        Self(rgb, 1.0)
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0, self.1 * opacity)
    }
}

impl From<Colour> for Color {
    fn from(Colour(rgb, opacity): Colour) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}
