//! Plays games through [`Action`]s, as a front end does.

use super::{Action, DigitKind, Direction, Game, GameRecord, Tone};
use crate::board::{Cell, Digit};
use crate::coach::{Level, TechniqueSet};
use crate::solve::{Answer, Doubt, Verdict};

/// Its solution is 1243 3421 4312 2134.
const PUZZLE: &str = "1.....2..3.....4";
/// A position that needs pointing before any digit can be placed.
const STUCK: &str = ".+512...3+2..+5...5+2.2.+5..45...6+2.2+6.5.";

fn answer(line: &str) -> Answer {
    Answer::of(crate::text::parse(line, None).unwrap())
}

/// The cell at a row and column counted from 1, as in `r3c4`.
fn at(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn type_at(game: &mut Game, cell: Cell, value: u8) {
    game.apply(Action::Select(cell));
    game.apply(Action::Type(digit(value)));
}

fn unreadable_game(line: &str, doubtful: &[Cell]) -> Game {
    game_with_doubt(Doubt::Unreadable, line, doubtful)
}

fn game_with_doubt(doubt: Doubt, line: &str, doubtful: &[Cell]) -> Game {
    Game::answered(Answer {
        verdict: Verdict::Uncertain,
        doubt: Some(doubt),
        doubtful: doubtful.to_vec(),
        ..answer(line)
    })
}

#[test]
fn play_hides_the_answer_until_it_is_asked_for() {
    let mut game = Game::play(answer(PUZZLE));
    assert_eq!(game.cell(at(1, 2)).digit, None);
    game.apply(Action::ToggleAnswer);
    assert_eq!(
        game.cell(at(1, 2)).digit,
        Some((digit(2), DigitKind::Solved))
    );
}

#[test]
fn a_wrong_entry_shows_only_when_checked_and_can_be_undone() {
    let mut game = Game::play(answer(PUZZLE));
    type_at(&mut game, at(1, 2), 4);
    assert_eq!(
        game.cell(at(1, 2)).digit,
        Some((digit(4), DigitKind::Entry))
    );
    assert_eq!(
        (game.cell(at(1, 2)).mistake, game.status().tone),
        (None, Tone::Plain)
    );

    game.apply(Action::Check);
    assert_eq!(game.highlight().unwrap().wrong, [at(1, 2)]);
    game.apply(Action::Undo);
    assert_eq!((game.answer(), game.highlight()), (&answer(PUZZLE), None));
}

#[test]
fn play_keeps_the_clues_and_refuses_digits_that_are_too_large() {
    let mut game = Game::play(answer(PUZZLE));
    type_at(&mut game, at(1, 1), 2);
    game.apply(Action::Delete);
    type_at(&mut game, at(1, 2), 5);
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn an_entry_removes_the_notes_that_it_rules_out() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::ToggleNotes);
    type_at(&mut game, at(1, 3), 3);
    type_at(&mut game, at(1, 3), 4);
    game.apply(Action::ToggleNotes);
    type_at(&mut game, at(1, 4), 3);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "4");
    game.apply(Action::Undo);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "34");
}

#[test]
fn each_press_reveals_more_of_a_hint_and_then_repeats_its_steps() {
    let mut game = Game::play(answer(STUCK));
    let pages: Vec<_> = (0..5)
        .map(|_| {
            game.apply(Action::Hint);
            game.highlight().unwrap().clone()
        })
        .collect();
    assert_eq!(pages[0].text(), "Look at box 1 (top left).");
    assert!(pages[1].text().contains("Pointing") && pages[1].pattern.is_empty());
    assert!(pages[2].placement.is_none() && !pages[2].eliminated.is_empty());
    assert_eq!(pages[3].placement.unwrap().cell, at(6, 4));
    assert_eq!(pages[4], pages[2]);
}

#[test]
fn a_full_board_says_whether_it_is_right() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::Fill);
    assert_eq!(game.status().text, "Finished, and every digit is right.");
    type_at(&mut game, at(1, 2), 4);
    assert_eq!(game.status().tone, Tone::Bad);
}

#[test]
fn filling_reports_a_mistake_instead_of_building_on_it() {
    let mut game = Game::play(answer(PUZZLE));
    type_at(&mut game, at(1, 2), 4);
    let before = game.answer().clone();
    game.apply(Action::Fill);
    assert_eq!(game.answer(), &before);
    assert_eq!(game.highlight().unwrap().wrong, [at(1, 2)]);
}

#[test]
fn typing_picks_the_digit_of_a_map() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::ToggleMap);
    type_at(&mut game, at(1, 2), 3);
    assert_eq!(game.digit_map().unwrap().digit, digit(3));
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn the_selection_wraps_around() {
    let mut game = Game::play(answer(PUZZLE));
    for direction in [Direction::Down, Direction::Up, Direction::Left] {
        game.apply(Action::Move(direction));
    }
    assert_eq!(game.selected(), Some(at(4, 4)));
}

#[test]
fn a_correction_updates_the_answer() {
    let mut game = Game::answered(answer("1.....2..3......"));
    assert_eq!(game.answer().verdict, Verdict::Multiple);
    type_at(&mut game, at(4, 4), 4);
    assert_eq!(game.answer(), &answer(PUZZLE));
    game.apply(Action::Delete);
    assert_eq!(game.cell(at(1, 2)).digit, None);
}

#[test]
fn an_uncertain_reading_is_trusted_once_every_marked_cell_is_confirmed() {
    let mut game = unreadable_game(PUZZLE, &[at(1, 1), at(4, 4)]);
    type_at(&mut game, at(1, 1), 1);
    game.apply(Action::Hint);
    assert_eq!(
        (game.answer().verdict, game.highlight()),
        (Verdict::Uncertain, None)
    );
    game.apply(Action::Confirm);
    assert_eq!(game.selected(), Some(at(4, 4)));
    game.apply(Action::Confirm);
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn a_corrected_puzzle_stays_uncertain_while_another_cell_is_doubtful() {
    let doubtful = vec![at(1, 1)];
    let mut game = Game::answered(Answer {
        doubtful,
        ..answer("1.....2..3......")
    });
    type_at(&mut game, at(4, 4), 4);
    assert_eq!(game.answer().verdict, Verdict::Uncertain);
}

#[test]
fn confirming_the_digits_does_not_say_which_are_the_clues() {
    // The entries alone also form a puzzle, whose solution has the 2s and 4s swapped.
    let mut reading = unreadable_game(PUZZLE, &[at(1, 2)]).answer().clone();
    for (cell, digit) in answer(".42332.12.14413.").position.digits().filled() {
        reading.position.set_entry(cell, Some(digit));
    }
    let mut game = Game::answered(reading);
    type_at(&mut game, at(1, 2), 4);
    assert_eq!(game.answer().verdict, Verdict::Uncertain);
    game.apply(Action::Confirm);
    assert!(game.status().text.starts_with("Your entries look"));
}

#[test]
fn a_cut_off_row_is_named_instead_of_its_cells() {
    let game = game_with_doubt(
        Doubt::CutOff,
        PUZZLE,
        &[1, 2, 3, 4].map(|column| at(4, column)),
    );
    assert!(game.status().text.starts_with("The image cuts off row 4."));
}

#[test]
fn enter_confirms_a_grid_but_never_a_suspected_variant() {
    for (doubt, is_accepted) in [(Doubt::Grid, true), (Doubt::Variant, false)] {
        let mut game = game_with_doubt(doubt, PUZZLE, &[at(1, 1)]);
        type_at(&mut game, at(1, 1), 1);
        assert_eq!(
            game.answer().doubt,
            Some(doubt),
            "correcting a cell must not resolve this doubt"
        );
        game.apply(Action::Confirm);
        assert_eq!(game.answer().solution().is_some(), is_accepted, "{doubt}");
    }
}

#[test]
fn doubt_about_the_clues_ends_when_the_wrong_digit_is_deleted() {
    let mut game = game_with_doubt(Doubt::Clues, "1+1....2..3.....4", &[at(1, 1), at(1, 2)]);
    game.apply(Action::Select(at(1, 1)));
    game.apply(Action::Confirm);
    assert_eq!(game.answer().doubt, Some(Doubt::Clues));
    game.apply(Action::Delete);
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn a_doubtful_entry_is_never_shown_as_a_mistake() {
    let doubtful = vec![at(1, 2)];
    let game = Game::answered(Answer {
        doubtful,
        ..answer("1+4+3...2..3.....4")
    });
    assert_eq!(game.cell(at(1, 2)).mistake, None);
    assert_eq!(game.cell(at(1, 3)).mistake, Some(digit(3)));
}

#[test]
fn a_doubtful_entry_is_not_blamed_for_a_clash_or_by_a_check() {
    let doubtful = vec![at(1, 2)];
    let mut game = Game::play(Answer {
        doubtful,
        ..answer("1+1....2..3.....4")
    });
    assert!(!game.cell(at(1, 1)).clashes && !game.cell(at(1, 2)).clashes);
    game.apply(Action::Check);
    assert_eq!(game.highlight().unwrap().wrong, []);
    assert!(game.status().text.contains("not checked: r1c2."));
}

#[test]
fn a_check_marks_only_the_wrong_side_of_a_clash() {
    let mut game = Game::play(answer("1+1....2..3.....4"));
    let marked = |game: &Game| [at(1, 1), at(1, 2)].map(|cell| game.cell(cell).clashes);
    assert_eq!(marked(&game), [true, true]);
    game.apply(Action::Check);
    assert_eq!(marked(&game), [false, true]);
}

#[test]
fn deleting_a_wrong_entry_restores_the_notes_that_it_removed() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::FillNotes);
    let filled = game.answer().clone();
    type_at(&mut game, at(1, 2), 4);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "3");
    type_at(&mut game, at(1, 3), 3);
    for cell in [at(1, 2), at(1, 3)] {
        game.apply(Action::Select(cell));
        game.apply(Action::Delete);
    }
    assert_eq!(game.answer(), &filled);
}

#[test]
fn deleting_an_imported_entry_keeps_complete_notes_complete() {
    let mut played = Game::play(answer("1+4....2..3.....4"));
    played.apply(Action::FillNotes);
    let mut game = Game::play(played.answer().clone());
    game.apply(Action::Select(at(1, 2)));
    game.apply(Action::Delete);
    let mut fresh = Game::play(answer(PUZZLE));
    fresh.apply(Action::FillNotes);
    assert_eq!(game.answer(), fresh.answer());
}

#[test]
fn a_missing_note_blocks_hints_and_steps_without_giving_the_digit_away() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::FillNotes);
    game.apply(Action::ToggleNotes);
    type_at(&mut game, at(1, 3), 4);
    let before = game.answer().clone();
    for action in [Action::Check, Action::TakeStep, Action::Fill] {
        game.apply(action);
        let expected = "The notes in r1c3 are missing the digit that belongs there.";
        assert_eq!(
            (game.status().text.as_str(), game.answer()),
            (expected, &before)
        );
    }
    game.apply(Action::Hint);
    assert_eq!(
        game.highlight().unwrap().text(),
        "You have 1 mistake in your notes to fix first. Look at box 2 (top right)."
    );
}

#[test]
fn a_puzzle_is_solved_step_by_step_then_undone_and_redone() {
    let mut game = Game::play(answer(STUCK));
    game.apply(Action::FillNotes);
    let mut states = vec![game.answer().clone()];
    game.apply(Action::TakeStep);
    assert!(game.status().text.starts_with("Ruled out 4 in"));
    assert_eq!(game.answer().position.digits(), states[0].position.digits());
    while Some(game.answer()) != states.last() {
        states.push(game.answer().clone());
        game.apply(Action::TakeStep);
    }
    assert_eq!(
        game.answer().solution(),
        Some(game.answer().position.digits())
    );
    for state in states.iter().rev().skip(1) {
        game.apply(Action::Undo);
        assert_eq!(game.answer(), state);
    }
    for state in &states[1..] {
        game.apply(Action::Redo);
        assert_eq!(game.answer(), state);
    }
}

#[test]
fn without_notes_a_step_is_the_whole_move_and_a_new_edit_clears_redo() {
    let mut game = Game::play(answer(STUCK));
    game.apply(Action::TakeStep);
    assert!(game.cell(at(6, 4)).digit.is_some());
    game.apply(Action::Undo);
    game.apply(Action::FillNotes);
    game.apply(Action::Redo);
    assert_eq!(game.status().text, "There is nothing to redo.");
}

#[test]
fn a_clue_becomes_an_entry_and_back() {
    let mut game = Game::answered(answer("14....2..3.....4"));
    assert_eq!(game.answer().verdict, Verdict::Unsolvable);
    game.apply(Action::Select(at(1, 2)));
    game.apply(Action::ToggleClue);
    assert_eq!(game.answer(), &answer("1+4....2..3.....4"));
    game.apply(Action::ToggleClue);
    assert_eq!(game.answer(), &answer("14....2..3.....4"));
}

#[test]
fn a_chain_is_shown_link_by_link_and_then_whole() {
    let x_chain = ".+53+7.4.9+1...9.5.7.9.+716.5+2.5..+812+9.+7....+4+7+1+58178.+5+9+24...+52.1..9...4+9...+53..+5+764.+2";
    let mut game = Game::with_hint(answer(x_chain), TechniqueSet::full(), None, Level::Move);
    let (whole, links) = (game.status(), game.highlight().unwrap().stages.len());
    assert!(links > 2 && whole.text.ends_with("Press L to step through the chain."));
    for index in 1..=links {
        game.apply(Action::NextChainLink);
        assert!(
            game.status()
                .text
                .starts_with(&format!("Link {index} of {links}: "))
        );
    }
    game.apply(Action::NextChainLink);
    assert_eq!(game.status(), whole);
}

#[test]
fn advice_names_keys_or_buttons_and_is_left_out_of_captions() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::ToggleNotes);
    assert_eq!(game.caption().text, "Taking notes.");
    assert_eq!(
        game.status().text,
        "Taking notes. Press N to enter digits again."
    );
    assert_eq!(
        game.with_buttons().status().text,
        "Taking notes. Press Notes to enter digits again."
    );
}

#[test]
fn a_stored_game_opens_and_is_stored_again_unchanged() {
    let snapshot = |digits: &str, notes: &str| {
        serde_json::json!({
            "givens": PUZZLE, "digits": digits, "notes": notes,
            "hidden": "", "doubtful": ["r4c4"], "uncertain": false,
        })
    };
    let stored = serde_json::json!({
        "box": "2x2", "for_play": true, "answer_shown": false, "taking_notes": true,
        "now": snapshot("12....2..3.....4", "--34-3?------------"),
        "history": [snapshot(PUZZLE, "")],
        "undone": [snapshot("124...2..3.....4", "")],
    });
    let record: GameRecord = serde_json::from_value(stored.clone()).unwrap();
    let mut game = record.open().unwrap();
    assert_eq!(serde_json::to_value(GameRecord::of(&game)).unwrap(), stored);
    game.apply(Action::Redo);
    assert_eq!(
        game.cell(at(1, 3)).digit,
        Some((digit(4), DigitKind::Entry))
    );
}
