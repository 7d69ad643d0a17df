//! Composites a transparent image onto a background against which its content stays visible.

use image::{RgbImage, RgbaImage};

/// The grey levels of the two backgrounds.
const WHITE_BACKGROUND: u8 = 255;
const DARK_BACKGROUND: u8 = 24;
/// The alpha that separates a drawn pixel from the transparent area around it.
const MIN_SOLID_ALPHA: u8 = 128;
/// A colour is invisible on white if all its channels have at least this level.
const MIN_LIGHT_LEVEL: u8 = 192;
/// A colour is invisible on the dark background if all its channels have at most this level.
const MAX_DARK_LEVEL: u8 = 72;
/// The ratio of light edges to dark edges above which the background is dark. It is high because
/// pale grid lines have about 15 times as many edges as the black digits between them.
const MIN_LIGHT_EDGE_RATIO: usize = 50;
/// The number of pixels that are packed at once: few enough to stay in the L1 cache.
const BLOCK_PIXELS: usize = 64;

type RgbaPixel = [u8; 4];

/// Converts to RGB in place, because allocating a second buffer would take longer than converting.
pub(super) fn flatten(image: RgbaImage) -> RgbImage {
    let (width, height) = image.dimensions();
    let mut bytes = image.into_raw();
    let pixels = bytes.as_chunks_mut().0;
    if has_transparency(pixels) {
        composite(pixels, choose_background(pixels));
    }
    drop_alpha(&mut bytes);
    RgbImage::from_raw(width, height, bytes).expect("three bytes are left for each pixel")
}

/// An image whose alpha is zero everywhere counts as opaque, since Windows programs write those.
fn has_transparency(pixels: &[RgbaPixel]) -> bool {
    // Whole words and no early exit let the compiler vectorise this loop.
    let (all, any) = pixels
        .iter()
        .map(|&pixel| u32::from_le_bytes(pixel))
        .fold((u32::MAX, 0), |(all, any), word| (all & word, any | word));
    all >> 24 != 255 && any >> 24 != 0
}

/// Chooses a white background, unless nearly all the pixels beside the transparent areas are too
/// light to see on white.
fn choose_background(pixels: &[RgbaPixel]) -> u8 {
    let (mut light_edges, mut dark_edges) = (0, 0);
    for (previous, &[red, green, blue, alpha]) in pixels.iter().zip(&pixels[1..]) {
        if previous[3] < MIN_SOLID_ALPHA && alpha >= MIN_SOLID_ALPHA {
            light_edges += usize::from(red.min(green).min(blue) >= MIN_LIGHT_LEVEL);
            dark_edges += usize::from(red.max(green).max(blue) <= MAX_DARK_LEVEL);
        }
    }
    if light_edges > dark_edges * MIN_LIGHT_EDGE_RATIO {
        DARK_BACKGROUND
    } else {
        WHITE_BACKGROUND
    }
}

fn composite(pixels: &mut [RgbaPixel], background: u8) {
    for [colour @ .., alpha] in pixels.iter_mut().filter(|pixel| pixel[3] != 255) {
        let alpha = u16::from(*alpha);
        let from_background = u16::from(background) * (255 - alpha);
        for level in colour {
            *level = ((u16::from(*level) * alpha + from_background) / 255) as u8;
        }
    }
}

/// Removes every fourth byte.
fn drop_alpha(bytes: &mut Vec<u8>) {
    let count = bytes.len() / 4;
    bytes.reserve_exact(BLOCK_PIXELS * 4);
    bytes.resize(count.next_multiple_of(BLOCK_PIXELS) * 4, 0);
    // Each pixel is copied whole, and the next one overwrites its alpha. The last needs a spare
    // byte.
    let mut packed = [0; BLOCK_PIXELS * 3 + 1];
    for start in (0..count).step_by(BLOCK_PIXELS) {
        let block: &[RgbaPixel] = bytes[start * 4..][..BLOCK_PIXELS * 4].as_chunks().0;
        for (index, pixel) in block.iter().enumerate() {
            packed[index * 3..][..4].copy_from_slice(pixel);
        }
        bytes[start * 3..][..BLOCK_PIXELS * 3].copy_from_slice(&packed[..BLOCK_PIXELS * 3]);
    }
    bytes.truncate(count * 3);
    bytes.shrink_to_fit();
}
