//! Finds glyphs that are classified as digits but differ from the other digits of their board.
//!
//! On its own, a text cursor looks like a 1, and a 2 under a pointer looks like an 8. Beside real
//! 1s and 8s they stand out.

use super::{DigitBounds, GlyphPrediction};

/// The cosine similarity that two copies of a digit on one board nearly always reach, even if one
/// is bold or blurred.
const MIN_COPY_SIMILARITY: f32 = 0.82;
/// The largest difference in offset or size between two digits of one game, as a fraction of a
/// cell.
const MAX_MISALIGNMENT: f32 = 0.025;
/// The probability above which a glyph is a reliable example of a digit, or of handwriting.
const MIN_EXAMPLE_PROBABILITY: f32 = 0.9;

/// Returns whether each glyph of a board is an outlier.
///
/// An outlier resembles no other copy of its digit or, if there are no copies, is aligned with no
/// other digit. Handwriting varies too much for this test, so a glyph is never an outlier if
/// another one is a handwritten digit.
pub fn find_outliers(glyphs: &[GlyphPrediction], bounds: &[DigitBounds]) -> Vec<bool> {
    let is_outlier = |index: usize| {
        let glyph = &glyphs[index];
        let mut examples =
            (0..glyphs.len()).filter(|&other| other != index && is_clear_digit(&glyphs[other]));
        let example_glyphs = examples.clone().map(|other| &glyphs[other]);
        if example_glyphs.clone().any(is_handwritten) {
            return false;
        }
        let best_similarity = example_glyphs
            .filter(|other| is_same_digit(glyph, other))
            .map(|copy| glyph.similarity(copy))
            .reduce(f32::max);
        match best_similarity {
            Some(similarity) => similarity < MIN_COPY_SIMILARITY,
            None => examples.all(|other| is_misaligned(bounds[index], bounds[other])),
        }
    };
    (0..glyphs.len()).map(is_outlier).collect()
}

fn is_clear_digit(glyph: &GlyphPrediction) -> bool {
    let is_likely = |&probability: &f32| probability > MIN_EXAMPLE_PROBABILITY;
    glyph.digits.iter().any(is_likely)
}

fn is_handwritten(glyph: &GlyphPrediction) -> bool {
    glyph.handwritten > MIN_EXAMPLE_PROBABILITY
}

fn is_same_digit(first: &GlyphPrediction, second: &GlyphPrediction) -> bool {
    std::iter::zip(first.digits, second.digits).any(|(first, second)| first * second > 0.5)
}

fn is_misaligned(first: DigitBounds, second: DigitBounds) -> bool {
    (first.offset - second.offset).amax() > MAX_MISALIGNMENT
        || (first.size - second.size).amax() > MAX_MISALIGNMENT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    /// Each glyph is given as its digit, the angle of its embedding and its horizontal offset.
    fn is_last_an_outlier(board: &[(usize, f32, f32)]) -> bool {
        let predict = |&(digit, angle, offset): &(usize, f32, f32)| {
            let glyph = GlyphPrediction {
                digits: std::array::from_fn(|index| f32::from(index + 1 == digit)),
                embedding: vec![angle.cos(), angle.sin()],
                ..GlyphPrediction::default()
            };
            let bounds = DigitBounds {
                offset: Point::x() * offset,
                size: Point::repeat(0.5),
            };
            (glyph, bounds)
        };
        let (glyphs, bounds): (Vec<_>, Vec<_>) = board.iter().map(predict).unzip();
        find_outliers(&glyphs, &bounds)[board.len() - 1]
    }

    #[test]
    fn a_digit_must_resemble_one_of_its_copies() {
        let like_one_copy = [(1, 1.0, 0.0), (1, 0.0, 0.0), (1, 0.2, 0.1)];
        assert!(!is_last_an_outlier(&like_one_copy));
        let like_a_seven = [(7, 0.8, 0.0), (1, 0.0, 0.0), (1, 0.8, 0.0)];
        assert!(is_last_an_outlier(&like_a_seven));
    }

    #[test]
    fn a_handwritten_digit_exempts_the_others_but_not_itself() {
        let one = |handwritten, embedding: [f32; 2]| GlyphPrediction {
            digits: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            handwritten,
            embedding: embedding.into(),
            ..GlyphPrediction::default()
        };
        let glyphs = [one(0.0, [1.0, 0.0]), one(1.0, [0.0, 1.0])];
        assert_eq!(
            find_outliers(&glyphs, &[DigitBounds::default(); 2]),
            [false, true]
        );
    }

    #[test]
    fn a_digit_without_copies_must_be_aligned_with_another_digit() {
        let aligned = [(7, 1.5, 0.1), (4, 1.5, 0.0), (1, 0.0, 0.01)];
        assert!(!is_last_an_outlier(&aligned));
        let misaligned = [(7, 1.5, 0.1), (4, 1.5, 0.0), (1, 0.0, 0.05)];
        assert!(is_last_an_outlier(&misaligned));
    }
}
