//! Free-form text: layouts, lists and errors.

use super::samples::{grid, grid_with, layouts, printed_grid, rows};
use super::{PUZZLE_4X4, PUZZLE_6X6, PUZZLE_9X9, read};
use crate::board::Shape;
use crate::text::print::format_line;
use crate::text::{ParseError, PuzzleStream, parse};

#[test]
fn every_layout_gives_the_same_puzzle() {
    let mut misread = Vec::new();
    for puzzle in [PUZZLE_9X9, PUZZLE_6X6, PUZZLE_4X4] {
        let wrong = layouts(puzzle)
            .into_iter()
            .filter(|layout| read(layout) != [puzzle]);
        misread.extend(wrong.map(|layout| format!("{layout}\n=> {:?}", read(&layout))));
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn errors_give_their_cause_and_line() {
    let spaced = grid(PUZZLE_9X9, ".", " ");
    let unknown_link = "Unsupported { line: 1, format: OtherLink, content: UnknownLayout }";
    let cases = [
        (
            format!("# one short\n{}", &PUZZLE_9X9[1..]),
            "CellCount { line: 2, cells: 80 }",
        ),
        (format!("{PUZZLE_9X9}1"), "CellCount { line: 1, cells: 82 }"),
        (
            rows(PUZZLE_9X9, ".", "").join(" ")[1..].to_owned(),
            "CellCount { line: 1, cells: 80 }",
        ),
        (
            PUZZLE_4X4[1..].to_owned(),
            "CellCount { line: 1, cells: 15 }",
        ),
        (
            PUZZLE_9X9.replacen('9', "g", 1),
            "NotADigit { line: 1, cell: 16 }",
        ),
        (
            PUZZLE_6X6.replace('5', "7"),
            "DigitTooLarge { line: 1, digit: 7, size: 6 }",
        ),
        (
            grid(PUZZLE_6X6, "", ",").replace('5', "7"),
            "DigitTooLarge { line: 5, digit: 7, size: 6 }",
        ),
        (
            spaced.replacen("4 1 8", "4 1", 1),
            "RowLength { line: 3, cells: 8, size: 9 }",
        ),
        (
            spaced.replacen("4 1 8", "4 17 8", 1),
            "NotADigit { line: 3, cell: 2 }",
        ),
        (
            spaced.replacen("4 1 8", "4 l 8", 1),
            "NotADigit { line: 3, cell: 2 }",
        ),
        (
            grid(PUZZLE_9X9, "", ",").replacen("4,1,8,", "4,1,8", 1),
            "RowLength { line: 3, cells: 8, size: 9 }",
        ),
        (
            spaced[18..].to_owned(),
            "NotSquare { line: 1, rows: 8, columns: 9 }",
        ),
        (
            spaced[54..].to_owned(),
            "NotSquare { line: 1, rows: 6, columns: 9 }",
        ),
        (
            ",,,\n,,,\n1,,,2\n,,,\n3,,,4\n,,,\n".to_owned(),
            "Ambiguous(3)",
        ),
        (
            grid(&"1.......".repeat(8), ".", " "),
            "Size { line: 1, size: 8 }",
        ),
        (
            grid(&"1...............".repeat(16), ".", " ").replace('1', "12"),
            "Size { line: 1, size: 16 }",
        ),
        ("1..A....".repeat(32), "Size { line: 1, size: 16 }"),
        (
            format!("https://sudoku.example/?p={}", "N4Igx".repeat(12)),
            unknown_link,
        ),
        ("https://sudoku.example/abc123".to_owned(), unknown_link),
        (
            "<opensudoku>\n<game data=\"00".to_owned(),
            "Damaged { line: 2, format: Xml, damage: Syntax }",
        ),
        (
            "<opensudoku>\r\r\n<game data=\"00".to_owned(),
            "Damaged { line: 3, format: Xml, damage: Syntax }",
        ),
        ("1".repeat(2 << 20), "LineTooLong(1)"),
        ("\0\u{1}\u{2}\u{3}".to_owned(), "Binary"),
    ];
    for (text, error) in cases {
        assert_eq!(read(&text), [error], "{text:.400}");
    }
}

#[test]
fn everyday_text_is_not_a_puzzle() {
    for text in [
        "",
        "Call 555 1234 before 9.30, or write to a@example.com.",
        "4111 1111 1111 1111",
        "4111111111111111",
        "2026-12-25-04-30",
        "123e4567-e89b-12d3-a456-426614174000",
        "Title\n------------------------------------\nText",
        "https://example.com/a/b?c=1",
        "fn main() { let a = [1, 2, 3, 4]; }",
    ] {
        assert_eq!(read(text), ["NoPuzzle"], "{text}");
    }
}

#[test]
fn a_bad_line_gets_its_own_result_and_the_list_continues() {
    let long = "1".repeat(2 << 20);
    let list = format!(
        "{PUZZLE_9X9}\n{}\n{PUZZLE_6X6}\noops\n{PUZZLE_9X9}\n12345\n{long}\n{PUZZLE_4X4}\n",
        &PUZZLE_9X9[1..]
    );
    let (short, tiny) = (
        "CellCount { line: 2, cells: 80 }",
        "CellCount { line: 6, cells: 5 }",
    );
    assert_eq!(
        read(list),
        [
            PUZZLE_9X9,
            short,
            PUZZLE_6X6,
            "StrayLine(4)",
            PUZZLE_9X9,
            tiny,
            "LineTooLong(7)",
            PUZZLE_4X4
        ]
    );
    assert_eq!(
        read(format!("Easy\n{PUZZLE_9X9}\nHard\n{PUZZLE_9X9}\n")),
        [PUZZLE_9X9, PUZZLE_9X9]
    );
}

#[test]
fn consecutive_grids_are_told_apart() {
    for puzzle in [PUZZLE_9X9, PUZZLE_6X6] {
        for one in [
            grid(puzzle, ".", ""),
            printed_grid(puzzle, false),
            grid(puzzle, "", ","),
        ] {
            for between in ["", "\n", "Next\n"] {
                assert_eq!(
                    read([&*one; 30].join(between)),
                    [puzzle; 30],
                    "{one}{between}"
                );
            }
        }
    }
    let whole = grid(PUZZLE_9X9, ".", "");
    let short = "NotSquare { line: 1, rows: 8, columns: 9 }";
    assert_eq!(
        read(format!("{}\n{whole}", &whole[10..])),
        [short, PUZZLE_9X9]
    );
    let (mistyped, error) = (
        whole.replacen('9', "g", 1),
        "NotADigit { line: 2, cell: 7 }",
    );
    assert_eq!(read(mistyped + &whole), [error, PUZZLE_9X9]);
}

#[test]
fn a_solution_beside_its_puzzle_is_ignored() {
    let solution = crate::solve(parse(PUZZLE_9X9, None).unwrap().givens())
        .unique()
        .unwrap();
    assert_eq!(
        read(format!("{PUZZLE_9X9},{solution}\n{solution}:{PUZZLE_9X9}")),
        [PUZZLE_9X9, PUZZLE_9X9]
    );
}

#[test]
fn a_sheet_may_have_missing_or_extra_empty_fields() {
    let trimmed = grid_with(PUZZLE_6X6, "", "\t", |_, row| row.trim_end().to_owned());
    assert_eq!(read(trimmed), [PUZZLE_6X6]);
    let titled = format!("Title,,,,,\n,,,,,\n{},,,,,", grid(PUZZLE_6X6, "", ","));
    assert_eq!(read(titled), [PUZZLE_6X6]);
    // The puzzle's first row is empty, and there is an extra empty row between two bands.
    let puzzle = [&PUZZLE_6X6[6..12], &PUZZLE_6X6[..6], &PUZZLE_6X6[12..]].concat();
    let extra_row = |index| if index == 4 { "\n,,,,," } else { "" };
    assert_eq!(
        read(grid_with(&puzzle, "", ",", |index, row| format!(
            "{row}{}",
            extra_row(index)
        ))),
        [puzzle]
    );
}

#[test]
fn a_second_solvable_selection_of_rows_is_reported() {
    // The puzzle's second row is empty. With an empty row on top, either could be the extra one.
    let sheet = format!(",,,,,\n{}", grid(PUZZLE_6X6, "", ","));
    assert!(PuzzleStream::new(sheet.as_bytes(), None).all(|parsed| parsed.has_alternative));
    assert_eq!(parse(&sheet, None), Err(ParseError::Ambiguous(2)));
}

#[test]
fn extra_columns_are_at_the_edges_or_between_boxes() {
    // The puzzle's second column is empty. A left margin must not make that ambiguous.
    let transposed: String = (0..36)
        .map(|index| &PUZZLE_6X6[index % 6 * 6 + index / 6..][..1])
        .collect();
    let indented = grid_with(&transposed, "", ",", |_, row| format!(",{row}"));
    let position = parse(&indented, Some(Shape::BOX_2X3)).unwrap();
    assert_eq!(format_line(&position), transposed);

    let spaced = grid_with(PUZZLE_9X9, "", ",", |_, row| {
        let cells: Vec<_> = row.split(',').collect();
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(",")).collect();
        boxes.join(",,")
    });
    assert_eq!(read(spaced), [PUZZLE_9X9]);
}

#[test]
fn saved_games_keep_their_entries() {
    let played = PUZZLE_9X9.replacen('.', "+5", 1);
    let state = grid(&PUZZLE_9X9.replacen('.', "5", 1), ".", "");
    let cell = |cell| format!("{cell}|0|{}|", u8::from(cell == '0'));
    let cells: String = PUZZLE_9X9[1..]
        .replace('.', "0")
        .chars()
        .map(cell)
        .collect();
    for text in [
        format!("[Puzzle]\n{}[State]\n{state}", grid(PUZZLE_9X9, ".", "")),
        grid(PUZZLE_9X9, "12", " ").replacen("12", "u5", 1),
        format!("<opensudoku><game data='version: 2&#10;5|0|1|{cells}'/></opensudoku>"),
    ] {
        assert_eq!(read(&text), [&*played], "{text}");
    }
}

#[test]
fn pencil_marks_are_kept() {
    let notes = |text: &str| format!("{:?}", parse(text, None).unwrap().notes());
    let last_row = |row| format!("1 2 3 4\n3 4 1 2\n2 1 4 3\n{row}");
    assert_eq!(notes(&last_row("43 u3 12 1")), "{r4c1: 34, r4c3: 12}");
    assert_eq!(notes(&last_row("(4) . (12)? ()")), "{r4c1: 4, r4c3: 12?}");
    // `candidates --digit 4` prints this. It shows where a 4 can go, not the player's notes.
    assert_eq!(notes(&last_row("(4) (4) 2 1")), "{}");
}

#[test]
fn drawn_boxes_override_the_option_which_overrides_the_default() {
    let shape = |text: &str, boxes| parse(text, boxes).unwrap().shape();
    let (wide, tall) = (Shape::BOX_3X2, Shape::BOX_2X3);
    assert_eq!(shape(PUZZLE_6X6, None), wide);
    assert_eq!(shape(PUZZLE_6X6, Some(tall)), tall);
    assert_eq!(shape(&grid(PUZZLE_6X6, ".", "|"), Some(tall)), tall);
    assert_eq!(shape(&printed_grid(PUZZLE_6X6, false), Some(tall)), wide);
    assert_eq!(shape(PUZZLE_9X9, Some(tall)), Shape::BOX_3X3);
    let in_pairs = |between| {
        grid_with(PUZZLE_6X6, ".", "", |_, row| {
            [&row[..2], &row[2..4], &row[4..]].join(between)
        })
    };
    assert_eq!(shape(&in_pairs("|"), None), tall);
    assert_eq!(shape(&in_pairs(" "), None), tall);
    let with_border = grid_with(PUZZLE_6X6, ".", " ", |index, row| {
        format!("{row}{}", if index == 3 { "\n-----------" } else { "" })
    });
    assert_eq!(shape(&with_border, None), tall);
}
