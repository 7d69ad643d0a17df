//! Rescores each glyph by its similarity to the other glyphs of its board.
//!
//! One font or one writer always shapes a digit alike. So an ambiguous glyph is probably the digit
//! whose clear examples it resembles most.

use std::array;
use std::ops::Range;

use super::GlyphPrediction;

/// P(board is handwritten) rises from 0 to 1 as the expected count of handwritten digits crosses
/// this range. One glyph alone says little: a thick pen looks like print, and a cursor like a pen.
const HANDWRITTEN_COUNT: Range<f32> = 0.4..1.4;
/// The exponent of the digit probabilities on a handwritten board: an inverse temperature. The
/// network is trained on synthetic handwriting, and is overconfident about real handwriting.
const HANDWRITING_EXPONENT: f32 = 0.45;
/// The factor for P(not a digit) on a handwritten board, where a glyph is seldom anything else.
const HANDWRITING_OTHER_FACTOR: f32 = 0.05;
/// The cosine similarity below which two glyphs say nothing about each other.
const MIN_SIMILARITY: f32 = 0.5;
/// The factor by which an identical glyph elsewhere on the board raises the odds of its digit.
const PERFECT_MATCH_ODDS: f32 = 70.0;
/// The match, from 0 to 1, that is assumed for a digit with no other example on the board.
const DEFAULT_MATCH: f32 = 0.7;

/// Returns new predictions for `glyphs`, which are all from one board.
pub fn rescore_by_similarity(glyphs: &[GlyphPrediction]) -> Vec<GlyphPrediction> {
    let board_handwritten = handwriting_probability(glyphs);
    glyphs
        .iter()
        .enumerate()
        .map(|(index, glyph)| {
            let others = glyphs[..index].iter().chain(&glyphs[index + 1..]);
            rescore(glyph, best_matches(glyph, others), board_handwritten)
        })
        .collect()
}

/// The probability that the board is filled in by hand.
fn handwriting_probability(glyphs: &[GlyphPrediction]) -> f32 {
    let confidence = |glyph: &GlyphPrediction| glyph.digits.into_iter().fold(0.0, f32::max);
    let count: f32 = glyphs
        .iter()
        .map(|glyph| glyph.handwritten * confidence(glyph).powi(2))
        .sum();
    let Range { start, end } = HANDWRITTEN_COUNT;
    ((count - start) / (end - start)).clamp(0.0, 1.0)
}

/// For each digit, how well `glyph` matches its closest example among `others`, from 0 to 1.
fn best_matches<'a>(
    glyph: &GlyphPrediction,
    others: impl Iterator<Item = &'a GlyphPrediction>,
) -> [f32; 9] {
    let mut matches = [0.0_f32; 9];
    let mut has_example = [false; 9];
    for other in others {
        let similarity = (glyph.similarity(other) - MIN_SIMILARITY) / (1.0 - MIN_SIMILARITY);
        for (digit, probability) in other.digits.into_iter().enumerate() {
            matches[digit] = matches[digit].max(probability * similarity);
            has_example[digit] |= probability > 0.5;
        }
    }
    array::from_fn(|digit| {
        if has_example[digit] {
            matches[digit]
        } else {
            DEFAULT_MATCH
        }
    })
}

fn rescore(glyph: &GlyphPrediction, matches: [f32; 9], board_handwritten: f32) -> GlyphPrediction {
    // Interpolates between 1 on a printed board and `value` on a handwritten one.
    let if_handwritten = |value: f32| 1.0 - board_handwritten * (1.0 - value);
    let exponent = if_handwritten(HANDWRITING_EXPONENT);
    let odds: [f32; 9] = array::from_fn(|digit| {
        glyph.digits[digit].powf(exponent) * PERFECT_MATCH_ODDS.powf(matches[digit])
    });
    let other = glyph.other * if_handwritten(HANDWRITING_OTHER_FACTOR);
    let any_digit = glyph.digits.iter().sum::<f32>() + glyph.other - other;
    let scale = any_digit / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    GlyphPrediction {
        digits: odds.map(|odds| odds * scale),
        other,
        board_handwritten,
        ..glyph.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A glyph that is a 1 with probability `one`, and otherwise a 4.
    fn one_or_four(one: f32, handwritten: f32, embedding: [f32; 2]) -> GlyphPrediction {
        GlyphPrediction {
            digits: [one, 0.0, 0.0, 1.0 - one, 0.0, 0.0, 0.0, 0.0, 0.0],
            handwritten,
            embedding: embedding.into(),
            ..GlyphPrediction::default()
        }
    }

    #[test]
    fn a_similar_clear_digit_corrects_an_ambiguous_one() {
        for (handwritten, min_probability) in [(1.0, 0.9), (0.0, 0.8)] {
            let board = [
                one_or_four(0.1, handwritten, [1.0, 0.0]),
                one_or_four(1.0, handwritten, [0.96, 0.28]),
                one_or_four(0.0, handwritten, [0.0, 1.0]),
            ];
            assert!(rescore_by_similarity(&board)[0].digits[0] > min_probability);
        }
    }

    #[test]
    fn a_digit_with_no_other_example_is_not_penalised() {
        let board = [
            one_or_four(0.6, 0.0, [1.0, 0.0]),
            one_or_four(0.0, 0.0, [0.8, 0.6]),
        ];
        assert!(rescore_by_similarity(&board)[0].digits[0] > 0.6);
    }
}
