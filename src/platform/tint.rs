//! An invisible tint on snapdoku's windows, by which a capture of the screen passes over them.
//!
//! Unlike a list of windows, it is the same on every desktop, and right where windows overlap.

use image::RgbImage;

/// The bits of each channel that carry it, and their values. No grey has them.
const TINT_MASK: u32 = 0x03_03_03;
const TINT: u32 = 0x03_02_03;
/// Of a window's flat pixels at least this share keep the tint. A game whose ground has it by
/// chance has lines and digits that do not.
const MIN_TINTED_FRACTION: f32 = 0.98;
/// A pixel is flat if it is one of this many alike. Edges lose the tint when a desktop enlarges them.
const FLAT_RUN: usize = 4;

/// `pixels` are `0x00RRGGBB`.
pub(crate) fn apply(pixels: &mut [u32]) {
    // From one level lower, the nearest level with the tint is reached.
    let lowered =
        |pixel: u32| u32::from_ne_bytes(pixel.to_ne_bytes().map(|level| level.saturating_sub(1)));
    pixels
        .iter_mut()
        .for_each(|pixel| *pixel = lowered(*pixel) & !TINT_MASK | TINT);
}

/// Whether the part of `image` between two corners is in a window of snapdoku's.
pub(crate) fn is_on(image: &RgbImage, [left, top]: [u32; 2], [right, bottom]: [u32; 2]) -> bool {
    let at = |x: u32, y: u32| {
        image
            .get_pixel_checked(x, y)
            .map(|&image::Rgb([red, green, blue])| u32::from_be_bytes([0, red, green, blue]))
    };
    let (mut flat, mut tinted) = (0, 0);
    for y in (top..bottom).step_by(FLAT_RUN) {
        for x in (left..right).step_by(FLAT_RUN) {
            // Also downwards, since an enlarged line is blurred across its whole length.
            let is_flat = |&pixel: &u32| {
                (1..FLAT_RUN as u32).all(|step| at(x + step, y + step) == Some(pixel))
            };
            if let Some(pixel) = at(x, y).filter(is_flat) {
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

    fn board(is_ours: bool, background: u32) -> RgbImage {
        RgbImage::from_fn(120, 120, |x, y| {
            let mut pixel = [if x % 60 < 8 || y % 60 < 8 {
                0x333333
            } else {
                background
            }];
            if is_ours {
                apply(&mut pixel);
            }
            let [_, rgb @ ..] = pixel[0].to_be_bytes();
            rgb.into()
        })
    }

    #[test]
    fn it_survives_enlarging_and_is_not_there_by_chance() {
        let enlarged = resize(&board(true, 0xffffff), 180, 180, FilterType::Triangle);
        assert!(is_on(&enlarged, [0, 0], [180, 180]));
        for background in [0xffffff, 0xfffeff] {
            assert!(!is_on(&board(false, background), [0, 0], [120, 120]));
        }
    }
}
