//! The expected hints and checks for particular positions.

use super::{coach, position};
use crate::board::Cell;
use crate::coach::hints::{Coach, Level};
use crate::coach::techniques::Technique;

/// Its solution is 1243 3421 4312 2134.
const PUZZLE: &str = "1.....2..3.....4";

fn hint(line: &str, level: Level) -> String {
    coach(position(line)).hint(None).text(level)
}

fn with_doubtful_cell(line: &str, doubtful: Cell) -> Coach {
    Coach {
        doubtful: vec![doubtful],
        ..coach(position(line))
    }
}

#[test]
fn a_hidden_single_names_the_digits_that_rule_out_the_other_places() {
    assert_eq!(
        hint(".5+34....+4..3+3+42......34+24+3.6....1.3+4", Level::Move),
        "Hidden single in a line: Put a 2 in r5c5 (row 5, column 5). It is the only place left for \
         a 2 in row 5. There is already a 2 in column 3 (r3c3) and column 6 (r4c6)."
    );
}

#[test]
fn a_step_recalls_the_elimination_that_it_depends_on() {
    let text = hint(".....2+2..6...5.+26...2.3+51.+65..+5.4..+6", Level::Move);
    assert!(
        text.lines()
            .nth(1)
            .unwrap()
            .contains("We have already ruled out the 1 in r2c2."),
        "{text}"
    );
}

#[test]
fn a_hidden_single_in_a_box_is_preferred_to_a_full_house() {
    let coach = coach(position("1+2+4...2..3.....4"));
    assert_eq!(
        coach.next_move().unwrap().step.technique,
        Technique::HiddenSingleBox
    );
}

#[test]
fn hints_finish_a_round_before_starting_the_next() {
    let mut played = position(PUZZLE);
    for step in coach(played).rounds().flat_map(|round| round.steps) {
        let placement = step.placement.unwrap();
        assert_eq!(
            coach(played).hint(None).placement(),
            Some((placement.cell, placement.digit))
        );
        played.set_entry(placement.cell, Some(placement.digit));
    }
    assert_eq!(
        coach(played).hint(None).text(Level::Move),
        "The board is finished, and it is right."
    );
}

#[test]
fn a_mistake_comes_before_any_move() {
    let line = "1+4....2..3.....4";
    assert_eq!(coach(position(line)).hint(None).placement(), None);
    assert_eq!(
        hint(line, Level::Look),
        "You have 1 mistake to fix first. Look at box 1 (top left)."
    );
    assert_eq!(
        hint(line, Level::Move),
        "The 4 in r1c2 breaks no rule yet, but it cannot be right."
    );
}

#[test]
fn of_two_entries_that_clash_only_the_wrong_one_is_a_mistake() {
    assert_eq!(
        coach(position("1+4+4...2..3.....4")).check().sentences(),
        ["The 4 in r1c2 is wrong: it clashes with the 4 in r1c3, in the same row."]
    );
}

#[test]
fn a_doubtful_cell_is_neither_a_mistake_nor_used_in_hints() {
    let doubtful = Cell::new(0, 1);
    let coach = with_doubtful_cell("1+4....2..3.....4", doubtful);
    assert_eq!(coach.check().mistakes, []);
    assert_eq!(
        coach.check_cell(doubtful).sentences(),
        ["1 cell was too hard to read, so it was not checked: r1c2."]
    );
    let sentences = coach.check().sentences();
    assert_eq!(sentences[0], coach.check_cell(doubtful).sentences()[0]);
    assert!(sentences[2].starts_with("To confirm a cell"));
    let without_it = super::coach(position(PUZZLE));
    assert_eq!(
        coach.hint(None).text(Level::Move),
        without_it.hint(None).text(Level::Move)
    );
}

#[test]
fn a_clash_with_a_doubtful_cell_is_not_reported() {
    let check = with_doubtful_cell("1+4+4...2..3.....4", Cell::new(0, 2)).check();
    assert_eq!(check.mistakes[0].clash, None);
}
