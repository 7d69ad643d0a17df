//! Tests the decision on players whose wrong entries agree with each other.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::Seen::{Blank, Clue, Covered, Entry};
use super::{cell, evidence};
use crate::board::{Board, Shape};
use crate::generate::{Recipe, Symmetry};
use crate::reader::decide::{Evidence, decide};
use crate::reader::ocr::ClueSplit;
use crate::solve::{Doubt, Solutions, solve};

/// The evidence for a 6×6 in two inks. The role network is `confidence` sure which ink has the clues.
fn two_inks(clues: &str, digits: &str, confidence: f32) -> Evidence {
    let seen = |(clue, digit): (char, char)| match digit.to_digit(10) {
        None => Blank,
        Some(digit) if clue == '.' => Entry(digit as usize),
        Some(digit) => Clue(digit as usize),
    };
    let changes: Vec<_> = clues
        .chars()
        .zip(digits.chars())
        .map(seen)
        .enumerate()
        .collect();
    let mut evidence = evidence(&changes);
    evidence.splits[0].probability = confidence;
    evidence.splits.push(ClueSplit {
        probability: 1.0 - confidence,
        entries: evidence.splits[0]
            .entries
            .iter()
            .map(|entry| 1.0 - entry)
            .collect(),
    });
    evidence
}

/// Stuck players of generated puzzles. Each has missed one clue, and has filled in 20 cells of
/// another solution. Returns the clues, the digits, the index of that clue and the true solution.
fn players_who_overlooked_a_clue(symmetry: Symmetry) -> Vec<(String, String, usize, Board)> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut players = Vec::new();
    for seed in 0..12 {
        let clues = Recipe::new(Shape::BOX_3X2)
            .symmetry(symmetry)
            .puzzle(seed, 0)
            .unwrap();
        let solution = solve(&clues).unique().unwrap();
        for (missed, _) in clues.filled() {
            let mut digits = clues;
            digits.set(missed, None);
            let Solutions::Multiple(first, second) = solve(&digits) else {
                continue;
            };
            let goal = if first == solution { second } else { first };
            let mut empty: Vec<_> = clues.empty_cells().collect();
            empty.shuffle(&mut rng);
            digits = clues;
            empty
                .iter()
                .take(20)
                .for_each(|&cell| digits.set(cell, goal[cell]));
            let missed = clues.shape().index_of(missed);
            players.push((clues.to_string(), digits.to_string(), missed, solution));
        }
    }
    players
}

#[test]
fn entries_that_agree_with_each_other_do_not_outvote_the_clues() {
    let players = players_who_overlooked_a_clue(Symmetry::HalfTurn);
    let mut solved = 0;
    for (clues, digits, _, solution) in &players {
        // The network cannot tell which ink has the clues.
        let answer = decide(&two_inks(clues, digits, 0.5)).unwrap();
        if let Some(found) = answer.solution() {
            assert_eq!(found, solution, "{clues} {digits}");
            assert_eq!(answer.position.givens().to_string(), *clues);
            solved += 1;
        }
    }
    assert!(
        solved * 10 > players.len() * 9,
        "{solved} of {}",
        players.len()
    );
}

#[test]
fn entries_never_vouch_for_a_clue_that_is_covered() {
    for (clues, digits, missed, _) in players_who_overlooked_a_clue(Symmetry::None) {
        let mut evidence = two_inks(&clues, &digits, 0.9);
        evidence.cells[missed] = cell(Covered).0;
        assert_eq!(
            decide(&evidence).unwrap().doubt,
            Some(Doubt::Covered),
            "{clues} {digits}"
        );
    }
}
