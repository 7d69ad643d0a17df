//! The likeness between a drawing and the puzzle's own picture.

use super::grid::BoardLayout;
use crate::board::Shape;
use crate::reader::GridLocation;
use crate::render::theme::{DARK, LIGHT, Theme};

/// Cells whose width over height is in this range are square ones, seen at an angle.
const NEARLY_SQUARE: std::ops::Range<f32> = 0.85..1.18;
/// Cells are drawn at most this many times as wide as high, or as high as wide.
const MAX_STRETCH: f32 = 1.5;

/// What a drawing takes over from the picture that its puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appearance {
    dark: bool,
    /// A cell's width over its height.
    pub(in crate::render) cell_aspect: f32,
}

impl Appearance {
    /// For a puzzle that came without a picture.
    pub const PLAIN: Self = Self::plain(false);

    /// For a ruled board on a page with a theme of its own.
    pub const fn plain(dark: bool) -> Self {
        Self {
            dark,
            cell_aspect: 1.0,
        }
    }

    pub fn like(shape: Shape, location: &GridLocation, dark: bool) -> Self {
        let cell_aspect = match BoardLayout::new(shape, |cell| location.corners(cell)).cell_aspect()
        {
            aspect if NEARLY_SQUARE.contains(&aspect) => 1.0,
            aspect => aspect.clamp(1.0 / MAX_STRETCH, MAX_STRETCH),
        };
        Self { dark, cell_aspect }
    }

    pub(in crate::render) fn theme(self) -> &'static Theme {
        if self.dark { &DARK } else { &LIGHT }
    }
}
