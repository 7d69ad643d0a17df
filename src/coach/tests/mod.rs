//! Tests of the coach as a whole.

mod examples;
mod hodoku;
mod properties;
mod published;

use crate::board::{Board, Position};
use crate::coach::hints::Coach;
use crate::coach::techniques::Step;
use crate::solve::Answer;

fn position(line: &str) -> Position {
    crate::text::parse(line, None).expect("a valid puzzle")
}

fn coach(position: Position) -> Coach {
    Coach::of(&Answer::of(position)).expect("a puzzle with one solution")
}

fn assert_agrees(step: &Step, solution: &Board) {
    let is_true = |candidate: super::Candidate| solution[candidate.cell] == Some(candidate.digit);
    assert!(
        step.placement.is_none_or(is_true),
        "{step:?} places a wrong digit in {solution}"
    );
    assert!(
        !step.eliminations.iter().any(is_true),
        "{step:?} eliminates a correct digit of {solution}"
    );
}
