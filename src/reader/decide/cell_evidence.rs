//! What the networks say about one cell, combined into one distribution.

use crate::board::{Digit, Shape};
use crate::reader::ocr::{GlyphPrediction, TilePrediction};

/// A cell is clear if its most likely content has at least this probability. The reading of a clear
/// cell is never changed.
const MIN_CLEAR_PROBABILITY: f32 = 0.95;
/// The share of a partly covered digit's probability that is spread evenly over all digits. The
/// glyph network is overconfident about such digits.
const PARTLY_COVERED_SMOOTHING: f32 = 0.025;
/// The factor applied to digits that are too high for the board, such as a 9 on a 6×6.
const OUT_OF_RANGE_FACTOR: f32 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CellContent {
    /// Nothing, or only pencil marks.
    Blank,
    Digit(Digit),
    /// The cell cannot be read, and may hold anything.
    Unknown,
}

impl CellContent {
    pub fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) => Some(digit),
            Self::Blank | Self::Unknown => None,
        }
    }
}

/// The evidence about one cell. `blank`, `digits`, `hidden` and `other` are probabilities that add
/// up to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CellEvidence {
    pub blank: f32,
    pub digits: [f32; 9],
    /// The cell is covered, or lies outside the image.
    pub hidden: f32,
    /// The cell shows a symbol that is not a digit of this board.
    pub other: f32,
    /// The probability that the cell holds pencil marks. It is a part of `blank`.
    pub notes: f32,
    /// The probability that an entry with this appearance is wrong, as a red one usually is.
    pub marked_wrong: f32,
    pub is_at_image_edge: bool,
    pub is_handwritten: bool,
    /// The digit looks different from the board's other copies of it.
    pub is_outlier: bool,
}

impl CellEvidence {
    /// Combines the board network's prediction for a cell with the glyph network's. There is no
    /// `glyph` if the board network was sure that the cell has no digit.
    pub fn new(tile: &TilePrediction, glyph: Option<&GlyphPrediction>, size: usize) -> Self {
        let content = tile.content;
        let empty = content.blank + content.notes;
        let hidden = ratio(content.occluded, content.occluded + empty + content.glyph);
        let Some(glyph) = glyph else {
            return Self {
                blank: 1.0 - hidden,
                hidden,
                notes: content.notes,
                ..Self::default()
            };
        };
        let (in_range, out_of_range) = glyph.digits.split_at(size.min(9));
        let any_digit: f32 = in_range.iter().sum();
        let other = glyph.other + OUT_OF_RANGE_FACTOR * out_of_range.iter().sum::<f32>();

        // Both networks saw the same pixels, so take their geometric mean and not their product.
        let for_glyph = (content.glyph * (any_digit + other)).sqrt();
        let for_blank = (empty * glyph.blank).sqrt();
        // A large pencil mark looks like a digit in isolation. Only the board network sees the marks
        // around it, so that network wins when it is confident, except on small handwriting.
        let is_note = content.notes.powi(3) * (1.0 - glyph.board_handwritten);
        let has_glyph = (1.0 - hidden) * (1.0 - is_note) * ratio(for_glyph, for_glyph + for_blank);

        let scale = ratio(has_glyph, any_digit + other);
        let smoothing = PARTLY_COVERED_SMOOTHING * tile.partly_occluded;
        let mut digits = [0.0; 9];
        for (digit, probability) in digits.iter_mut().zip(in_range) {
            *digit = scale * (probability + smoothing * (any_digit / size as f32 - probability));
        }
        Self {
            blank: 1.0 - hidden - has_glyph,
            digits,
            hidden,
            other: scale * other,
            notes: content.notes,
            is_handwritten: glyph.board_handwritten > 0.5,
            ..Self::default()
        }
    }

    pub fn unknown(&self) -> f32 {
        self.hidden + self.other
    }

    pub fn probability_of(&self, content: CellContent) -> f32 {
        match content {
            CellContent::Blank => self.blank,
            CellContent::Digit(digit) => self.digits[digit.index()],
            CellContent::Unknown => self.unknown(),
        }
    }

    /// The most likely content. Each digit competes on its own, so a smudge that could be any of
    /// nine digits is not read as one of them.
    pub fn best(&self) -> CellContent {
        Shape::BOX_3X3
            .digits()
            .map(CellContent::Digit)
            .chain([CellContent::Blank, CellContent::Unknown])
            .max_by(|&a, &b| self.probability_of(a).total_cmp(&self.probability_of(b)))
            .unwrap_or(CellContent::Unknown)
    }

    /// The probability of [`Self::best`], or 0 if that is `Unknown`.
    pub fn confidence(&self) -> f32 {
        match self.best() {
            CellContent::Unknown => 0.0,
            best => self.probability_of(best),
        }
    }

    pub fn is_clear(&self) -> bool {
        self.confidence() >= MIN_CLEAR_PROBABILITY
    }

    pub fn is_digit(&self) -> bool {
        self.best().digit().is_some()
    }

    /// For an outlier, the probability that its glyph is not the digit that it was read as.
    pub fn outlier_doubt(&self) -> f32 {
        match self.best() {
            CellContent::Digit(digit) if self.is_outlier => {
                self.digits.iter().sum::<f32>() + self.other - self.digits[digit.index()]
            }
            _ => 0.0,
        }
    }

    pub fn is_other_symbol(&self) -> bool {
        self.other > 0.5
    }
}

/// `part / whole`, with 0 for `0 / 0`.
fn ratio(part: f32, whole: f32) -> f32 {
    part / whole.max(f32::MIN_POSITIVE)
}
