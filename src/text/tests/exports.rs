//! What each export form preserves of a position, and which shapes it accepts.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{PUZZLE_4X4, PUZZLE_6X6, PUZZLE_9X9};
use crate::board::{Board, Cell, DigitSet, Notes, Position, Shape};
use crate::solve::solve;
use crate::text::{Form, export, parse};

/// A game in progress. `notes_kind` picks no notes (0), partial notes (1) or complete notes (2).
fn any_position() -> impl Strategy<Value = Position> {
    let puzzles = [
        (Shape::BOX_3X3, PUZZLE_9X9),
        (Shape::BOX_3X2, PUZZLE_6X6),
        (Shape::BOX_2X3, PUZZLE_6X6),
        (Shape::BOX_2X2, PUZZLE_4X4),
    ];
    let random_values = prop::collection::vec((0..4_u8, any::<u16>()), Shape::MAX_CELLS);
    (
        prop::sample::select(puzzles.to_vec()),
        random_values,
        0..3_u8,
    )
        .prop_map(|((shape, line), random_values, notes_kind)| {
            let board = Board::from_line(shape, line).unwrap();
            let clues = Board::from_fn(shape, |cell| {
                board[if shape == Shape::BOX_2X3 {
                    Cell::new(cell.column(), cell.row())
                } else {
                    cell
                }]
            });
            let (solution, mut position) = (solve(&clues).unique().unwrap(), Position::from(clues));
            let random_at = |cell| random_values[shape.index_of(cell)];
            clues
                .empty_cells()
                .filter(|&cell| random_at(cell).0 == 0)
                .for_each(|cell| position.set_entry(cell, solution[cell]));
            let marks = |cell| match (notes_kind, random_at(cell)) {
                (0, _) | (1, (1, _)) => DigitSet::EMPTY,
                (_, (_, bits)) => position
                    .digits()
                    .candidates(cell)
                    .iter()
                    .filter(|&digit| {
                        bits >> digit.index() & 1 == 1 || solution[cell] == Some(digit)
                    })
                    .collect(),
            };
            position.with_notes(Notes::from_fn(shape, marks))
        })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_export_parses_back_with_everything_that_its_form_keeps(position in any_position()) {
        let (shape, digits) = (position.shape(), position.digits());
        let all_allowed = Notes::from_fn(shape, |cell| digits.candidates(cell));
        let has_eliminations = position.has_complete_notes() && position.with_notes(all_allowed) != position;
        for &form in Form::ALL {
            let Ok(text) = export(&position, form) else { continue };
            let kept = match form {
                Form::Line | Form::Ipuz => position.without_notes(),
                Form::Exchange => Position::from(*position.givens()),
                Form::Hodoku if !has_eliminations => position.without_notes(),
                Form::Marks if position.notes().is_empty() => Position::from(*digits).with_notes(all_allowed),
                Form::Marks => Position::from(*digits).with_notes(*position.notes()),
                Form::Hodoku | Form::SudokuWiki | Form::SudokuPad => position,
            };
            // A single line does not show the shape of its boxes.
            let boxes = (form == Form::Line).then_some(shape);
            prop_assert_eq!(parse(&text, boxes), Ok(kept), "{}", text);
        }
    }
}

#[test]
fn every_form_has_an_exporter_that_accepts_a_9x9() {
    let position = parse(PUZZLE_9X9, None).unwrap();
    for &form in Form::ALL {
        assert!(export(&position, form).is_ok(), "{form}");
    }
}

#[test]
fn an_export_error_suggests_the_forms_that_fit() {
    let message = |form: Form, shape| form.check(shape).unwrap_err().to_string();
    assert_eq!(
        message(Form::Hodoku, Shape::BOX_3X2),
        "The hodoku format holds only 9×9 boards. Use line, marks, sudokupad or ipuz."
    );
    assert!(message(Form::Ipuz, Shape::BOX_2X3).ends_with("3 high. Use line, marks or sudokupad."));
}
