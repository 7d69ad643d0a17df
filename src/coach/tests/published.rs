//! Checks against puzzle lists that other people published, and that the repository cannot hold.
//!
//! They are read from the folder that `SNAPDOKU_PUZZLE_LISTS` names. Without that variable, each
//! test says that it skipped.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::Path;

use super::{assert_agrees, coach, position};
use crate::board::{Cell, Digit};
use crate::coach::sets::CandidateSet;
use crate::coach::{Candidate, Grade, Marks, Technique, techniques};

fn list(name: &str) -> Option<String> {
    let Some(folder) = std::env::var_os("SNAPDOKU_PUZZLE_LISTS") else {
        // The test harness would swallow `eprintln!`.
        let note = format!("skipped {name}: SNAPDOKU_PUZZLE_LISTS is not set\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
        return None;
    };
    Some(std::fs::read_to_string(Path::new(&folder).join(name)).expect(name))
}

fn records(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Each puzzle with its rating.
fn rated(text: &str) -> impl Iterator<Item = (&str, f64)> {
    records(text).map(|line| {
        let fields: Vec<_> = line.split_whitespace().collect();
        (fields[1], fields[2].parse().unwrap())
    })
}

/// Checks every step against the solution, and says whether one was a guess.
fn needs_a_guess(puzzle: &str) -> bool {
    let coach = coach(position(puzzle));
    let steps: Vec<_> = coach.rounds().flat_map(|round| round.steps).collect();
    for step in &steps {
        assert_agrees(step, &coach.solution);
    }
    let placed = steps.iter().filter(|step| step.place.is_some()).count();
    assert_eq!(placed, coach.position.digits().empty_cells().count());
    steps.iter().any(|step| step.technique == Technique::Guess)
}

#[test]
fn steps_and_hints_follow_the_newspaper() {
    let Some(text) = list("newspaper-57.txt") else {
        return;
    };
    let mut played = position(text.split_whitespace().nth(1).unwrap());
    let mut table = Vec::new();
    for (round, number) in coach(played).rounds().zip(1..) {
        for step in round.steps {
            let Candidate { cell, digit } = step.place.unwrap();
            assert_eq!(coach(played).hint(None).placement(), Some((cell, digit)));
            played.set_entry(cell, Some(digit));
            let (row, column) = (cell.row() + 1, cell.column() + 1);
            let (nth, in_box) = (table.len() + 1, played.shape().box_of(cell) + 1);
            table.push(format!("{nth} {row} {column} {digit} {number} {in_box}"));
        }
    }
    assert_eq!(table, records(&text).collect::<Vec<_>>());
}

/// The techniques that HoDoKu files under a code.
fn filed_under(code: &str) -> &'static [Technique] {
    use Technique::*;
    match code {
        "0000" => &[FullHouse],
        "0002" => &[HiddenSingleBox, HiddenSingleLine],
        "0003" => &[NakedSingle],
        "0100" => &[Pointing],
        "0101" => &[Claiming],
        "0110" | "0200" => &[NakedPair],
        "0111" | "0201" => &[NakedTriple],
        "0202" => &[NakedQuad],
        "0210" => &[HiddenPair],
        "0211" => &[HiddenTriple],
        "0212" => &[HiddenQuad],
        "0300" => &[XWing],
        "0301" => &[Swordfish],
        "0302" => &[Jellyfish],
        "0400" => &[Skyscraper],
        "0401" => &[TwoStringKite],
        "0403" => &[TurbotFish],
        "0800" => &[XyWing],
        "0801" => &[XyzWing],
        _ => &[],
    }
}

/// Reads HoDoKu's triples of digit, row and column.
fn triples(field: &str) -> CandidateSet {
    let candidate = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| triple.as_bytes()[at] - b'0');
        let cell = Cell::new(usize::from(row) - 1, usize::from(column) - 1);
        Candidate::new(cell, Digit::new(digit).unwrap())
    };
    field.split_whitespace().map(candidate).collect()
}

#[test]
fn hodokus_cases_are_found() {
    let Some(text) = list("hodoku-reglib.txt") else {
        return;
    };
    let (mut cases, mut failed) = (0, Vec::new());
    for line in text.lines().filter(|line| line.starts_with(':')) {
        let fields: Vec<_> = line.split(':').collect();
        let (code, variant) = fields[1].split_once('-').unwrap_or((fields[1], ""));
        if filed_under(code).is_empty() {
            continue;
        }
        let mut marks = Marks::new(position(fields[3]).digits());
        marks.strike(triples(fields[4]));
        let expected = (triples(fields[5]), triples(fields[6]).iter().next());
        let mut steps = (filed_under(code).iter())
            .flat_map(|&technique| techniques::find(technique, &marks, None));
        let passes = match variant {
            "x" => steps.next().is_none(),
            _ => steps.any(|step| (step.remove, step.place) == expected),
        };
        cases += 1;
        failed.extend((!passes).then_some(line));
    }
    println!("{} of {cases} cases pass", cases - failed.len());
    assert!(cases > 0 && failed.is_empty(), "{failed:#?}");
}

#[test]
fn small_puzzles_need_no_guess() {
    for name in ["linkedin.txt", "graded-6x6.txt"] {
        let Some(text) = list(name) else { continue };
        for line in records(&text) {
            assert!(!needs_a_guess(&line[..36]), "{line}");
        }
    }
}

#[test]
fn rated_puzzles_need_no_guess_up_to_seven() {
    let Some(text) = list("rated.txt") else {
        return;
    };
    let guessed: Vec<_> = rated(&text)
        .filter(|(puzzle, _)| needs_a_guess(puzzle))
        .collect();
    println!("{} puzzles of rated.txt need a guess", guessed.len());
    assert!(
        guessed.iter().all(|&(_, rating)| rating > 7.0),
        "{guessed:?}"
    );
}

#[test]
fn no_step_on_the_hard_list_is_wrong() {
    let Some(text) = list("top1465.txt") else {
        return;
    };
    let guessed = records(&text)
        .filter(|puzzle| needs_a_guess(puzzle))
        .count();
    println!("{guessed} puzzles of top1465.txt need a guess");
}

#[test]
fn ratings_agree_with_sudoku_explainer() {
    /// The lowest rating of each band that is reported, in tenths.
    const BANDS: [u32; 4] = [0, 40, 45, 65];
    let Some(text) = list("rated.txt") else {
        return;
    };
    let mut errors_by_band: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
    for (puzzle, rating) in rated(&text) {
        let ours = Grade::of(position(puzzle).givens()).rating.value();
        let [theirs, ours] = [rating, ours].map(|rating| (rating * 10.0).round() as u32);
        let band = BANDS.into_iter().rfind(|&lowest| lowest <= theirs).unwrap();
        errors_by_band
            .entry(band)
            .or_default()
            .push(theirs.abs_diff(ours));
    }
    let within = |errors: &[u32], tenths| errors.iter().filter(|&&error| error <= tenths).count();
    for (band, errors) in &errors_by_band {
        let (from, all) = (f64::from(*band) / 10.0, errors.len());
        let (exact, near) = (within(errors, 0), within(errors, 5));
        println!("from {from:.1}: {exact} of {all} ratings are exact, and {near} within 0.5");
    }
    let easiest = &errors_by_band[&0];
    assert!(within(easiest, 0) * 100 >= easiest.len() * 95);
}
