//! Finds what is read as a digit, and is unlike the board's other digits.
//!
//! A text cursor passes for a 1, and an arrow turns a 2 into an 8, until they are put beside real ones.

use super::{DigitBounds, GlyphPrediction};

/// One board's copies of a digit are nearly always this alike, even when one is bold or blurred.
const COPY: f32 = 0.82;
/// A game puts its digits within this share of a cell of the same place, and sizes them as evenly.
const IN_LINE: f32 = 0.025;
/// From this probability on a glyph is an example of its digit, or of handwriting.
const EXAMPLE: f32 = 0.9;

/// For each of a board's glyphs, whether it is unlike the other copies of its digit or, if there
/// are none, out of line with every digit. Beside legible handwriting nothing is odd.
pub fn find_outliers(glyphs: &[GlyphPrediction], places: &[DigitBounds]) -> Vec<bool> {
    let is_odd = |(nth, glyph): (usize, &GlyphPrediction)| {
        let examples = (0..glyphs.len()).filter(|&other| {
            other != nth && glyphs[other].digits.iter().any(|&digit| digit > EXAMPLE)
        });
        if examples
            .clone()
            .any(|other| glyphs[other].handwritten > EXAMPLE)
        {
            return false;
        }
        let is_copy = |other: &&GlyphPrediction| {
            std::iter::zip(glyph.digits, other.digits).any(|(own, other)| own * other > 0.5)
        };
        let copies = examples.clone().map(|other| &glyphs[other]).filter(is_copy);
        let is_out_of_line = |other: usize| {
            let (own, other) = (places[nth], places[other]);
            (own.offset - other.offset).amax() > IN_LINE || (own.size - other.size).amax() > IN_LINE
        };
        match copies.map(|copy| glyph.likeness(copy)).reduce(f32::max) {
            Some(likeness) => likeness < COPY,
            None => examples.clone().all(is_out_of_line),
        }
    };
    glyphs.iter().enumerate().map(is_odd).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Point;

    /// Whether the last is odd. Each is a digit, the angle of its shape, and how far right it stands.
    fn is_last_odd(board: &[(usize, f32, f32)]) -> bool {
        let seen = |&(digit, angle, right): &(usize, f32, f32)| {
            let glyph = GlyphPrediction {
                digits: std::array::from_fn(|nth| f32::from(nth + 1 == digit)),
                shape: vec![angle.cos(), angle.sin()],
                ..GlyphPrediction::default()
            };
            let place = DigitBounds {
                offset: Point::x() * right,
                size: Point::repeat(0.5),
            };
            (glyph, place)
        };
        let (glyphs, places): (Vec<_>, Vec<_>) = board.iter().map(seen).unzip();
        find_outliers(&glyphs, &places)[board.len() - 1]
    }

    #[test]
    fn a_digit_must_be_like_one_of_its_copies() {
        assert!(!is_last_odd(&[(1, 1.0, 0.0), (1, 0.0, 0.0), (1, 0.2, 0.1)]));
        assert!(is_last_odd(&[(7, 0.8, 0.0), (1, 0.0, 0.0), (1, 0.8, 0.0)]));
    }

    #[test]
    fn handwriting_excuses_the_other_digits_and_not_itself() {
        let one = |handwritten, shape: [f32; 2]| GlyphPrediction {
            digits: [1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0],
            handwritten,
            shape: shape.into(),
            ..GlyphPrediction::default()
        };
        let glyphs = [one(0.0, [1.0, 0.0]), one(1.0, [0.0, 1.0])];
        assert_eq!(
            find_outliers(&glyphs, &[DigitBounds::default(); 2]),
            [false, true]
        );
    }

    #[test]
    fn a_digit_without_copies_must_stand_where_another_does() {
        assert!(!is_last_odd(&[
            (7, 1.5, 0.1),
            (4, 1.5, 0.0),
            (1, 0.0, 0.01)
        ]));
        assert!(is_last_odd(&[(7, 1.5, 0.1), (4, 1.5, 0.0), (1, 0.0, 0.05)]));
    }
}
