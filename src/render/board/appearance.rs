//! Makes a drawn board resemble the image that its puzzle was read from.

use super::layout::BoardLayout;
use crate::board::Shape;
use crate::reader::GridLocation;
use crate::render::theme::{DARK, LIGHT, Theme};

/// Aspect ratios in this range are taken to be square cells seen at an angle.
const NEARLY_SQUARE: std::ops::Range<f32> = 0.85..1.18;
/// The largest ratio of a drawn cell's longer side to its shorter side.
const MAX_STRETCH: f32 = 1.5;

/// The theme and cell proportions to draw a board with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Appearance {
    dark: bool,
    /// A cell's width over its height.
    pub(in crate::render) cell_aspect: f32,
}

impl Appearance {
    /// Light, with square cells: for a puzzle that has no image.
    pub const PLAIN: Self = Self::plain(false);

    /// Square cells in the given theme.
    pub const fn plain(dark: bool) -> Self {
        Self {
            dark,
            cell_aspect: 1.0,
        }
    }

    /// Matches the proportions of the board at `location` in an image.
    pub fn matching(shape: Shape, location: &GridLocation, dark: bool) -> Self {
        let measured = BoardLayout::new(shape, |cell| location.corners(cell)).cell_aspect();
        let cell_aspect = if NEARLY_SQUARE.contains(&measured) {
            1.0
        } else {
            measured.clamp(1.0 / MAX_STRETCH, MAX_STRETCH)
        };
        Self { dark, cell_aspect }
    }

    pub(in crate::render) fn theme(self) -> &'static Theme {
        if self.dark { &DARK } else { &LIGHT }
    }
}
