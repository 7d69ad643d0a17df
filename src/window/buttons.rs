//! Which buttons the window offers. Each stands for a key, so the mouse can do nothing else.

use super::page::OpenPuzzle;
use crate::render::{Button, NEW_KEY, PASTE_KEY};
use crate::solve::Verdict;

const DIGITS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The digit pad, and the buttons that play `puzzle`.
pub(super) fn game_rows(puzzle: &OpenPuzzle) -> [Vec<Button>; 2] {
    let (game, answer) = (&puzzle.game, puzzle.game.answer());
    let digits = DIGITS[..game.shape().size()]
        .iter()
        .map(|digit| Button::new(digit, digit));
    let is_solved = answer.solution().is_some();
    let is_in_doubt = answer.verdict == Verdict::Uncertain
        || game
            .selected()
            .is_some_and(|cell| answer.doubtful.contains(&cell));
    let has_step = game.hint_progress().is_some_and(|hint| hint.has_step);
    let next_step = match is_in_doubt && !has_step {
        true => Button::new("Accept", "Enter"),
        false => Button::new("Apply", "D").enabled(has_step),
    };
    [
        digits.chain([Button::new("Erase", "Delete")]).collect(),
        vec![
            Button::new("Answer", "A")
                .enabled(is_solved)
                .active(is_solved && game.is_answer_shown()),
            Button::new("Hint", "H").enabled(is_solved),
            next_step,
            match game.hint_progress().is_some_and(|hint| hint.has_chain) {
                true => Button::new("Link", "L"),
                false => Button::new("Check", "K").enabled(is_solved),
            },
            Button::new("Notes", "N").active(game.is_taking_notes()),
            Button::new("Undo", "U").enabled(game.can_undo()),
            Button::new("Redo", "R").enabled(game.can_redo()),
        ],
    ]
}

/// The ways to another puzzle.
pub(super) fn source_row() -> Vec<Button> {
    vec![Button::new("Screen", "G"), Button::new("Paste", PASTE_KEY)]
}

pub(super) fn new_game() -> Button {
    Button::new("New", NEW_KEY)
}

pub(super) fn size_row() -> Vec<Button> {
    vec![
        Button::new("New 4×4", "4"),
        Button::new("New 6×6", "6"),
        Button::new("New 9×9", "9"),
    ]
}
