//! Colours, and the likeness between a drawing and the puzzle's own picture.

use tiny_skia::Color;

use super::grid::Grid;
use crate::board::Shape;
use crate::game::{Ink, Tone};
use crate::vision::GridLocation;

/// Cells whose width over height is in this range are square ones, seen at an angle.
const NEARLY_SQUARE: std::ops::Range<f32> = 0.85..1.18;
/// Cells are drawn at most this many times as wide as high, or as high as wide.
const MAX_STRETCH: f32 = 1.5;

/// What a drawing takes over from the picture that its puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Look {
    dark: bool,
    /// A cell's width over its height.
    pub(super) cell_aspect: f32,
}

impl Look {
    /// For a puzzle that came without a picture.
    pub const PLAIN: Self = Self {
        dark: false,
        cell_aspect: 1.0,
    };

    pub fn like(shape: Shape, location: &GridLocation, dark: bool) -> Self {
        let cell_aspect = match Grid::new(shape, |cell| location.corners(cell)).cell_aspect() {
            aspect if NEARLY_SQUARE.contains(&aspect) => 1.0,
            aspect => aspect.clamp(1.0 / MAX_STRETCH, MAX_STRETCH),
        };
        Self { dark, cell_aspect }
    }

    pub(super) fn theme(self) -> &'static Theme {
        if self.dark { &DARK } else { &LIGHT }
    }
}

/// `0xRRGGBB`, and an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Colour(pub u32, f32);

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

pub(super) struct Theme {
    pub page: Colour,
    pub cell: Colour,
    pub thin_line: Colour,
    pub thick_line: Colour,
    /// Clues, and sentences.
    pub strong: Colour,
    /// The player's entries and notes, and small print.
    pub muted: Colour,
    /// Kept for the digits that snapdoku found, so that blue always means "copy this".
    pub solved: Colour,
    pub good: Colour,
    pub bad: Colour,
    pub doubt: Colour,
    /// The houses and cells that a hint points at.
    pub spotlight: Colour,
    /// What a hint argues from.
    pub evidence: Colour,
}

impl Theme {
    pub fn ink(&self, ink: Ink) -> Colour {
        match ink {
            Ink::Clue => self.strong,
            Ink::Entry => self.muted,
            Ink::Solved => self.solved,
        }
    }

    pub fn tone(&self, tone: Tone) -> Colour {
        match tone {
            Tone::Plain => self.strong,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}

pub(super) const LIGHT: Theme = Theme {
    page: Colour::solid(0xf4f2ee),
    cell: Colour::solid(0xffffff),
    thin_line: Colour::solid(0xbfbfbf),
    thick_line: Colour::solid(0x333333),
    strong: Colour::solid(0x111111),
    muted: Colour::solid(0x767676),
    solved: Colour::solid(0x1463e6),
    good: Colour::solid(0x1b7f4b),
    bad: Colour::solid(0xcf2430),
    doubt: Colour::solid(0xc96a00),
    spotlight: Colour::solid(0xffc629),
    evidence: Colour::solid(0x9c2bad),
};

pub(super) const DARK: Theme = Theme {
    page: Colour::solid(0x111315),
    cell: Colour::solid(0x1c1f23),
    thin_line: Colour::solid(0x4d5156),
    thick_line: Colour::solid(0xa6a6a6),
    strong: Colour::solid(0xfafafa),
    muted: Colour::solid(0x999999),
    solved: Colour::solid(0x54a0ff),
    good: Colour::solid(0x4cc38a),
    bad: Colour::solid(0xff6b6b),
    doubt: Colour::solid(0xffab40),
    spotlight: Colour::solid(0xc79a1c),
    evidence: Colour::solid(0xe48cf0),
};

/// Black on white, to print.
pub(super) const PAPER: Theme = Theme {
    page: Colour::solid(0xffffff),
    thin_line: Colour::solid(0x777777),
    thick_line: Colour::solid(0x000000),
    strong: Colour::solid(0x000000),
    ..LIGHT
};
