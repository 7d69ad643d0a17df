//! Chooses the rows of buttons for a game. Each button presses a key, so the mouse needs no
//! handlers of its own.

use crate::messages::tr;
use crate::render::Button;
use crate::session::Game;
use crate::solve::Verdict;

const DIGIT_KEYS: [&str; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/// The board's digits, followed by Erase.
pub(super) fn digit_row(game: &Game) -> Vec<Button> {
    DIGIT_KEYS[..game.shape().size()]
        .iter()
        .map(|&key| Button::new(key.to_owned(), key))
        .chain([Button::new(tr!("window-button-erase"), "Delete")])
        .collect()
}

/// The game's other actions. To keep the row short, two of its slots change with the situation.
pub(super) fn action_row(game: &Game) -> Vec<Button> {
    let answer = game.answer();
    let is_solved = answer.solution().is_some();
    let can_confirm = answer.verdict == Verdict::Uncertain
        || game
            .selected()
            .is_some_and(|cell| answer.doubtful.contains(&cell));
    let hint = game.hint_progress();
    let can_apply = hint.is_some_and(|hint| hint.can_apply);
    let confirm_or_apply = if can_confirm && !can_apply {
        Button::new(tr!("window-button-confirm"), "Enter")
    } else {
        Button::new(tr!("window-button-apply"), "D").enabled(can_apply)
    };
    let link_or_check = if hint.is_some_and(|hint| hint.has_chain) {
        Button::new(tr!("window-button-link"), "L")
    } else {
        Button::new(tr!("window-button-check"), "K").enabled(is_solved)
    };
    vec![
        Button::new(tr!("window-button-answer"), "A")
            .enabled(is_solved)
            .active(is_solved && game.is_answer_shown()),
        Button::new(tr!("window-button-hint"), "H").enabled(is_solved),
        confirm_or_apply,
        link_or_check,
        Button::new(tr!("window-button-notes"), "N").active(game.is_taking_notes()),
        Button::new(tr!("window-button-undo"), "U").enabled(game.can_undo()),
        Button::new(tr!("window-button-redo"), "R").enabled(game.can_redo()),
    ]
}

/// One button for each board size, to start a new game.
pub(super) fn size_row() -> Vec<Button> {
    ["4", "6", "9"]
        .map(|size| Button::new(tr!("window-button-new-size", size), size))
        .into()
}
