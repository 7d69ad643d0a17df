//! The test puzzle, as text and as images. Permuting its digits gives 720 distinct puzzles.

use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Outcome, snapdoku};

pub const CLUES: &str = "....6...6124.15....6......324.6....1";
pub const SOLUTION: &str = "241563536124415632362415153246624351";

/// Applies the permutation numbered `index` to the digits of `board`. Number 0 is the identity.
pub fn relabel(board: &str, mut index: usize) -> String {
    let mut unused: Vec<char> = ('1'..='6').collect();
    let mut labels = Vec::new();
    for remaining in (1..=6).rev() {
        labels.push(unused.remove(index % remaining));
        index /= remaining;
    }
    let relabel_cell = |cell: char| {
        cell.to_digit(10)
            .map_or(cell, |digit| labels[digit as usize - 1])
    };
    board.chars().map(relabel_cell).collect()
}

/// The result of [`super::blue_cells`] when the whole answer is shown.
pub fn solved_cells() -> String {
    let mark = |cell| if cell == '.' { '#' } else { '.' };
    CLUES.chars().map(mark).collect()
}

/// The puzzle as snapdoku itself draws it.
pub fn image(clues: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.bmp");
    let outcome = Outcome::of(snapdoku(&[]).args(["play", clues, "-o"]).arg(&path));
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    image::open(path).unwrap().into_rgb8()
}

pub fn png(clues: &str) -> Vec<u8> {
    encode(&image(clues), ImageFormat::Png)
}

/// The puzzle on a 4K desktop, whose noisy wallpaper makes a PNG of over 10 MB.
pub fn large_png() -> Vec<u8> {
    noisy_png(8)
}

/// Like [`large_png`], with noise that spans this many `levels` per channel.
pub fn noisy_png(levels: u8) -> Vec<u8> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let noise = |_, _| {
        rng.random::<[u8; 3]>()
            .map(|level| 90 + level % levels)
            .into()
    };
    let mut desktop = RgbImage::from_fn(3840, 2160, noise);
    imageops::replace(&mut desktop, &image(CLUES), 1500, 600);
    encode(&desktop, ImageFormat::Png)
}

/// A small, complete PNG file whose header claims 30000×30000 pixels.
pub fn oversized_png() -> Vec<u8> {
    /// Width, height, 8-bit RGB, and the chunk's CRC.
    const HEADER: &[u8; 17] = b"\0\0\x75\x30\0\0\x75\x30\x08\x02\0\0\0\xe9\x45\x6f\xed";
    let mut png = encode(&RgbImage::new(64, 64), ImageFormat::Png);
    png[16..33].copy_from_slice(HEADER);
    png
}

pub fn encode(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

impl Outcome {
    #[track_caller]
    pub fn assert_solved(&self) {
        assert!(
            self.code == Some(0) && self.stdout.trim() == SOLUTION,
            "{self:?}"
        );
    }
}
