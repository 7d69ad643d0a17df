//! Everything that snapdoku prints can be parsed again.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::samples::layouts;
use super::{PUZZLE_4X4, PUZZLE_6X6, PUZZLE_9X9};
use crate::board::{Board, Digit, Position, Shape};
use crate::fuzz;
use crate::text::print::format_line;
use crate::text::{ParsedPuzzle, PrintedCell, PrintedRole, PuzzleStream, format_grid, parse};

fn any_cells() -> impl Strategy<Value = (Shape, Vec<PrintedCell>)> {
    let roles = prop::sample::select(vec![
        PrintedRole::Clue,
        PrintedRole::Clue,
        PrintedRole::Entry,
        PrintedRole::Solved,
        PrintedRole::Mistake,
    ]);
    (prop::sample::select(Shape::ALL.to_vec()), 0.05..1.0).prop_flat_map(move |(shape, filled)| {
        let digit = prop::option::weighted(filled, 1..=shape.size() as u8);
        let printed = (digit, roles.clone(), prop::bool::weighted(0.05)).prop_map(
            |(digit, role, doubtful)| PrintedCell {
                digit: digit.and_then(Digit::new),
                role: digit.map_or(PrintedRole::Clue, |_| role),
                doubtful,
            },
        );
        (
            Just(shape),
            prop::collection::vec(printed, shape.cell_count()),
        )
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn printed_grids_and_lines_parse_back((shape, cells) in any_cells(), coloured: bool) {
        let printed_at = |cell| cells[shape.index_of(cell)];
        let digits = Board::from_fn(shape, |cell| printed_at(cell).digit);
        let position = Position::split(digits, |cell| printed_at(cell).role.prefix(coloured).is_none());
        prop_assert_eq!(parse(&format_grid(shape, coloured, printed_at), None), Ok(position));
        // Sixteen digits with a conflict are treated as a number, not a puzzle.
        if shape != Shape::BOX_2X2 || position.givens().clashes().is_empty() {
            prop_assert_eq!(parse(&format_line(&position), Some(shape)), Ok(position));
        }
        if shape != Shape::BOX_2X2 || digits.clashes().is_empty() {
            prop_assert_eq!(parse(&digits.to_string(), Some(shape)), Ok(digits.into()));
        }
    }
}

#[test]
fn fuzz_text() {
    let samples = [PUZZLE_9X9, PUZZLE_6X6, PUZZLE_4X4]
        .into_iter()
        .flat_map(layouts)
        .map(String::into_bytes);
    let dictionary = [
        "\n",
        "\r",
        " ",
        "\t",
        ",",
        ";",
        "|",
        "||",
        "║",
        "\"",
        "[",
        "]",
        "(",
        ")",
        "{",
        "+",
        "-",
        "=",
        "?",
        ".",
        "0",
        "5",
        "9",
        "u",
        "x",
        "é",
        "３",
        "#",
        "\0",
        "\u{1b}[",
        "[State]\n",
        "[Puzzle]\n",
        "version: 1|",
        "<game data='",
        ",,,\n",
    ];
    fuzz::run(&samples.collect::<Vec<_>>(), &dictionary, |input| {
        let results: Vec<ParsedPuzzle> = PuzzleStream::new(input, None).collect();
        assert!(!results.is_empty());
        for position in results
            .into_iter()
            .filter_map(|parsed| parsed.position.ok())
        {
            let printed = format_grid(position.shape(), false, |cell| {
                PrintedCell::of(&position, cell)
            });
            let read_back = parse(&printed, None).map(Position::without_notes);
            assert_eq!(read_back, Ok(position.without_notes()));
        }
    });
}
