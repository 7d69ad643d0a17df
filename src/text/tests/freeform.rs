//! Free-form text: layouts, encodings, lists and errors.

use super::samples::{drawn, dressed, forms, grid, rows};
use super::{FOUR, NINE, SIX, read};
use crate::board::Shape;
use crate::text::print::marked_line;
use crate::text::{ParseError, Puzzles, parse};

#[test]
fn every_form_gives_the_same_puzzle() {
    let mut misread = Vec::new();
    for puzzle in [NINE, SIX, FOUR] {
        let wrong = forms(puzzle)
            .into_iter()
            .filter(|form| read(form) != [puzzle]);
        misread.extend(wrong.map(|form| format!("{form}\n=> {:?}", read(&form))));
    }
    assert!(misread.is_empty(), "{}", misread.join("\n\n"));
}

#[test]
fn encodings_make_no_difference() {
    let text = format!("Grille é\r\n{}", grid(SIX, "·", " ").replace('\n', "\r\n"));
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        text.replace("\r\n", "\r").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        utf16(&text, u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into(),
        encoding_rs::SHIFT_JIS.encode(&grid(SIX, "・", "")).0.into(),
    ] {
        assert_eq!(read(&bytes), [SIX], "{}", bytes.escape_ascii());
    }
}

#[test]
fn faults_are_named_with_their_line() {
    let spaced = grid(NINE, ".", " ");
    let cases = [
        (
            format!("# one short\n{}", &NINE[1..]),
            "CellCount { line: 2, cells: 80 }",
        ),
        (format!("{NINE}1"), "CellCount { line: 1, cells: 82 }"),
        (
            rows(NINE, ".", "").join(" ")[1..].to_owned(),
            "CellCount { line: 1, cells: 80 }",
        ),
        (FOUR[1..].to_owned(), "CellCount { line: 1, cells: 15 }"),
        (
            NINE.replacen('9', "g", 1),
            "NotADigit { line: 1, cell: 16 }",
        ),
        (
            SIX.replace('5', "7"),
            "DigitTooLarge { line: 1, digit: 7, size: 6 }",
        ),
        (
            grid(SIX, "", ",").replace('5', "7"),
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
            grid(NINE, "", ",").replacen("4,1,8,", "4,1,8", 1),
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
            "Packed(1)",
        ),
        ("https://sudoku.example/abc123".to_owned(), "Packed(1)"),
        ("<opensudoku>\n<game data=\"00".to_owned(), "Xml(2)"),
        ("<opensudoku>\r\r\n<game data=\"00".to_owned(), "Xml(3)"),
        ("1".repeat(2 << 20), "LineTooLong(1)"),
        ("\0\u{1}\u{2}\u{3}".to_owned(), "Binary"),
    ];
    for (text, fault) in cases {
        assert_eq!(read(&text), [fault], "{text:.400}");
    }
}

#[test]
fn everyday_text_is_no_puzzle() {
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
fn a_bad_line_gets_its_own_result_and_the_list_goes_on() {
    let long = "1".repeat(2 << 20);
    let list = format!(
        "{NINE}\n{}\n{SIX}\noops\n{NINE}\n12345\n{long}\n{FOUR}\n",
        &NINE[1..]
    );
    let (short, tiny) = (
        "CellCount { line: 2, cells: 80 }",
        "CellCount { line: 6, cells: 5 }",
    );
    assert_eq!(
        read(list),
        [
            NINE,
            short,
            SIX,
            "StrayLine(4)",
            NINE,
            tiny,
            "LineTooLong(7)",
            FOUR
        ]
    );
    assert_eq!(read(format!("Easy\n{NINE}\nHard\n{NINE}\n")), [NINE, NINE]);
}

#[test]
fn grids_follow_each_other() {
    for puzzle in [NINE, SIX] {
        for one in [
            grid(puzzle, ".", ""),
            drawn(puzzle, false),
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
    let whole = grid(NINE, ".", "");
    let short = "NotSquare { line: 1, rows: 8, columns: 9 }";
    assert_eq!(read(format!("{}\n{whole}", &whole[10..])), [short, NINE]);
    let (mistyped, fault) = (
        whole.replacen('9', "g", 1),
        "NotADigit { line: 2, cell: 7 }",
    );
    assert_eq!(read(mistyped + &whole), [fault, NINE]);
}

#[test]
fn a_solution_beside_its_puzzle_is_passed_over() {
    let solution = crate::solve(parse(NINE, None).unwrap().givens())
        .unique()
        .unwrap();
    assert_eq!(
        read(format!("{NINE},{solution}\n{solution}:{NINE}")),
        [NINE, NINE]
    );
}

#[test]
fn a_sheet_may_have_lost_or_gained_empty_fields() {
    let trimmed = dressed(SIX, "", "\t", |_, row| row.trim_end().to_owned());
    assert_eq!(read(trimmed), [SIX]);
    let titled = format!("Title,,,,,\n,,,,,\n{},,,,,", grid(SIX, "", ","));
    assert_eq!(read(titled), [SIX]);
    // Its own first row is empty, and a spare one lies between two bands.
    let puzzle = [&SIX[6..12], &SIX[..6], &SIX[12..]].concat();
    let spare = |nth| if nth == 4 { "\n,,,,," } else { "" };
    assert_eq!(
        read(dressed(&puzzle, "", ",", |nth, row| format!(
            "{row}{}",
            spare(nth)
        ))),
        [puzzle]
    );
}

#[test]
fn a_second_proper_reading_of_a_sheet_is_not_passed_over() {
    // Its second row is empty. With an empty row above, either could be the spare one.
    let sheet = format!(",,,,,\n{}", grid(SIX, "", ","));
    assert!(Puzzles::new(sheet.as_bytes(), None).all(|parsed| parsed.has_rival));
    assert_eq!(parse(&sheet, None), Err(ParseError::Ambiguous(2)));
}

#[test]
fn spare_columns_lie_at_the_edges_or_between_boxes() {
    // Its second column is empty, which a margin beside the first must not make doubtful.
    let turned: String = (0..36)
        .map(|nth| &SIX[nth % 6 * 6 + nth / 6..][..1])
        .collect();
    let indented = dressed(&turned, "", ",", |_, row| format!(",{row}"));
    let position = parse(&indented, Some(Shape::BOX_2X3)).unwrap();
    assert_eq!(marked_line(&position), turned);

    let spaced = dressed(NINE, "", ",", |_, row| {
        let cells: Vec<_> = row.split(',').collect();
        let boxes: Vec<_> = cells.chunks(3).map(|cells| cells.join(",")).collect();
        boxes.join(",,")
    });
    assert_eq!(read(spaced), [NINE]);
}

#[test]
fn saved_games_keep_their_entries() {
    let played = NINE.replacen('.', "+5", 1);
    let state = grid(&NINE.replacen('.', "5", 1), ".", "");
    let cell = |cell| format!("{cell}|0|{}|", u8::from(cell == '0'));
    let cells: String = NINE[1..].replace('.', "0").chars().map(cell).collect();
    for text in [
        format!("[Puzzle]\n{}[State]\n{state}", grid(NINE, ".", "")),
        grid(NINE, "12", " ").replacen("12", "u5", 1),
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
    // Where a 4 can go, as `candidates --digit 4` prints it.
    assert_eq!(notes(&last_row("(4) (4) 2 1")), "{}");
}

#[test]
fn drawn_boxes_outrank_the_option_which_outranks_the_default() {
    let shape = |text: &str, boxes| parse(text, boxes).unwrap().shape();
    let (wide, tall) = (Shape::BOX_3X2, Shape::BOX_2X3);
    assert_eq!(shape(SIX, None), wide);
    assert_eq!(shape(SIX, Some(tall)), tall);
    assert_eq!(shape(&grid(SIX, ".", "|"), Some(tall)), tall);
    assert_eq!(shape(&drawn(SIX, false), Some(tall)), wide);
    assert_eq!(shape(NINE, Some(tall)), Shape::BOX_3X3);
    let in_pairs = |between| {
        dressed(SIX, ".", "", |_, row| {
            [&row[..2], &row[2..4], &row[4..]].join(between)
        })
    };
    assert_eq!(shape(&in_pairs("|"), None), tall);
    assert_eq!(shape(&in_pairs(" "), None), tall);
    let ruled = dressed(SIX, ".", " ", |nth, row| {
        format!("{row}{}", if nth == 3 { "\n-----------" } else { "" })
    });
    assert_eq!(shape(&ruled, None), tall);
}
