//! Games played by actions.

use super::{Action, Direction, Game, Ink, Tone};
use crate::board::{Cell, Digit};
use crate::coach::{Level, Repertoire};
use crate::solve::{Answer, Doubt, Verdict};

/// Its solution is 1243 3421 4312 2134.
const PUZZLE: &str = "1.....2..3.....4";
/// A position that needs pointing before any digit can be placed.
const STUCK: &str = ".+512...3+2..+5...5+2.2.+5..45...6+2.2+6.5.";

fn answer(line: &str) -> Answer {
    Answer::of(crate::text::parse(line, None).unwrap())
}

/// Counts from 1.
fn at(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

fn write(game: &mut Game, cell: Cell, value: u8) {
    game.apply(Action::Select(cell));
    game.apply(Action::Type(digit(value)));
}

fn uncertain(line: &str, doubtful: &[Cell]) -> Game {
    doubted(Doubt::Unreadable, line, doubtful)
}

fn doubted(doubt: Doubt, line: &str, doubtful: &[Cell]) -> Game {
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
    assert_eq!(game.cell(at(1, 2)).digit, Some((digit(2), Ink::Solved)));
}

#[test]
fn a_wrong_entry_shows_only_when_checked_and_can_be_undone() {
    let mut game = Game::play(answer(PUZZLE));
    write(&mut game, at(1, 2), 4);
    assert_eq!(game.cell(at(1, 2)).digit, Some((digit(4), Ink::Entry)));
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
    write(&mut game, at(1, 1), 2);
    game.apply(Action::Delete);
    write(&mut game, at(1, 2), 5);
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn an_entry_rubs_out_the_notes_that_it_rules_out() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::ToggleNotes);
    write(&mut game, at(1, 3), 3);
    write(&mut game, at(1, 3), 4);
    game.apply(Action::ToggleNotes);
    write(&mut game, at(1, 4), 3);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "4");
    game.apply(Action::Undo);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "34");
}

#[test]
fn each_press_deepens_the_hint_and_then_its_steps_come_round() {
    let mut game = Game::play(answer(STUCK));
    let pages: Vec<_> = (0..5)
        .map(|_| {
            game.apply(Action::Hint);
            game.highlight().unwrap().clone()
        })
        .collect();
    assert_eq!(pages[0].text(), "Look at box 1 (top left).");
    assert!(pages[1].text().contains("Pointing") && pages[1].pattern.is_empty());
    assert!(pages[2].place.is_none() && !pages[2].struck.is_empty());
    assert_eq!(pages[3].place.unwrap().cell, at(6, 4));
    assert_eq!(pages[4], pages[2]);
}

#[test]
fn a_full_board_says_whether_it_is_right() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::Fill);
    assert_eq!(game.status().text, "Finished, and every digit is right.");
    write(&mut game, at(1, 2), 4);
    assert_eq!(game.status().tone, Tone::Bad);
}

#[test]
fn filling_waits_for_a_mistake_to_be_put_right() {
    let mut game = Game::play(answer(PUZZLE));
    write(&mut game, at(1, 2), 4);
    let before = game.answer().clone();
    game.apply(Action::Fill);
    assert_eq!(game.answer(), &before);
    assert_eq!(game.highlight().unwrap().wrong, [at(1, 2)]);
}

#[test]
fn typing_picks_the_digit_of_a_map() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::ToggleMap);
    write(&mut game, at(1, 2), 3);
    assert_eq!(game.digit_map().unwrap().digit, digit(3));
    assert_eq!(game.answer(), &answer(PUZZLE));
}

#[test]
fn the_selection_wraps_round() {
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
    write(&mut game, at(4, 4), 4);
    assert_eq!(game.answer(), &answer(PUZZLE));
    game.apply(Action::Delete);
    assert_eq!(game.cell(at(1, 2)).digit, None);
}

#[test]
fn an_uncertain_reading_is_trusted_once_every_doubt_is_settled() {
    let mut game = uncertain(PUZZLE, &[at(1, 1), at(4, 4)]);
    write(&mut game, at(1, 1), 1);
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
fn a_correction_earns_no_trust_while_another_cell_is_in_doubt() {
    let doubtful = vec![at(1, 1)];
    let mut game = Game::answered(Answer {
        doubtful,
        ..answer("1.....2..3......")
    });
    write(&mut game, at(4, 4), 4);
    assert_eq!(game.answer().verdict, Verdict::Uncertain);
}

#[test]
fn vouching_for_the_digits_does_not_say_which_are_the_clues() {
    // The entries alone make a puzzle too, whose solution has the 2s and 4s swapped.
    let mut reading = uncertain(PUZZLE, &[at(1, 2)]).answer().clone();
    for (cell, digit) in answer(".42332.12.14413.").position.digits().filled() {
        reading.position.set_entry(cell, Some(digit));
    }
    let mut game = Game::answered(reading);
    write(&mut game, at(1, 2), 4);
    assert_eq!(game.answer().verdict, Verdict::Uncertain);
    game.apply(Action::Confirm);
    assert!(game.status().text.starts_with("Either group"));
}

#[test]
fn a_lost_row_is_named_as_one() {
    let game = doubted(
        Doubt::CutOff,
        PUZZLE,
        &[1, 2, 3, 4].map(|column| at(4, column)),
    );
    assert!(
        game.status()
            .text
            .starts_with("The picture cuts off row 4.")
    );
}

#[test]
fn enter_accepts_a_grid_but_never_a_suspected_variant() {
    for (doubt, is_accepted) in [(Doubt::Grid, true), (Doubt::Variant, false)] {
        let mut game = doubted(doubt, PUZZLE, &[at(1, 1)]);
        write(&mut game, at(1, 1), 1);
        assert_eq!(
            game.answer().doubt,
            Some(doubt),
            "a cell does not settle it"
        );
        game.apply(Action::Confirm);
        assert_eq!(game.answer().solution().is_some(), is_accepted, "{doubt}");
    }
}

#[test]
fn doubt_about_the_clues_ends_when_the_wrong_digit_goes() {
    let mut game = doubted(Doubt::Clues, "1+1....2..3.....4", &[at(1, 1), at(1, 2)]);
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
fn notes_that_a_wrong_entry_rubbed_out_come_back_when_it_goes() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::FillNotes);
    let filled = game.answer().clone();
    write(&mut game, at(1, 2), 4);
    assert_eq!(game.cell(at(1, 3)).notes.to_string(), "3");
    write(&mut game, at(1, 3), 3);
    for cell in [at(1, 2), at(1, 3)] {
        game.apply(Action::Select(cell));
        game.apply(Action::Delete);
    }
    assert_eq!(game.answer(), &filled);
}

#[test]
fn deleting_an_entry_that_came_with_complete_notes_keeps_them_complete_and_true() {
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
fn a_lost_candidate_stops_hints_and_steps_without_giving_the_digit_away() {
    let mut game = Game::play(answer(PUZZLE));
    game.apply(Action::FillNotes);
    game.apply(Action::ToggleNotes);
    write(&mut game, at(1, 3), 4);
    let before = game.answer().clone();
    for action in [Action::Check, Action::TakeStep, Action::Fill] {
        game.apply(action);
        let lost = "The notes in r1c3 have lost the digit that belongs there.";
        assert_eq!(
            (game.status().text.as_str(), game.answer()),
            (lost, &before)
        );
    }
    game.apply(Action::Hint);
    assert_eq!(
        game.highlight().unwrap().text(),
        "You have 1 mistake in your notes to fix first. Look at box 2 (top right)."
    );
}

#[test]
fn a_puzzle_is_played_step_by_step_and_back_and_forth_again() {
    let mut game = Game::play(answer(STUCK));
    game.apply(Action::FillNotes);
    let mut states = vec![game.answer().clone()];
    game.apply(Action::TakeStep);
    assert!(game.status().text.starts_with("Pointing: struck"));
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
fn without_notes_a_step_is_the_whole_move_and_a_new_move_ends_redoing() {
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
fn a_chain_is_walked_link_by_link_and_then_shown_whole() {
    let x_chain = ".+53+7.4.9+1...9.5.7.9.+716.5+2.5..+812+9.+7....+4+7+1+58178.+5+9+24...+52.1..9...4+9...+53..+5+764.+2";
    let mut game = Game::with_hint(answer(x_chain), Repertoire::full(), None, Level::Move);
    let (whole, links) = (game.status(), game.highlight().unwrap().stages.len());
    assert!(links > 2 && whole.text.ends_with("Press L to walk the chain."));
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
