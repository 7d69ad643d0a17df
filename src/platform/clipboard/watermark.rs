//! Marks the images that snapdoku copies, so that `snapdoku watch` can ignore them.
//!
//! The watermark is hidden in the pixels, because no metadata survives every system's clipboard.

use image::RgbImage;

/// Stored in the lowest bit of each of the image's first 64 bytes.
const WATERMARK: u64 = u64::from_le_bytes(*b"snapdoku");

fn bits() -> impl Iterator<Item = u8> {
    (0..u64::BITS).map(|index| (WATERMARK >> index & 1) as u8)
}

pub(super) fn embed(image: &mut RgbImage) {
    for (byte, bit) in image.iter_mut().zip(bits()) {
        *byte = *byte & !1 | bit;
    }
}

/// Whether snapdoku itself put `image` on the clipboard.
pub(crate) fn has_watermark(image: &RgbImage) -> bool {
    let lowest_bits = image.iter().map(|byte| byte & 1);
    lowest_bits.take(u64::BITS as usize).eq(bits())
}
