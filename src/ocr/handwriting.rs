//! Reads a board's handwriting again, knowing that one person writes a digit the same way throughout.

use super::Glyph;

/// From the first of these many handwritten digits on, a board may be filled in by hand, and from
/// the second on it is. One cell alone says little: a thick pen passes for print, and a cursor for a pen.
const HANDWRITTEN_BOARD: (f32, f32) = (0.4, 1.4);
/// The network learned from drawn handwriting, so of a real hand its odds count to this power.
const TRUST: f32 = 0.45;
/// Two shapes that are less alike than this say nothing about each other.
const UNLIKE: f32 = 0.5;
/// A twin elsewhere on the board makes its digit this many times as likely.
const TWIN_ODDS: f32 = 70.0;
/// Of the odds that a handwritten shape is no digit, this share is left. It is seldom anything else.
const STRAY: f32 = 0.05;

pub fn in_one_hand(glyphs: Vec<Glyph>) -> Vec<Glyph> {
    let is_digit = |glyph: &Glyph| glyph.digits.into_iter().fold(0.0, f32::max).powi(2);
    let count: f32 = glyphs
        .iter()
        .map(|glyph| glyph.handwritten * is_digit(glyph))
        .sum();
    let (few, many) = HANDWRITTEN_BOARD;
    let by_hand = ((count - few) / (many - few)).clamp(0.0, 1.0);
    if by_hand == 0.0 {
        return glyphs;
    }
    let reread = |(nth, glyph): (usize, &Glyph)| {
        let others = glyphs[..nth].iter().chain(&glyphs[nth + 1..]);
        beside(glyph, others, by_hand)
    };
    glyphs.iter().enumerate().map(reread).collect()
}

fn beside<'a>(glyph: &Glyph, others: impl Iterator<Item = &'a Glyph>, by_hand: f32) -> Glyph {
    let mut twins = [0.0_f32; 9];
    for other in others {
        let likeness: f32 = glyph
            .shape
            .iter()
            .zip(&other.shape)
            .map(|(a, b)| a * b)
            .sum();
        for (twin, probability) in twins.iter_mut().zip(other.digits) {
            *twin = twin.max(probability * (likeness - UNLIKE) / (1.0 - UNLIKE));
        }
    }
    let power = 1.0 - by_hand * (1.0 - TRUST);
    let odds: [f32; 9] = std::array::from_fn(|nth| {
        glyph.digits[nth].powf(power) * TWIN_ODDS.powf(by_hand * twins[nth])
    });
    let other = glyph.other * (1.0 - by_hand * (1.0 - STRAY));
    let share = (glyph.digits.iter().sum::<f32>() + glyph.other - other)
        / odds.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    Glyph {
        digits: odds.map(|odds| odds * share),
        other,
        by_hand,
        ..glyph.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A 1 with this probability, and else a 4.
    fn glyph(one: f32, handwritten: f32, shape: [f32; 2]) -> Glyph {
        let digits = [one, 0.0, 0.0, 1.0 - one, 0.0, 0.0, 0.0, 0.0, 0.0];
        Glyph {
            digits,
            handwritten,
            shape: shape.into(),
            ..Glyph::default()
        }
    }

    #[test]
    fn the_writers_own_ones_settle_a_one_that_looks_like_a_four_and_print_is_left_alone() {
        let board = |by_hand| {
            vec![
                glyph(0.1, by_hand, [1.0, 0.0]),
                glyph(1.0, by_hand, [0.96, 0.28]),
                glyph(0.0, by_hand, [0.0, 1.0]),
            ]
        };
        assert!(in_one_hand(board(1.0))[0].digits[0] > 0.9);
        assert!((in_one_hand(board(0.0))[0].digits[0] - 0.1).abs() < 1e-6);
    }
}
