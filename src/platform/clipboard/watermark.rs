//! An invisible mark on the pictures that snapdoku copies, so that `watch` can pass over them.
//!
//! It lies in the pixels, since no metadata survives every platform's clipboard.

use image::RgbImage;

/// Spelled by the lowest bits of the picture's first bytes.
const SIGNATURE: u64 = u64::from_le_bytes(*b"snapdoku");

fn bits() -> impl Iterator<Item = u8> {
    (0..u64::BITS).map(|place| (SIGNATURE >> place & 1) as u8)
}

pub(super) fn sign(picture: &mut RgbImage) {
    for (byte, bit) in picture.iter_mut().zip(bits()) {
        *byte = *byte & !1 | bit;
    }
}

/// Whether snapdoku itself put `picture` on the clipboard.
pub(crate) fn is_signed(picture: &RgbImage) -> bool {
    let lowest_bits = picture.iter().map(|byte| byte & 1);
    lowest_bits.take(u64::BITS as usize).eq(bits())
}
