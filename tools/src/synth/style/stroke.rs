//! How text and lines are drawn.

use super::colour::Colour;
use super::font::Font;

/// The font, colour and size of text.
#[derive(Clone, Copy)]
pub struct TextStyle<'a> {
    pub font: &'a Font,
    pub colour: Colour,
    /// A digit's height in pixels.
    pub height: f32,
    /// The horizontal scale. A negative one mirrors the text.
    pub stretch: f32,
    /// Extra stroke width, as a fraction of the height.
    pub weight: f32,
    /// The clockwise rotation.
    pub degrees: f32,
}

impl<'a> TextStyle<'a> {
    pub fn new(font: &'a Font, colour: Colour, height: f32) -> Self {
        Self {
            font,
            colour,
            height,
            stretch: 1.0,
            weight: 0.0,
            degrees: 0.0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct LineStyle {
    pub colour: Colour,
    pub width: f32,
    /// The length of each dash in pixels.
    pub dash: Option<f32>,
}

impl LineStyle {
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self {
            colour,
            width,
            dash: None,
        }
    }
}
