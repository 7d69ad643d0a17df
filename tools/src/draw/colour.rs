//! Colours, and choosing ones that can be read against each other.

use std::ops::Range;

use super::Dice;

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

    /// Any hue, up to `tint` levels from grey, at about this brightness.
    pub fn random(dice: &mut Dice, brightness: f32, tint: f32) -> Self {
        let hue = Self([(); 3].map(|()| dice.around_zero(tint)));
        let shift = brightness - hue.brightness();
        Self(hue.0.map(|level| (level + shift).clamp(0.0, 255.0)))
    }

    pub fn any(dice: &mut Dice) -> Self {
        Self([(); 3].map(|()| dice.between(0.0, 255.0)))
    }

    /// An ink for this background. A strength of 1 is as far from it in brightness as there is room.
    pub fn ink(self, dice: &mut Dice, strengths: Range<f32>, tint: f32) -> Self {
        let strength = dice.between(strengths.start, strengths.end);
        let brightness = self.mix(self.opposite(), strength).brightness();
        Self::random(dice, brightness, tint)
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

    /// This colour, unless a game would change it to be read on `ground`.
    pub fn legible_on(self, ground: Self) -> Self {
        const LEAST_CONTRAST: f32 = 32.0;
        let is_faint = (self.brightness() - ground.brightness()).abs() < LEAST_CONTRAST;
        if is_faint { ground.opposite() } else { self }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|at| self.0[at] + (other.0[at] - self.0[at]) * share))
    }

    pub fn with_opacity(self, opacity: f32) -> tiny_skia::Color {
        let [red, green, blue] = self.0.map(|level| level as u8);
        tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
    }
}
