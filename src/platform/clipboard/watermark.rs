//! An invisible mark on the pictures that snapdoku copies, so that `watch` can pass over them.
//!
//! It lies in the pixels, since no metadata survives every platform's clipboard.

use image::RgbImage;

/// Spelled by the lowest bits of the picture's first bytes.
const WATERMARK: u64 = u64::from_le_bytes(*b"snapdoku");

fn bits() -> impl Iterator<Item = u8> {
    (0..u64::BITS).map(|place| (WATERMARK >> place & 1) as u8)
}

pub(super) fn embed(image: &mut RgbImage) {
    for (byte, bit) in image.iter_mut().zip(bits()) {
        *byte = *byte & !1 | bit;
    }
}

/// Whether snapdoku itself put `image` on the clipboard.
pub(crate) fn is_signed(image: &RgbImage) -> bool {
    let lowest_bits = image.iter().map(|byte| byte & 1);
    lowest_bits.take(u64::BITS as usize).eq(bits())
}
