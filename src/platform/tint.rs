//! Marks snapdoku's own windows with an invisible tint, so that `--screen` can ignore them.
//!
//! The tint is a fixed pattern in the two lowest bits of every colour channel. Unlike asking the
//! desktop for a list of windows, this works the same way everywhere, even when windows overlap.

use image::{Rgb, RgbImage};

/// The bits of a `0x00RRGGBB` pixel that carry the tint.
const TINT_MASK: u32 = 0x03_03_03;
/// The value of those bits. Green differs from red and blue, so no pure grey matches.
const TINT: u32 = 0x03_02_03;
/// The fraction of flat pixels that must be tinted for an area to be ours. A game whose background
/// matches by chance stays below this, because its lines and digits do not match.
const MIN_TINTED_FRACTION: f32 = 0.98;
/// A pixel is flat if it starts a diagonal run of this many identical pixels. Only flat pixels
/// count, because edges lose the tint when the desktop scales the window.
const FLAT_RUN: usize = 4;

/// Moves each channel of the `0x00RRGGBB` `pixels` to the nearest level that has the tint.
pub(crate) fn apply(pixels: &mut [u32]) {
    for pixel in pixels {
        // Forcing the low bits to the tint raises most levels, so subtract 1 first to keep the
        // change as small as possible.
        let lowered = pixel.to_ne_bytes().map(|level| level.saturating_sub(1));
        *pixel = u32::from_ne_bytes(lowered) & !TINT_MASK | TINT;
    }
}

/// Whether the area of `image` between two corners is tinted, and so shows one of our windows.
pub(crate) fn is_present(
    image: &RgbImage,
    [left, top]: [u32; 2],
    [right, bottom]: [u32; 2],
) -> bool {
    let pixel_at = |x: u32, y: u32| {
        image
            .get_pixel_checked(x, y)
            .map(|&Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue]))
    };
    let (mut flat, mut tinted) = (0, 0);
    for y in (top..bottom).step_by(FLAT_RUN) {
        for x in (left..right).step_by(FLAT_RUN) {
            // The run is diagonal because the blurred edge of a grid line is uniform along the
            // line.
            let is_flat = |&pixel: &u32| {
                (1..FLAT_RUN as u32).all(|step| pixel_at(x + step, y + step) == Some(pixel))
            };
            if let Some(pixel) = pixel_at(x, y).filter(is_flat) {
                flat += 1;
                tinted += usize::from(pixel & TINT_MASK == TINT);
            }
        }
    }
    tinted as f32 > MIN_TINTED_FRACTION * flat as f32
}

#[cfg(test)]
mod tests {
    use image::imageops::{FilterType, resize};

    use super::*;

    fn board(is_tinted: bool, background: u32) -> RgbImage {
        RgbImage::from_fn(120, 120, |x, y| {
            let is_line = x % 60 < 8 || y % 60 < 8;
            let mut pixel = [if is_line { 0x333333 } else { background }];
            if is_tinted {
                apply(&mut pixel);
            }
            let [_, rgb @ ..] = pixel[0].to_be_bytes();
            rgb.into()
        })
    }

    #[test]
    fn the_tint_survives_scaling_and_does_not_match_by_chance() {
        let enlarged = resize(&board(true, 0xffffff), 180, 180, FilterType::Triangle);
        assert!(is_present(&enlarged, [0, 0], [180, 180]));
        for background in [0xffffff, 0xfffeff] {
            assert!(!is_present(&board(false, background), [0, 0], [120, 120]));
        }
    }
}
