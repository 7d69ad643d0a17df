//! Running text, with the numbers in it that a reader might take for a board's.

use super::Dice;
use super::area::Area;
use super::canvas::{Canvas, Pen};

const WORDS: &str = "Sudoku Easy Hard Undo Hint Notes New Settings Daily 12:47 Mistakes 0/3 the weather \
    council yesterday and Level 7 2 5 of 9 3 1 4 6 8 45% Is it Saved Score 108 Bonus";

/// As many words as fit in about `width` heights.
pub fn phrase(dice: &mut Dice, width: f32) -> String {
    let (words, mut phrase): (Vec<_>, _) = (WORDS.split_whitespace().collect(), String::new());
    let length = (width / 0.8) as usize;
    while phrase.len() < length {
        phrase = phrase + *dice.pick(&words) + " ";
    }
    phrase.truncate(length);
    phrase
}

/// Fills `area` with lines of text.
pub fn write_column(canvas: &mut Canvas, dice: &mut Dice, area: Area, pen: Pen) {
    let lines = (area.size.y / pen.height / 1.79) as usize;
    for line in 0..lines {
        let text = phrase(dice, area.size.x / pen.height - 1.0);
        canvas.text(&text, area.at(0.5, (line as f32 + 0.5) / lines as f32), pen);
    }
}
