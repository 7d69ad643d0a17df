//! What each export keeps of a position.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{FOUR, NINE, SIX};
use crate::board::{Board, Cell, DigitSet, Notes, Position, Shape};
use crate::solve::solve;
use crate::text::{Form, export, parse};

/// A proper puzzle in mid-game, with no notes, jottings, or complete ones that have eliminations.
fn any_position() -> impl Strategy<Value = Position> {
    let puzzles = [
        (Shape::BOX_3X3, NINE),
        (Shape::BOX_3X2, SIX),
        (Shape::BOX_2X3, SIX),
        (Shape::BOX_2X2, FOUR),
    ];
    let dice = prop::collection::vec((0..4_u8, any::<u16>()), Shape::MAX_CELLS);
    (prop::sample::select(puzzles.to_vec()), dice, 0..3_u8).prop_map(
        |((shape, line), dice, noted)| {
            let board = Board::from_line(shape, line).unwrap();
            let clues = Board::from_fn(shape, |cell| {
                board[if shape == Shape::BOX_2X3 {
                    Cell::new(cell.column(), cell.row())
                } else {
                    cell
                }]
            });
            let (solution, mut position) = (solve(&clues).unique().unwrap(), Position::from(clues));
            let die = |cell| dice[shape.index_of(cell)];
            clues
                .empty_cells()
                .filter(|&cell| die(cell).0 == 0)
                .for_each(|cell| position.set_entry(cell, solution[cell]));
            let marks = |cell| match (noted, die(cell)) {
                (0, _) | (1, (1, _)) => DigitSet::EMPTY,
                (_, (_, bits)) => position
                    .digits()
                    .allowed(cell)
                    .iter()
                    .filter(|&digit| {
                        bits >> digit.index() & 1 == 1 || solution[cell] == Some(digit)
                    })
                    .collect(),
            };
            position.with_notes(Notes::from_fn(shape, marks))
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn each_export_reads_back_as_all_that_it_keeps(position in any_position()) {
        let (shape, digits) = (position.shape(), position.digits());
        let all_allowed = Notes::from_fn(shape, |cell| digits.allowed(cell));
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
            // A line alone does not say how its boxes lie.
            let boxes = (form == Form::Line).then_some(shape);
            prop_assert_eq!(parse(&text, boxes), Ok(kept), "{}", text);
        }
    }
}
