//! The named formats, on samples that are written here from their rules.

use data_encoding::BASE32_DNSSEC;
use serde_json::json;

use super::{NINE, SIX, read};
use crate::board::{Cell, Position};
use crate::fuzz;
use crate::text::{Form, Puzzles, export, parse};

/// [`NINE`] with the player's 5 in r1c1.
fn played() -> String {
    format!("+5{}", &NINE[1..])
}

pub fn numbers(puzzle: &str) -> Vec<u32> {
    puzzle
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .collect()
}

pub fn rows(puzzle: &str) -> Vec<Vec<u32>> {
    numbers(puzzle)
        .chunks(puzzle.len().isqrt())
        .map(Vec::from)
        .collect()
}

fn ipuz(kind: &str) -> String {
    let (saved, solution) = (rows(&format!("{:.<81}", 5)), rows(&"1".repeat(81)));
    let file = json!({"version": "http://ipuz.org/v2", "kind": [format!("http://ipuz.org/sudoku{kind}#1")], "solution": solution, "puzzle": rows(NINE), "saved": saved});
    format!("ipuz({file:#})")
}

fn coach_state(json: &str) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(json.as_bytes(), 6);
    format!("SCv7_32_{}", BASE32_DNSSEC.encode(&packed))
}

fn fpuzzles(rule: &str) -> String {
    let cell = |digit: u32| {
        if digit > 0 {
            json!({"value": digit, "given": true})
        } else {
            json!({})
        }
    };
    let mut grid: Vec<Vec<_>> = rows(NINE)
        .into_iter()
        .map(|row| row.into_iter().map(cell).collect())
        .collect();
    grid[0][0] = json!({"value": 5});
    json!({"size": 9, "grid": grid, rule: true}).to_string()
}

fn packed(json: &str) -> String {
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

/// Each holds [`played`], with r1c2 noted as 2 or 9 if the flag says so.
fn games() -> Vec<(String, bool)> {
    let zeros = NINE.replace('.', "0");
    let notes = ["0".to_owned(), (1 << 2 | 1 << 9).to_string()]
        .into_iter()
        .chain(vec!["0".to_owned(); 79]);
    let state = json!({"gridSize": 9, "givenDigits": zeros, "userDigits": format!("{:0<81}", 5), "userCellCandidates": notes.collect::<Vec<_>>().join("-")});
    let opensudoku = |version: u8, mask: &str, none: &str| {
        let record = |(nth, digit)| match nth {
            0 => format!("5|{none}|1|"),
            1 => format!("0|{mask}|1|"),
            _ => format!("{digit}|{none}|{}|", u8::from(digit == 0)),
        };
        let cells: String = numbers(NINE).into_iter().enumerate().map(record).collect();
        format!(
            "<opensudoku version='3'><folder><game cells_data='version: {version}&#10;{cells}'/></folder></opensudoku>"
        )
    };
    vec![
        (ipuz(""), false),
        (
            format!("{}\n\n\nI005\n", super::samples::grid(NINE, ".", "")),
            false,
        ),
        (packed(&fpuzzles("highlightConflicts")), false),
        (format!(":0000:x:{}:::", played()), false),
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
        assert_eq!(read(&text), [played()], "{text}");
        let notes = parse(&text, None).unwrap().notes().at(Cell::new(0, 1));
        assert_eq!(
            notes.to_string(),
            if has_notes { "29" } else { "" },
            "{text}"
        );
    }
    assert_eq!(read(solo("2x3", SIX)), [SIX]);
}

/// Each text, and words of its message.
fn refusals() -> Vec<(String, &'static str)> {
    let zeros = NINE.replace('.', "0");
    vec![
        (ipuz("/killersudoku"), "a killer sudoku"),
        (packed(&fpuzzles("antiknight")), "anti-knight"),
        (solo("3x3x", NINE), "diagonal"),
        (
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"),
            "diagonal",
        ),
        (
            format!("https://sudokupad.app/scf{zeros}*w"),
            "extra regions",
        ),
        (format!("Jigsaw Sudoku 12\n{NINE}"), "jigsaw"),
        ("https://sudokupad.app/bLqRt6P3hg".into(), "fetches nothing"),
        (
            "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection".into(),
            "saved game of Solo",
        ),
        (ipuz("")[..900].into(), "ipuz file on line 1 is damaged"),
        (
            packed(&fpuzzles("title"))[..200].into(),
            "f-puzzles link on line 1 is damaged",
        ),
        (coach_state(&" ".repeat(2 << 20)), "over the limit of 1 MB"),
        (packed(&" ".repeat(2 << 20)), "over the limit of 1 MB"),
        (
            super::samples::grid(NINE, "", ",").replacen('3', "#DIV/0!", 1),
            "cell 4 on line 1 holds a spreadsheet error",
        ),
    ]
}

#[test]
fn what_is_not_read_is_named() {
    for (text, words) in refusals() {
        let message = parse(&text, None).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_list_goes_on_after_a_damaged_code() {
    let results = read(format!("{}\n{SIX}", &packed(&fpuzzles("title"))[..200]));
    assert!(results.len() == 2 && results[1] == SIX, "{results:?}");
}

#[test]
fn typed_forms_are_read() {
    let grid = |empty, between| super::samples::grid(NINE, empty, between);
    let starred = |row: &String| format!("{}*{}*{}", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<_> = super::samples::rows(NINE, "0", "")
        .chunks(3)
        .map(|band| band.iter().map(starred).collect::<Vec<_>>().join("\n"))
        .collect();
    for text in [
        grid("-1", ", "),
        grid("?", ""),
        NINE.replace('.', " "),
        grid(".", " ").replace('3', "**3**"),
        NINE.replace("...", "…"),
        bands.join("\n***********\n"),
    ] {
        assert_eq!(read(&text), [NINE], "{text}");
    }
}

const WORDS: [&str; 24] = [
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

pub fn assert_is_answered(input: &[u8]) {
    for position in Puzzles::new(input, None).flat_map(|parsed| parsed.position) {
        let exported = export(&position, Form::SudokuPad).unwrap();
        assert_eq!(
            parse(&exported, None).map(Position::without_notes),
            Ok(position.without_notes())
        );
    }
    assert!(Puzzles::new(input, None).next().is_some());
}

#[test]
fn fuzz_formats() {
    let position = parse(&games()[4].0, None).unwrap();
    let exports = Form::ALL
        .iter()
        .map(|&form| export(&position, form).unwrap());
    let candidates = NINE
        .chars()
        .map(|cell| "123456789".replace(|digit| cell != '.' && digit != cell, "."));
    let samples = (games().into_iter().map(|game| game.0))
        .chain(
            refusals()
                .into_iter()
                .map(|refusal| refusal.0)
                .filter(|text| text.len() < 2000),
        )
        .chain(exports)
        .chain([solo("2x3", SIX), candidates.collect()]);
    fuzz::run(
        &samples.map(String::into_bytes).collect::<Vec<_>>(),
        &WORDS,
        assert_is_answered,
    );
}

/// A mutation of packed bytes seldom gets past the unpacking, so these are made before it.
#[test]
fn fuzz_payloads() {
    let state = json!({"gridSize": 6, "givenDigits": SIX.replace('.', "0"), "userCellCandidates": (["6"; 36].join("-"))});
    fuzz::run(
        &[fpuzzles("title").into(), state.to_string().into()],
        &WORDS,
        |input| {
            let json = String::from_utf8_lossy(input);
            assert_is_answered(format!("{}\n{}", packed(&json), coach_state(&json)).as_bytes());
        },
    );
}
