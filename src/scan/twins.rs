//! Checks a board's readings against each other.
//!
//! A board draws each digit alike every time. So when two cells look the same and are read
//! differently, one reading is wrong, however sure the reader was.

use crate::ocr::{Reading, Symbol};
use crate::vision::{CellImage, Content, quantile};

/// Two patches are twins if they are as close as this share of the pairs that were read alike.
const CLOSEST: f32 = 0.4;
/// It takes this many such pairs to know how close that is.
const FEWEST_PAIRS: usize = 5;
/// What a twin's digit weighs against a cell's own reading.
const TWIN_WEIGHT: f32 = 0.2;

/// Gives each cell the digits of its twins as alternatives.
pub(super) fn cross_check(images: &[CellImage], readings: &mut [Reading]) {
    let outlines: Vec<_> = std::iter::zip(images, &*readings)
        .enumerate()
        .filter_map(|(cell, (image, reading))| match &image.content {
            Content::Marked(patch, _) => Some((cell, reading.best(), patch.outline())),
            Content::Blank | Content::CutOff => None,
        })
        .collect();
    let digits = outlines
        .iter()
        .filter(|(_, symbol, _)| symbol.digit().is_some());
    let pairs = |read_alike: bool| {
        digits
            .clone()
            .flat_map(|(source, digit, model)| {
                let others = outlines.iter().filter(move |(cell, symbol, _)| {
                    cell != source && (symbol == digit) == read_alike
                });
                others.map(move |(cell, _, outline)| (*cell, *digit, model.dot(outline)))
            })
            .collect::<Vec<(usize, Symbol, f32)>>()
    };
    let alike = pairs(true);
    if alike.len() < 2 * FEWEST_PAIRS {
        return;
    }
    let twinship = quantile(alike.iter().map(|&(.., likeness)| likeness), 1.0 - CLOSEST);
    for (cell, digit, likeness) in pairs(false) {
        if likeness >= twinship {
            readings[cell] =
                Reading::weighing(readings[cell].ranked().chain([(digit, TWIN_WEIGHT)]));
        }
    }
}
