//! Tests the decision on tables of evidence, without any image.

mod stuck_players;

use super::{BoxLayout, CellEvidence, Evidence, GridLayout, Unsupported, decide};
use crate::board::Shape;
use crate::reader::ocr::{ClueSplit, TilePrediction, VariantProbabilities};
use crate::solve::{Doubt, Verdict};

/// Cells are numbered from 0 in row-major order. Each clue in 14, 20, 26 and 32 is redundant.
const CLUES: &str = ".4..3.6....2425.....1..5..6...234.5.";
const SOLUTION: &str = "142536653412425163361245516324234651";

/// What is seen in one cell.
#[derive(Clone, Copy, Debug)]
enum Seen {
    Clue(usize),
    Entry(usize),
    /// A digit in the colour of an error, which hides its role.
    Red(usize),
    /// A clue or an entry read as the first digit, or with this probability as the second. 0 is blank.
    ClueOr(usize, usize, f32),
    EntryOr(usize, usize, f32),
    /// Like [`EntryOr`], in handwriting.
    PenOr(usize, usize, f32),
    /// Like [`EntryOr`], and marked by the game as wrong.
    Marked(usize, usize, f32),
    /// Like [`EntryOr`], and unlike the board's other digits.
    Outlier(usize, usize, f32),
    Blank,
    Covered,
    CutOff,
    Smudge,
}
use Seen::*;

fn cell(seen: Seen) -> (CellEvidence, f32) {
    let reading = |first: usize, second: usize, probability: f32| {
        let mut all = [1e-6; 10];
        all[second] = probability;
        all[first] = 1.0 - probability;
        let [blank, digits @ ..] = all;
        CellEvidence {
            blank,
            digits,
            ..CellEvidence::default()
        }
    };
    let hidden = CellEvidence {
        hidden: 1.0,
        ..CellEvidence::default()
    };
    match seen {
        Clue(digit) => (reading(digit, 0, 1e-6), 0.0),
        Entry(digit) => (reading(digit, 0, 1e-6), 1.0),
        Red(digit) => (reading(digit, 0, 1e-6), 0.5),
        Marked(first, second, probability) => (
            CellEvidence {
                marked_wrong: 0.9,
                ..reading(first, second, probability)
            },
            1.0,
        ),
        ClueOr(first, second, probability) => (reading(first, second, probability), 0.0),
        EntryOr(first, second, probability) => (reading(first, second, probability), 1.0),
        PenOr(first, second, probability) => (
            CellEvidence {
                is_handwritten: true,
                ..reading(first, second, probability)
            },
            1.0,
        ),
        Outlier(first, second, probability) => (
            CellEvidence {
                is_outlier: true,
                ..reading(first, second, probability)
            },
            1.0,
        ),
        Blank => (reading(0, 1, 1e-6), 0.5),
        Covered => (hidden, 0.5),
        CutOff => (
            CellEvidence {
                is_at_image_edge: true,
                ..hidden
            },
            0.5,
        ),
        Smudge => (
            CellEvidence {
                other: 1.0,
                ..CellEvidence::default()
            },
            0.5,
        ),
    }
}

/// The evidence from a clear image of [`CLUES`], except for `changes`.
fn evidence(changes: &[(usize, Seen)]) -> Evidence {
    let mut seen: Vec<_> = CLUES
        .chars()
        .map(|digit| {
            digit
                .to_digit(10)
                .map_or(Blank, |digit| Clue(digit as usize))
        })
        .collect();
    changes
        .iter()
        .for_each(|&(index, change)| seen[index] = change);
    let (cells, entries) = seen.into_iter().map(cell).unzip();
    Evidence {
        size: 6,
        is_mirrored: false,
        layout: GridLayout::of(&tiles([0, 0], &regions(3))),
        is_partial: false,
        overlaps_another: false,
        variants: VariantProbabilities::default(),
        cells,
        splits: vec![ClueSplit {
            probability: 1.0,
            entries,
        }],
        default_shape: None,
    }
}

/// The decision in words, with the cells that it names.
fn outcome(evidence: &Evidence) -> String {
    let answer = match decide(evidence) {
        Ok(answer) => answer,
        Err(reason) => return format!("{reason:?}"),
    };
    let mut words = vec![match (answer.verdict, answer.doubt) {
        (Verdict::Solved(solution), None) if solution.to_string() == SOLUTION => "solved".into(),
        (Verdict::Uncertain, Some(doubt)) => doubt.to_string(),
        (other, _) => format!("{other:?}"),
    }];
    let index = |cell| Shape::BOX_3X2.index_of(cell);
    words.extend(
        answer
            .mistakes()
            .iter()
            .map(|&(cell, _)| format!("wrong {}", index(cell))),
    );
    words.extend(
        answer
            .repairs
            .iter()
            .map(|repair| format!("repaired {}", index(repair.cell))),
    );
    words.extend(
        answer
            .doubtful
            .iter()
            .map(|&cell| format!("unsure {}", index(cell))),
    );
    words.join(", ")
}

fn check(table: &[(&[(usize, Seen)], &str)]) {
    for (changes, expected) in table {
        assert_eq!(outcome(&evidence(changes)), *expected, "{changes:?}");
    }
}

#[test]
fn a_clear_image_gets_the_puzzles_own_verdict() {
    check(&[
        (&[], "solved"),
        (&[(0, Entry(1)), (2, Entry(2))], "solved"),
        (&[(0, Entry(5)), (2, Entry(2))], "solved, wrong 0"),
        (
            &[(0, Entry(5)), (2, Entry(1)), (3, Entry(2))],
            "solved, wrong 0, wrong 2, wrong 3",
        ),
        (&[(4, Blank)], "Multiple"),
        (&[(0, Clue(4))], "Unsolvable"),
    ]);
}

#[test]
fn a_hidden_cell_is_unknown_and_not_blank() {
    check(&[
        (
            &[(14, Covered), (15, Covered)],
            "solved, unsure 14, unsure 15",
        ),
        (&[(4, Covered)], "covered, unsure 4"),
        (&[(4, CutOff)], "cut-off, unsure 4"),
        (&[(4, Smudge)], "unreadable, unsure 4"),
        // With this entry the visible digits have one solution, and it is the wrong one.
        (&[(4, Covered), (3, Entry(6))], "covered, unsure 4"),
        // The same holds for these two entries, although they agree with each other.
        (
            &[(4, Covered), (3, Entry(6)), (5, Entry(3))],
            "covered, unsure 4",
        ),
    ]);
}

#[test]
fn an_unclear_line_may_be_a_gap_although_the_rest_has_one_solution() {
    let solved = SOLUTION
        .bytes()
        .map(|digit| Clue(usize::from(digit - b'0')));
    let with_covered_column = |column: usize| {
        let seen = |(index, clue)| (index, if index % 6 == column { Covered } else { clue });
        outcome(&evidence(
            &solved.clone().enumerate().map(seen).collect::<Vec<_>>(),
        ))
    };
    assert!(with_covered_column(0).starts_with("solved"));
    assert!(with_covered_column(3).starts_with("covered"));
}

#[test]
fn only_an_unclear_digit_is_repaired() {
    check(&[
        (&[(4, ClueOr(5, 3, 0.3))], "solved, repaired 4"),
        (&[(4, ClueOr(5, 3, 0.01))], "unreadable, unsure 4"),
        // Either digit makes a proper puzzle.
        (&[(6, ClueOr(6, 5, 0.3))], "unreadable, unsure 6"),
        (&[(4, ClueOr(0, 3, 0.3))], "unreadable, unsure 4"),
        (&[(0, EntryOr(0, 1, 0.3))], "solved, unsure 0"),
    ]);
}

#[test]
fn a_doubtful_entry_costs_its_own_cell_and_is_never_accused() {
    check(&[
        (&[(0, EntryOr(5, 1, 0.01))], "solved, unsure 0"),
        (&[(0, EntryOr(5, 0, 0.01))], "solved, unsure 0"),
        (&[(0, EntryOr(5, 0, 0.3))], "solved, repaired 0, unsure 0"),
        (&[(0, EntryOr(1, 5, 0.3))], "solved"),
    ]);
}

#[test]
fn a_digit_unlike_its_copies_may_be_a_pointer() {
    check(&[
        (&[(0, Outlier(5, 0, 1e-6))], "solved, unsure 0"),
        (&[(0, Outlier(5, 0, 0.1))], "solved, repaired 0, unsure 0"),
        (&[(0, EntryOr(5, 0, 0.1))], "solved, unsure 0"),
        (&[(0, Outlier(1, 0, 1e-6))], "solved"),
    ]);
}

#[test]
fn a_red_clash_is_settled_by_the_rules_or_left_open() {
    check(&[
        (&[(4, Red(3)), (0, Red(3))], "solved, wrong 0"),
        // Either 2 completes the other clues to a proper puzzle.
        (&[(11, Red(2)), (9, Red(2))], "clues, unsure 9, unsure 11"),
    ]);
}

#[test]
fn a_digit_that_the_game_marks_as_wrong_takes_less_proof() {
    check(&[
        (&[(0, EntryOr(5, 1, 0.001))], "solved, unsure 0"),
        (&[(0, Marked(5, 1, 0.001))], "solved, wrong 0"),
        (&[(0, Marked(5, 1, 0.01))], "solved, unsure 0"),
        (&[(0, Marked(1, 5, 0.001))], "solved"),
    ]);
}

#[test]
fn a_selected_clue_may_look_like_an_entry() {
    let answer = decide(&evidence(&[(4, Entry(3)), (0, Entry(1))])).unwrap();
    assert_eq!(answer.solution().unwrap().to_string(), SOLUTION);
    assert_eq!(
        answer.position.givens().filled().count(),
        CLUES.replace('.', "").len()
    );
}

#[test]
fn a_doubtful_cell_or_role_is_never_blamed_on_the_puzzle() {
    check(&[
        // A pointer has turned the clue 3 into a 4, or something in the corner into a clue.
        (&[(4, Outlier(4, 0, 1e-4))], "unreadable"),
        (&[(0, Clue(4)), (2, Entry(2))], "clues"),
    ]);
    // A timer over a needed clue is read as pencil marks.
    let mut timer = evidence(&[(4, Blank), (3, Entry(6))]);
    timer.cells[4].notes = 0.95;
    assert_eq!(decide(&timer).unwrap().verdict, Verdict::Uncertain);
}

#[test]
fn a_grid_that_is_part_of_something_larger_has_no_answer() {
    let (mut partial, mut samurai) = (evidence(&[]), evidence(&[]));
    partial.is_partial = true;
    samurai.overlaps_another = true;
    assert_eq!(outcome(&partial), "grid");
    assert_eq!(outcome(&samurai), "Overlapping");
}

/// Each cell's region, in a 6×6 whose boxes are this wide.
fn regions(width: usize) -> Vec<usize> {
    (0..36)
        .map(|cell| cell / 6 / (6 / width) * 6 + cell % 6 / width)
        .collect()
}

/// The board network's predictions for a grid whose board is offset by `shift`.
fn tiles(shift: [isize; 2], regions: &[usize]) -> Vec<TilePrediction> {
    let region = |index: usize| {
        let [column, row] = [
            index as isize % 8 - 1 - shift[0],
            index as isize / 8 - 1 - shift[1],
        ];
        ((0..6).contains(&row) && (0..6).contains(&column))
            .then(|| regions[(row * 6 + column) as usize])
    };
    let tile = |index: usize| {
        let mut tile = TilePrediction::default();
        tile.content.outside = f32::from(region(index).is_none());
        for (border, next) in tile.borders.iter_mut().zip([index + 1, index + 8]) {
            border.thick = f32::from(region(index) != region(next));
            border.thin = 1.0 - border.thick;
        }
        tile
    };
    (0..64).map(tile).collect()
}

#[test]
fn the_board_is_placed_by_its_cells_and_borders() {
    for (shift, width) in [([0, 0], 3), ([0, 1], 3), ([-1, 0], 2), ([1, -1], 2)] {
        let layout = GridLayout::of(&tiles(shift, &regions(width)));
        assert_eq!(layout.shift, shift);
        assert!(layout.probability_of(BoxLayout::Regular { width }) > 0.99);
    }
}

#[test]
fn a_frame_around_a_row_and_a_column_makes_no_jigsaw() {
    let framed = |(cell, region): (usize, usize)| {
        4 * region + usize::from(cell / 6 == 2) + 2 * usize::from(cell % 6 == 1)
    };
    let regions: Vec<_> = regions(3).into_iter().enumerate().map(framed).collect();
    let layout = GridLayout::of(&tiles([0, 0], &regions));
    assert!(layout.probability_of(BoxLayout::Regular { width: 3 }) > 0.5);
}

#[test]
fn no_solution_outweighs_a_doubt_about_the_grid() {
    let mut jigsaw = regions(3);
    jigsaw.swap(2, 9);
    jigsaw.swap(26, 33);
    let changed = |regions: &[usize], change: fn(&mut TilePrediction)| {
        let mut tiles = tiles([0, 0], regions);
        tiles.iter_mut().for_each(change);
        outcome(&Evidence {
            layout: GridLayout::of(&tiles),
            ..evidence(&[])
        })
    };
    let unmarked = [0; 36];
    type Change = fn(&mut TilePrediction);
    let table: [(&[usize], Change, String); 3] = [
        (&unmarked, |_| (), "solved".into()),
        // A spreadsheet's lines continue on every side.
        (
            &unmarked,
            |tile| (tile.content.outside, tile.borders) = (0.3, Default::default()),
            Doubt::Grid.to_string(),
        ),
        (&jigsaw, |_| (), format!("{:?}", Unsupported::Jigsaw)),
    ];
    for (regions, change, expected) in table {
        assert_eq!(changed(regions, change), expected);
    }
}

#[test]
fn no_solution_outweighs_the_marks_of_another_rule() {
    for (cages, diagonals, expected) in [
        (0.9, 0.0, "Killer"),
        (0.05, 0.9, "Diagonal"),
        (0.0, 0.3, "variant"),
        (0.05, 0.05, "solved"),
    ] {
        let variants = VariantProbabilities {
            cages,
            diagonals,
            ..VariantProbabilities::default()
        };
        assert_eq!(
            outcome(&Evidence {
                variants,
                ..evidence(&[])
            }),
            expected
        );
    }
}

#[test]
fn handwriting_is_right_unless_it_clearly_is_not() {
    check(&[
        (&[(0, PenOr(5, 1, 0.2))], "solved, repaired 0"),
        (&[(0, PenOr(5, 1, 0.005))], "solved, repaired 0, unsure 0"),
        (&[(0, PenOr(5, 1, 1e-5))], "solved, wrong 0"),
    ]);
}
