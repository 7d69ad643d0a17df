//! The named formats, tested on samples that are built from each format's specification.

use data_encoding::BASE32_DNSSEC;
use serde_json::json;

use super::{PUZZLE_6X6, PUZZLE_9X9, read};
use crate::board::{Cell, Position};
use crate::fuzz;
use crate::text::{Form, PuzzleStream, export, parse};

/// [`PUZZLE_9X9`] with the player's 5 in r1c1.
fn game_in_progress() -> String {
    format!("+5{}", &PUZZLE_9X9[1..])
}

pub fn digits(puzzle: &str) -> Vec<u32> {
    puzzle
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .collect()
}

pub fn digit_rows(puzzle: &str) -> Vec<Vec<u32>> {
    digits(puzzle)
        .chunks(puzzle.len().isqrt())
        .map(Vec::from)
        .collect()
}

fn ipuz(kind: &str) -> String {
    let (saved, solution) = (
        digit_rows(&format!("{:.<81}", 5)),
        digit_rows(&"1".repeat(81)),
    );
    let file = json!({"version": "http://ipuz.org/v2", "kind": [format!("http://ipuz.org/sudoku{kind}#1")], "solution": solution, "puzzle": digit_rows(PUZZLE_9X9), "saved": saved});
    format!("ipuz({file:#})")
}

fn coach_state(json: &str) -> String {
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", BASE32_DNSSEC.encode(&compressed))
}

fn fpuzzles(rule: &str) -> String {
    let cell = |digit: u32| {
        if digit > 0 {
            json!({"value": digit, "given": true})
        } else {
            json!({})
        }
    };
    let mut grid: Vec<Vec<_>> = digit_rows(PUZZLE_9X9)
        .into_iter()
        .map(|row| row.into_iter().map(cell).collect())
        .collect();
    grid[0][0] = json!({"value": 5});
    json!({"size": 9, "grid": grid, rule: true}).to_string()
}

fn fpuzzles_link(json: &str) -> String {
    format!(
        "https://f-puzzles.com/?load={}",
        lz_str::compress_to_base64(json)
    )
}

fn solo(header: &str, puzzle: &str) -> String {
    let cells = puzzle.chars().map(|cell| {
        if cell == '.' {
            "a".to_owned()
        } else {
            format!("{cell}_")
        }
    });
    format!("{header}:{}", cells.collect::<String>())
}

/// Texts that each hold [`game_in_progress`]. If the flag is set, r1c2 also has the pencil marks 2 and 9.
fn games() -> Vec<(String, bool)> {
    let zeros = PUZZLE_9X9.replace('.', "0");
    let notes = ["0".to_owned(), (1 << 2 | 1 << 9).to_string()]
        .into_iter()
        .chain(vec!["0".to_owned(); 79]);
    let state = json!({"gridSize": 9, "givenDigits": zeros, "userDigits": format!("{:0<81}", 5), "userCellCandidates": notes.collect::<Vec<_>>().join("-")});
    let opensudoku = |version: u8, mask: &str, none: &str| {
        let record = |(index, digit)| match index {
            0 => format!("5|{none}|1|"),
            1 => format!("0|{mask}|1|"),
            _ => format!("{digit}|{none}|{}|", u8::from(digit == 0)),
        };
        let cells: String = digits(PUZZLE_9X9)
            .into_iter()
            .enumerate()
            .map(record)
            .collect();
        format!(
            "<opensudoku version='3'><folder><game cells_data='version: {version}&#10;{cells}'/></folder></opensudoku>"
        )
    };
    vec![
        (ipuz(""), false),
        (
            format!("{}\n\n\nI005\n", super::samples::grid(PUZZLE_9X9, ".", "")),
            false,
        ),
        (fpuzzles_link(&fpuzzles("highlightConflicts")), false),
        (format!(":0000:x:{}:::", game_in_progress()), false),
        (coach_state(&state.to_string()), true),
        (opensudoku(1, "2,9,", "-"), true),
        (opensudoku(2, "258|", "0"), true),
        (opensudoku(3, "258", "0"), true),
        (opensudoku(4, "2|256", "0|0"), true),
        (opensudoku(5, "0|258|0", "0|0|0"), true),
    ]
}

#[test]
fn a_game_keeps_its_entries_and_notes() {
    for (text, has_notes) in games() {
        assert_eq!(read(&text), [game_in_progress()], "{text}");
        let notes = parse(&text, None).unwrap().notes().at(Cell::new(0, 1));
        assert_eq!(
            notes.to_string(),
            if has_notes { "29" } else { "" },
            "{text}"
        );
    }
    assert_eq!(read(solo("2x3", PUZZLE_6X6)), [PUZZLE_6X6]);
}

/// Texts that must be rejected, each with a part of its error message.
fn rejected_texts() -> Vec<(String, &'static str)> {
    let zeros = PUZZLE_9X9.replace('.', "0");
    vec![
        (ipuz("/killersudoku"), "a killer sudoku"),
        (fpuzzles_link(&fpuzzles("antiknight")), "anti-knight"),
        (solo("3x3x", PUZZLE_9X9), "diagonal"),
        (
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"),
            "diagonal",
        ),
        (
            format!("https://sudokupad.app/scf{zeros}*w"),
            "extra regions",
        ),
        (format!("Jigsaw Sudoku 12\n{PUZZLE_9X9}"), "jigsaw"),
        (
            "https://sudokupad.app/bLqRt6P3hg".into(),
            "never downloads anything",
        ),
        (
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection".into(),
            "saved game of Solo",
        ),
        (ipuz("")[..900].into(), "ipuz file on line 1 is damaged"),
        (
            fpuzzles_link(&fpuzzles("title"))[..200].into(),
            "f-puzzles link on line 1 is damaged",
        ),
        (coach_state(&" ".repeat(2 << 20)), "The limit is 1 MB"),
        (fpuzzles_link(&" ".repeat(2 << 20)), "The limit is 1 MB"),
        (
            super::samples::grid(PUZZLE_9X9, "", ",").replacen('3', "#DIV/0!", 1),
            "Cell 4 on line 1 holds a spreadsheet error",
        ),
    ]
}

#[test]
fn errors_name_the_variant_or_format() {
    for (text, expected) in rejected_texts() {
        let message = parse(&text, None).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn an_error_names_the_format_the_problem_and_the_fix() {
    let message = |text: &str| parse(text, None).unwrap_err().to_string();
    assert_eq!(
        message("\nhttps://sudokuexchange.com/play/?s=123"),
        "The Sudoku Exchange link on line 2 is damaged. It has too few or too many cells. \
         Copy or export it again."
    );
    assert_eq!(
        message(&format!(
            "{{\"a\":{}{}}}",
            "[1,".repeat(200),
            "]".repeat(200)
        )),
        "The JSON on line 1 is too large. The limit is 128 levels of nesting. \
         Copy only the puzzle itself."
    );
}

#[test]
fn a_list_continues_after_a_damaged_link() {
    let results = read(format!(
        "{}\n{PUZZLE_6X6}",
        &fpuzzles_link(&fpuzzles("title"))[..200]
    ));
    assert!(
        results.len() == 2 && results[1] == PUZZLE_6X6,
        "{results:?}"
    );
}

#[test]
fn unusual_symbols_for_cells_and_borders_are_read() {
    let grid = |empty, between| super::samples::grid(PUZZLE_9X9, empty, between);
    let starred = |row: &String| format!("{}*{}*{}", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<_> = super::samples::rows(PUZZLE_9X9, "0", "")
        .chunks(3)
        .map(|band| band.iter().map(starred).collect::<Vec<_>>().join("\n"))
        .collect();
    for text in [
        grid("-1", ", "),
        grid("?", ""),
        PUZZLE_9X9.replace('.', " "),
        grid(".", " ").replace('3', "**3**"),
        PUZZLE_9X9.replace("...", "…"),
        bands.join("\n***********\n"),
    ] {
        assert_eq!(read(&text), [PUZZLE_9X9], "{text}");
    }
}

const DICTIONARY: [&str; 24] = [
    "\n",
    " ",
    "\"",
    "{",
    "}",
    "[",
    "]",
    ":",
    ",",
    "|",
    "*",
    "+",
    "%2B",
    "/",
    "-",
    "0",
    "9",
    "z",
    "é",
    "null",
    "true",
    "1e99",
    "99999999999999999999",
    "&#10;",
];

/// Asserts that `input` gives a result, and that each puzzle in it survives a round trip.
pub fn assert_survives_export(input: &[u8]) {
    for position in PuzzleStream::new(input, None).flat_map(|parsed| parsed.position) {
        let exported = export(&position, Form::SudokuPad).unwrap();
        assert_eq!(
            parse(&exported, None).map(Position::without_notes),
            Ok(position.without_notes())
        );
    }
    assert!(PuzzleStream::new(input, None).next().is_some());
}

#[test]
fn fuzz_formats() {
    let position = parse(&games()[4].0, None).unwrap();
    let exports = Form::ALL
        .iter()
        .map(|&form| export(&position, form).unwrap());
    let candidates = PUZZLE_9X9
        .chars()
        .map(|cell| "123456789".replace(|digit| cell != '.' && digit != cell, "."));
    let samples = (games().into_iter().map(|game| game.0))
        .chain(
            rejected_texts()
                .into_iter()
                .map(|rejected| rejected.0)
                .filter(|text| text.len() < 2000),
        )
        .chain(exports)
        .chain([solo("2x3", PUZZLE_6X6), candidates.collect()]);
    fuzz::run(
        &samples.map(String::into_bytes).collect::<Vec<_>>(),
        &DICTIONARY,
        assert_survives_export,
    );
}

/// Mutated compressed data seldom decompresses, so this mutates the JSON and then compresses it.
#[test]
fn fuzz_payloads() {
    let state = json!({"gridSize": 6, "givenDigits": PUZZLE_6X6.replace('.', "0"), "userCellCandidates": (["6"; 36].join("-"))});
    fuzz::run(
        &[fpuzzles("title").into(), state.to_string().into()],
        &DICTIONARY,
        |input| {
            let json = String::from_utf8_lossy(input);
            assert_survives_export(
                format!("{}\n{}", fpuzzles_link(&json), coach_state(&json)).as_bytes(),
            );
        },
    );
}
