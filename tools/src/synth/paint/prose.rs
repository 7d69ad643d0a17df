//! Filler text. It includes numbers, which the reader must not mistake for part of a board.

use super::canvas::Canvas;
use crate::synth::geometry::Rect;
use crate::synth::rng::Rng;
use crate::synth::style::TextStyle;

const WORDS: &str = "Sudoku Easy Hard Undo Hint Notes New Settings Daily 12:47 Mistakes 0/3 the weather \
    council yesterday and Level 7 2 5 of 9 3 1 4 6 8 45% Is it Saved Score 108 Bonus";

/// Random words that fill a line about `width` times as wide as it is high.
pub fn phrase(rng: &mut Rng, width: f32) -> String {
    let (words, mut phrase): (Vec<_>, _) = (WORDS.split_whitespace().collect(), String::new());
    let length = (width / 0.8) as usize;
    while phrase.len() < length {
        phrase = phrase + *rng.pick(&words) + " ";
    }
    phrase.truncate(length);
    phrase
}

/// Fills `area` with lines of text.
pub fn write_column(canvas: &mut Canvas, rng: &mut Rng, area: Rect, text_style: TextStyle) {
    let lines = (area.size.y / text_style.height / 1.79) as usize;
    for line in 0..lines {
        let text = phrase(rng, area.size.x / text_style.height - 1.0);
        canvas.text(
            &text,
            area.at(0.5, (line as f32 + 0.5) / lines as f32),
            text_style,
        );
    }
}
