//! RGB colours, and random choices of colours that contrast with a background.

use std::ops::Range;

use crate::synth::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Colour([f32; 3]);

impl Colour {
    pub const BLACK: Self = Self::grey(0.0);
    pub const WHITE: Self = Self::grey(255.0);

    pub const fn grey(level: f32) -> Self {
        Self([level; 3])
    }

    pub const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red as f32, green as f32, blue as f32])
    }

    /// A random hue of about this brightness, with each channel up to `tint` levels from grey.
    pub fn random(rng: &mut Rng, brightness: f32, tint: f32) -> Self {
        let hue = Self([(); 3].map(|()| rng.around_zero(tint)));
        let shift = brightness - hue.brightness();
        Self(hue.0.map(|level| (level + shift).clamp(0.0, 255.0)))
    }

    pub fn any(rng: &mut Rng) -> Self {
        Self([(); 3].map(|()| rng.between(0.0, 255.0)))
    }

    /// A random foreground for this background. A strength of 1 is the greatest possible contrast.
    pub fn contrasting(self, rng: &mut Rng, strengths: Range<f32>, tint: f32) -> Self {
        let strength = rng.between(strengths.start, strengths.end);
        let brightness = self.mix(self.opposite(), strength).brightness();
        Self::random(rng, brightness, tint)
    }

    pub fn brightness(self) -> f32 {
        0.3 * self.0[0] + 0.59 * self.0[1] + 0.11 * self.0[2]
    }

    pub fn is_dark(self) -> bool {
        self.brightness() < 128.0
    }

    pub fn opposite(self) -> Self {
        if self.is_dark() {
            Self::WHITE
        } else {
            Self::BLACK
        }
    }

    /// This colour, or black or white if it is too faint to read on `background`.
    pub fn legible_on(self, background: Self) -> Self {
        /// The smallest legible difference in brightness, in levels of 255.
        const MIN_CONTRAST: f32 = 32.0;
        let is_faint = (self.brightness() - background.brightness()).abs() < MIN_CONTRAST;
        if is_faint {
            background.opposite()
        } else {
            self
        }
    }

    pub fn mix(self, other: Self, fraction: f32) -> Self {
        Self(
            [0, 1, 2]
                .map(|channel| self.0[channel] + (other.0[channel] - self.0[channel]) * fraction),
        )
    }

    pub fn with_opacity(self, opacity: f32) -> tiny_skia::Color {
        let [red, green, blue] = self.0.map(|level| level as u8);
        tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}
