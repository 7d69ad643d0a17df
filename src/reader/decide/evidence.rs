//! Everything that the pixels say about one board.

use super::{BoxLayout, CellEvidence, GridLayout, Unsupported};
use crate::board::{Board, Shape};
use crate::reader::ocr::{ClueSplit, VariantProbabilities};

/// The odds of tall boxes against wide ones, for a 6×6 that draws no boxes.
const TALL_BOX_ODDS: f32 = 0.3;

/// The networks' probabilities for one board, before the rules of sudoku are applied.
#[derive(Clone, Debug)]
pub(crate) struct Evidence {
    pub size: usize,
    pub layout: GridLayout,
    pub variants: VariantProbabilities,
    pub is_mirrored: bool,
    /// The digits show that the grid covers only a part of a board: some are too high for its size,
    /// or lie in what it takes for the gaps between boxes.
    pub is_partial: bool,
    /// The grid shares a box with another one, as in a samurai sudoku.
    pub overlaps_another: bool,
    /// In row-major order.
    pub cells: Vec<CellEvidence>,
    pub splits: Vec<ClueSplit>,
    /// The shape that the user gave for boards that draw no boxes.
    pub default_shape: Option<Shape>,
}

impl Evidence {
    /// How sure it is that the grid lies exactly on a board, from 0 to 1.
    pub fn alignment(&self) -> f32 {
        if self.is_partial {
            0.0
        } else {
            self.layout.confidence
        }
    }

    pub fn is_aligned(&self) -> bool {
        self.alignment() >= 1.0
    }

    /// The shapes that the board may have, most likely first, each with its odds against the first.
    pub fn shapes(&self) -> Vec<(Shape, f32)> {
        let no_boxes = self.layout.probability_of(BoxLayout::Unmarked)
            + self.layout.probability_of(BoxLayout::Irregular);
        let default_shape = self.default_shape.filter(|shape| shape.size() == self.size);
        let weight = |shape: Shape| {
            let prior = match default_shape {
                Some(default_shape) => f32::from(shape == default_shape),
                None if shape.box_width() < shape.box_height() => TALL_BOX_ODDS,
                None => 1.0,
            };
            let width = shape.box_width();
            self.layout.probability_of(BoxLayout::Regular { width }) + no_boxes * prior
        };
        let highest = Shape::of_size(self.size).map(weight).fold(0.0, f32::max);
        let mut shapes: Vec<_> = Shape::of_size(self.size)
            .map(|shape| (shape, weight(shape) / highest))
            .collect();
        shapes.sort_by(|a, b| b.1.total_cmp(&a.1));
        shapes
    }

    /// The most likely variant, and its probability.
    pub fn variant(&self) -> (Unsupported, f32) {
        let irregular = self.layout.probability_of(BoxLayout::Irregular);
        [
            (Unsupported::Killer, self.variants.cages),
            (Unsupported::Diagonal, self.variants.diagonals),
            (Unsupported::ExtraRegions, self.variants.windows),
            (Unsupported::ExtraMarks, self.variants.ornaments),
        ]
        .into_iter()
        .fold((Unsupported::Jigsaw, irregular), |best, next| {
            if next.1 > best.1 { next } else { best }
        })
    }

    /// The most likely digit of each cell, before any rule is applied.
    pub fn raw_digits(&self, shape: Shape) -> Board {
        Board::from_fn(shape, |cell| {
            self.cells[shape.index_of(cell)].best().digit()
        })
    }

    /// The probability that a digit in the cell at `index` is the player's, by appearance alone.
    pub fn entry_probability(&self, index: usize) -> f32 {
        let splits = self.splits.iter();
        splits
            .map(|split| split.probability * split.entries[index])
            .sum()
    }

    pub fn count(&self, predicate: impl Fn(&CellEvidence) -> bool) -> usize {
        self.cells.iter().filter(|cell| predicate(cell)).count()
    }
}
