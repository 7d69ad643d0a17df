//! Encodes drawings as PNG.

use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use super::montage::{MontageItem, draw_montage};
use crate::render::board::Appearance;
use crate::session::Game;
use crate::solve::Answer;

impl Answer {
    /// Draws the board as a PNG, with the solved digits in blue and the verdict under it.
    ///
    /// ```
    /// use snapdoku::{Answer, Picture};
    ///
    /// let answer = Answer::from(snapdoku::parse("6.4............1.6.2....5.241..1.6..", None)?);
    /// let drawn = snapdoku::read(&Picture::decode(&answer.to_png())?).remove(0)?;
    /// assert_eq!(Some(drawn.position.digits()), answer.solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(&draw_montage(&[MontageItem {
            game: &Game::answered(self.clone()),
            appearance: Appearance::PLAIN,
            source_image: None,
        }]))
    }
}

/// Encodes `drawing` with the `Up` filter, which suits it because most rows repeat the one above.
pub(crate) fn encode_png(drawing: &RgbImage) -> Vec<u8> {
    let mut bytes = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut bytes, CompressionType::Default, FilterType::Up);
    drawing
        .write_with_encoder(encoder)
        .expect("a drawing is never empty, and writing to memory cannot fail");
    bytes
}
