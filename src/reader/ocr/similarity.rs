//! Reads a board's digits again, knowing that one hand or typeface always shapes a digit alike.

use super::GlyphPrediction;

/// From the first of these many handwritten digits on, a board may be filled in by hand, and from
/// the second on it is. One cell alone says little: a thick pen passes for print, and a cursor for a pen.
const HANDWRITTEN_BOARD: (f32, f32) = (0.4, 1.4);
/// The network learned from drawn handwriting, so of a real hand its odds count to this power.
const TRUST: f32 = 0.45;
/// Two shapes that are less alike than this say nothing about each other.
const UNLIKE: f32 = 0.5;
/// A twin elsewhere on the board makes its digit this many times as likely.
const TWIN_ODDS: f32 = 70.0;
/// A digit of which the board has no example is no less likely than one with a fair twin.
const FAIR_TWIN: f32 = 0.7;
/// Of the odds that a handwritten shape is no digit, this share is left. It is seldom anything else.
const STRAY: f32 = 0.05;

pub fn rescore_by_similarity(glyphs: &[GlyphPrediction]) -> Vec<GlyphPrediction> {
    let is_digit = |glyph: &GlyphPrediction| glyph.digits.into_iter().fold(0.0, f32::max).powi(2);
    let count: f32 = glyphs
        .iter()
        .map(|glyph| glyph.handwritten * is_digit(glyph))
        .sum();
    let (few, many) = HANDWRITTEN_BOARD;
    let board_handwritten = ((count - few) / (many - few)).clamp(0.0, 1.0);
    let recognise_digits = |(nth, glyph): (usize, &GlyphPrediction)| {
        let others = glyphs[..nth].iter().chain(&glyphs[nth + 1..]);
        beside(glyph, others, board_handwritten)
    };
    glyphs.iter().enumerate().map(recognise_digits).collect()
}

fn beside<'a>(
    glyph: &GlyphPrediction,
    others: impl Iterator<Item = &'a GlyphPrediction>,
    board_handwritten: f32,
) -> GlyphPrediction {
    let (mut twins, mut has_example) = ([0.0_f32; 9], [false; 9]);
    for other in others {
        let likeness = (glyph.likeness(other) - UNLIKE) / (1.0 - UNLIKE);
        for (nth, probability) in other.digits.into_iter().enumerate() {
            twins[nth] = twins[nth].max(probability * likeness);
            has_example[nth] |= probability > 0.5;
        }
    }
    let power = 1.0 - board_handwritten * (1.0 - TRUST);
    let odds: [f32; 9] = std::array::from_fn(|nth| {
        let twin = if has_example[nth] {
            twins[nth]
        } else {
            FAIR_TWIN
        };
        glyph.digits[nth].powf(power) * TWIN_ODDS.powf(twin)
    });
    let other = glyph.other * (1.0 - board_handwritten * (1.0 - STRAY));
    let share = (glyph.digits.iter().sum::<f32>() + glyph.other - other)
        / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    GlyphPrediction {
        digits: odds.map(|odds| odds * share),
        other,
        board_handwritten,
        ..glyph.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 1 with this probability, and else a 4.
    fn glyph(one: f32, handwritten: f32, shape: [f32; 2]) -> GlyphPrediction {
        let digits = [one, 0.0, 0.0, 1.0 - one, 0.0, 0.0, 0.0, 0.0, 0.0];
        GlyphPrediction {
            digits,
            handwritten,
            shape: shape.into(),
            ..GlyphPrediction::default()
        }
    }

    #[test]
    fn the_boards_own_ones_settle_a_one_that_looks_like_a_four() {
        for (handwritten, due) in [(1.0, 0.9), (0.0, 0.8)] {
            let board = [
                glyph(0.1, handwritten, [1.0, 0.0]),
                glyph(1.0, handwritten, [0.96, 0.28]),
                glyph(0.0, handwritten, [0.0, 1.0]),
            ];
            assert!(rescore_by_similarity(&board)[0].digits[0] > due);
        }
    }

    #[test]
    fn a_digit_loses_nothing_by_being_the_only_one_of_its_kind() {
        let board = [glyph(0.6, 0.0, [1.0, 0.0]), glyph(0.0, 0.0, [0.8, 0.6])];
        assert!(rescore_by_similarity(&board)[0].digits[0] > 0.6);
    }
}
