//! Checks against published puzzle lists, which the repository does not include.
//!
//! Set `SNAPDOKU_PUZZLE_LISTS` to the folder that holds them. Otherwise each test prints that it
//! was skipped.

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use super::{assert_agrees, coach, position};
use crate::board::Notes;
use crate::coach::candidates::Candidate;
use crate::coach::hints::Advice;
use crate::coach::rating::HardestStep;
use crate::coach::techniques::Technique;
use crate::text::clipboard_text;

pub(super) fn read_list(name: &str) -> Option<String> {
    let Some(folder) = std::env::var_os("SNAPDOKU_PUZZLE_LISTS") else {
        // The test harness would swallow `eprintln!`.
        let note = format!("skipped {name}: SNAPDOKU_PUZZLE_LISTS is not set\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
        return None;
    };
    Some(std::fs::read_to_string(Path::new(&folder).join(name)).expect(name))
}

/// Every tenth puzzle, or all of them if `SNAPDOKU_EVERY_PUZZLE` is set. For the slow tests.
fn sampled<T>(puzzles: impl Iterator<Item = T>) -> impl Iterator<Item = T> {
    puzzles.step_by(if std::env::var_os("SNAPDOKU_EVERY_PUZZLE").is_some() {
        1
    } else {
        10
    })
}

fn records(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each puzzle with its rating in tenths.
fn rated(text: &str) -> impl Iterator<Item = (&str, u32)> {
    records(text).map(|line| {
        let fields: Vec<_> = line.split_whitespace().collect();
        (fields[1], in_tenths(fields[2].parse().unwrap()))
    })
}

fn in_tenths(rating: f64) -> u32 {
    (rating * 10.0).round() as u32
}

/// Solves `puzzle`, checks every step against the solution, and returns the hardest technique used.
fn hardest_step(puzzle: &str) -> Technique {
    let coach = coach(position(puzzle));
    let steps: Vec<_> = coach.rounds().flat_map(|round| round.steps).collect();
    for step in &steps {
        assert_agrees(step, &coach.solution);
    }
    let placed = steps.iter().filter(|step| step.placement.is_some()).count();
    assert_eq!(placed, coach.position.digits().empty_cells().count());
    steps.iter().map(|step| step.technique).max().unwrap()
}

#[test]
fn steps_and_hints_follow_the_newspaper() {
    let Some(text) = read_list("newspaper-57.txt") else {
        return;
    };
    let mut played = position(text.split_whitespace().nth(1).unwrap());
    let mut table = Vec::new();
    for (round, number) in coach(played).rounds().zip(1..) {
        for step in round.steps {
            let Candidate { cell, digit } = step.placement.unwrap();
            assert_eq!(coach(played).hint(None).placement(), Some((cell, digit)));
            played.set_entry(cell, Some(digit));
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            let (index, in_box) = (table.len() + 1, played.shape().box_of(cell) + 1);
            table.push(format!("{index} {row} {column} {digit} {number} {in_box}"));
        }
    }
    assert_eq!(table, records(&text).collect::<Vec<_>>());
}

#[test]
fn small_puzzles_need_no_guess() {
    for name in ["linkedin.txt", "graded-6x6.txt"] {
        let Some(text) = read_list(name) else {
            continue;
        };
        for line in records(&text) {
            assert_ne!(hardest_step(&line[..36]), Technique::Guess, "{line}");
        }
    }
}

#[test]
fn puzzles_rated_below_forcing_chains_seldom_need_a_contradiction() {
    let Some(text) = read_list("rated.txt") else {
        return;
    };
    let (lower, higher): (Vec<_>, Vec<_>) =
        sampled(rated(&text)).partition(|&(_, tenths)| tenths <= 74);
    let [in_lower, _] = [("up to 7.4", &lower), ("from 7.5", &higher)].map(|(band, puzzles)| {
        let hardest: Vec<_> = puzzles
            .iter()
            .map(|(puzzle, _)| hardest_step(puzzle))
            .collect();
        assert!(!hardest.contains(&Technique::Guess));
        let count = hardest
            .iter()
            .filter(|&&technique| technique == Technique::Contradiction)
            .count();
        println!("{band}: {count} of {} need a contradiction", puzzles.len());
        count
    });
    assert!(in_lower * 100 <= lower.len());
}

#[test]
fn following_hints_with_notes_finishes_the_game_without_repeats() {
    let Some(text) = read_list("rated.txt") else {
        return;
    };
    let mut hints = 0;
    for (puzzle, _) in sampled(rated(&text)) {
        let mut played = position(puzzle);
        played = played.with_notes(Notes::from_fn(played.shape(), |cell| {
            played.digits().candidates(cell)
        }));
        while !played.digits().is_full() {
            let coach = coach(position(&clipboard_text(&played)));
            let Advice::Move(next) = coach.hint(None).0 else {
                panic!("{puzzle}")
            };
            let (step, _) = next.steps().last().unwrap();
            assert_agrees(step, &coach.solution);
            assert!(
                step.eliminations
                    .iter()
                    .all(|Candidate { cell, digit }| played.notes().at(cell).contains(digit))
            );
            if let Some(Candidate { cell, digit }) = step.placement {
                played.set_entry(cell, Some(digit));
            }
            let left = |cell| played.notes().at(cell) - step.eliminations.digits_at(cell);
            played = played.with_notes(Notes::from_fn(played.shape(), left));
            hints += 1;
        }
    }
    println!("{hints} hints");
}

#[test]
fn every_step_on_the_hardest_list_is_correct() {
    let Some(text) = read_list("top1465.txt") else {
        return;
    };
    let guessed = sampled(records(&text)).filter(|puzzle| hardest_step(puzzle) == Technique::Guess);
    println!("{} puzzles of top1465.txt need a guess", guessed.count());
}

/// Each row has a range of Explainer's ratings, a tolerance, and the percentage of our ratings that
/// must be within that tolerance. Ratings and tolerances are in tenths. The percentages are the
/// measured ones, rounded down.
const MIN_AGREEMENT: [(RangeInclusive<u32>, u32, usize); 7] = [
    (0..=39, 0, 100),
    (0..=64, 0, 99),
    (65..=74, 0, 91),
    (65..=74, 3, 95),
    (75..=99, 0, 58),
    (75..=99, 3, 94),
    (0..=99, 3, 97),
];

#[test]
fn ratings_agree_with_sudoku_explainer() {
    let Some(text) = read_list("rated.txt") else {
        return;
    };
    let with_error = |(puzzle, theirs): (&str, u32)| {
        let ours = HardestStep::of(position(puzzle).givens()).rating.value();
        (theirs, theirs.abs_diff(in_tenths(ours)))
    };
    let errors: Vec<_> = rated(&text).map(with_error).collect();
    for (band, tolerance, min_percent) in MIN_AGREEMENT {
        let in_band = || errors.iter().filter(|(theirs, _)| band.contains(theirs));
        let agreeing = in_band().filter(|&&(_, error)| error <= tolerance).count();
        let total = in_band().count();
        let result = format!("rated {band:?} tenths: {agreeing} of {total} are within {tolerance}");
        println!("{result}");
        assert!(
            total > 0 && 100 * agreeing >= min_percent * total,
            "{result}"
        );
    }
}
