//! One puzzle under 720 relabellings, as text and as pictures that the binary draws.

use std::io::Cursor;

use image::{ImageFormat, RgbImage, imageops};
use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::{Outcome, snapdoku};

pub const CLUES: &str = "....6...6124.15....6......324.6....1";
pub const SOLUTION: &str = "241563536124415632362415153246624351";

/// `board` with its digits in their `nth` order. The order 0 leaves it as it is.
pub fn relabelled(board: &str, mut nth: usize) -> String {
    let mut unused: Vec<char> = ('1'..='6').collect();
    let mut labels = Vec::new();
    for left in (1..=6).rev() {
        labels.push(unused.remove(nth % left));
        nth /= left;
    }
    let relabel = |cell: char| {
        cell.to_digit(10)
            .map_or(cell, |digit| labels[digit as usize - 1])
    };
    board.chars().map(relabel).collect()
}

/// What [`super::blue_cells`] gives when the answer shows.
pub fn solved_cells() -> String {
    let mark = |cell| if cell == '.' { '#' } else { '.' };
    CLUES.chars().map(mark).collect()
}

pub fn picture(clues: &str) -> RgbImage {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.bmp");
    let outcome = Outcome::of(snapdoku(&[]).args(["play", clues, "-o"]).arg(&path));
    assert_eq!(outcome.code, Some(0), "{outcome:?}");
    image::open(path).unwrap().into_rgb8()
}

pub fn png(clues: &str) -> Vec<u8> {
    encoded(&picture(clues), ImageFormat::Png)
}

/// The puzzle on a 4K desktop, whose grainy wallpaper makes a PNG of over 10 MB.
pub fn large_png() -> Vec<u8> {
    grainy_png(8)
}

/// As [`large_png`], with this many levels of grain.
pub fn grainy_png(levels: u8) -> Vec<u8> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let grain = |_, _| {
        random
            .random::<[u8; 3]>()
            .map(|level| 90 + level % levels)
            .into()
    };
    let mut desktop = RgbImage::from_fn(3840, 2160, grain);
    imageops::replace(&mut desktop, &picture(CLUES), 1500, 600);
    encoded(&desktop, ImageFormat::Png)
}

/// A small, whole PNG file whose header claims 30000×30000 pixels.
pub fn oversized_png() -> Vec<u8> {
    /// Width, height, 8-bit RGB, and the checksum of it all.
    const HEADER: &[u8; 17] = b"\0\0\x75\x30\0\0\x75\x30\x08\x02\0\0\0\xe9\x45\x6f\xed";
    let mut png = encoded(&RgbImage::new(64, 64), ImageFormat::Png);
    png[16..33].copy_from_slice(HEADER);
    png
}

pub fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

impl Outcome {
    #[track_caller]
    pub fn assert_solved(&self) {
        assert!(
            self.code == Some(0) && self.output.trim() == SOLUTION,
            "{self:?}"
        );
    }
}
