//! Laying a picture with transparency on a ground that keeps its ink visible.

use image::{RgbImage, RgbaImage};

const WHITE_GROUND: u8 = 255;
const DARK_GROUND: u8 = 24;
/// From this alpha up, a pixel is something drawn and not the gap beside it.
const MIN_SOLID_ALPHA: u8 = 128;
/// Ink whose channels are all at least this is lost on white.
const MIN_LIGHT_LEVEL: u8 = 192;
/// Ink whose channels are all at most this is lost on the dark ground.
const MAX_DARK_LEVEL: u8 = 72;
/// Light edges must outnumber dark ones this many times for a dark ground. Pale grid lines have
/// some fifteen times the edges of the few black digits between them.
const LIGHT_EDGES_PER_DARK: usize = 50;
/// Pixels that are packed in one go, few enough to stay in registers and the nearest cache.
const BLOCK_PIXELS: usize = 64;

type Pixel = [u8; 4];

/// Drops the alpha channel in place, since a second buffer would cost more than the work.
pub(super) fn flatten(image: RgbaImage) -> RgbImage {
    let (width, height) = image.dimensions();
    let mut bytes = image.into_raw();
    let pixels = bytes.as_chunks_mut().0;
    if has_transparency(pixels) {
        blend(pixels, ground_for(pixels));
    }
    pack(&mut bytes);
    RgbImage::from_raw(width, height, bytes).expect("each pixel has kept three bytes")
}

/// Windows programs leave alpha at zero everywhere when they mean opaque.
fn has_transparency(pixels: &[Pixel]) -> bool {
    // Whole words and no early exit, so that the loop is vectorised.
    let (all, any) = pixels
        .iter()
        .map(|&pixel| u32::from_le_bytes(pixel))
        .fold((u32::MAX, 0), |(all, any), word| (all & word, any | word));
    all >> 24 != 255 && any >> 24 != 0
}

/// White, unless what borders on the transparent parts is light ink, which white would hide.
fn ground_for(pixels: &[Pixel]) -> u8 {
    let (mut light_edges, mut dark_edges) = (0, 0);
    for (before, &[red, green, blue, alpha]) in pixels.iter().zip(&pixels[1..]) {
        if before[3] < MIN_SOLID_ALPHA && alpha >= MIN_SOLID_ALPHA {
            light_edges += usize::from(red.min(green).min(blue) >= MIN_LIGHT_LEVEL);
            dark_edges += usize::from(red.max(green).max(blue) <= MAX_DARK_LEVEL);
        }
    }
    if light_edges > dark_edges * LIGHT_EDGES_PER_DARK {
        DARK_GROUND
    } else {
        WHITE_GROUND
    }
}

fn blend(pixels: &mut [Pixel], ground: u8) {
    for [colour @ .., alpha] in pixels.iter_mut().filter(|pixel| pixel[3] != 255) {
        let alpha = u16::from(*alpha);
        let showing = u16::from(ground) * (255 - alpha);
        *colour = colour.map(|ink| ((u16::from(ink) * alpha + showing) / 255) as u8);
    }
}

/// Removes every fourth byte.
fn pack(bytes: &mut Vec<u8>) {
    let count = bytes.len() / 4;
    bytes.reserve_exact(BLOCK_PIXELS * 4);
    bytes.resize(count.next_multiple_of(BLOCK_PIXELS) * 4, 0);
    // Each pixel is written whole, and the next one covers its alpha: hence the spare byte.
    let mut packed = [0; BLOCK_PIXELS * 3 + 1];
    for first in (0..count).step_by(BLOCK_PIXELS) {
        let block: &[Pixel] = bytes[first * 4..][..BLOCK_PIXELS * 4].as_chunks().0;
        for (index, pixel) in block.iter().enumerate() {
            packed[index * 3..][..4].copy_from_slice(pixel);
        }
        bytes[first * 3..][..BLOCK_PIXELS * 3].copy_from_slice(&packed[..BLOCK_PIXELS * 3]);
    }
    bytes.truncate(count * 3);
    bytes.shrink_to_fit();
}
