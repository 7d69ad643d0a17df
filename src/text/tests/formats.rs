//! The named formats, on samples that are written here from their rules.

use data_encoding::BASE32_DNSSEC;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

use super::{NINE, SIX, read};
use crate::board::{Board, Cell, DigitSet, Notes, Position, Shape};
use crate::fuzz;
use crate::solve::solve;
use crate::text::{Form, Puzzles, export, parse};

/// [`NINE`] with the player's 5 in r1c1.
fn played() -> String {
    format!("+5{}", &NINE[1..])
}

fn numbers(puzzle: &str) -> Vec<u32> {
    puzzle
        .chars()
        .map(|cell| cell.to_digit(10).unwrap_or(0))
        .collect()
}

fn rows(puzzle: &str) -> Vec<Vec<u32>> {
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
            format!("{}\n\n\nI005\n", super::forms::grid(NINE, ".", "")),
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
            super::forms::grid(NINE, "", ",").replacen('3', "#DIV/0!", 1),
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
    let grid = |empty, between| super::forms::grid(NINE, empty, between);
    let starred = |row: &String| format!("{}*{}*{}", &row[..3], &row[3..6], &row[6..]);
    let bands: Vec<_> = super::forms::rows(NINE, "0", "")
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

/// A proper puzzle in mid-game, with no notes, jottings, or complete ones that have eliminations.
fn any_position() -> impl Strategy<Value = Position> {
    let puzzles = [
        (Shape::BOX_3X3, NINE),
        (Shape::BOX_3X2, SIX),
        (Shape::BOX_2X3, SIX),
        (Shape::BOX_2X2, super::FOUR),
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

fn assert_is_answered(input: &[u8]) {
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

#[cfg(feature = "cli")]
mod workbooks {
    use std::io::{Cursor, Write};

    use super::*;

    fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, content) in files {
            let options = zip::write::SimpleFileOptions::default();
            let stored = options.compression_method(zip::CompressionMethod::Stored);
            archive
                .start_file(
                    *name,
                    if content.len() > 1 << 20 {
                        options
                    } else {
                        stored
                    },
                )
                .unwrap();
            archive.write_all(content).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    fn xlsx(sheet: &[u8]) -> Vec<u8> {
        let relation = |kind: &str, target: &str| {
            format!(
                "<Relationships><Relationship Id='a' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}' Target='{target}'/></Relationships>"
            )
        };
        zipped(&[
            (
                "_rels/.rels",
                relation("officeDocument", "xl/workbook.xml").as_bytes(),
            ),
            (
                "xl/workbook.xml",
                b"<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>",
            ),
            (
                "xl/_rels/workbook.xml.rels",
                relation("worksheet", "worksheets/a.xml").as_bytes(),
            ),
            ("xl/worksheets/a.xml", sheet),
        ])
    }

    /// From B3 on, under a title.
    fn excel_sheet() -> Vec<u8> {
        let cell = |(nth, digit): (usize, u32)| {
            (digit > 0).then(|| {
                format!(
                    "<row><c r='{}{}'><v>{digit}</v></c></row>",
                    char::from(b'B' + nth as u8 % 9),
                    3 + nth / 9
                )
            })
        };
        let cells: String = numbers(NINE)
            .into_iter()
            .enumerate()
            .filter_map(cell)
            .collect();
        format!("<worksheet><sheetData><row><c r='A1' t='inlineStr'><is><t>Monday</t></is></c></row>{cells}</sheetData></worksheet>").into()
    }

    fn ods(content: &[u8]) -> Vec<u8> {
        zipped(&[
            (
                "mimetype",
                b"application/vnd.oasis.opendocument.spreadsheet",
            ),
            ("META-INF/manifest.xml", b"<manifest:manifest/>"),
            ("content.xml", content),
        ])
    }

    fn open_sheet(repeats: u32) -> Vec<u8> {
        let cell = |&digit: &u32| match digit {
            0 => "<table:table-cell/>".to_owned(),
            _ => format!("<table:table-cell office:value-type='float' office:value='{digit}'/>"),
        };
        let row = |row: &Vec<u32>| {
            format!(
                "<table:table-row table:number-rows-repeated='{repeats}'>{}</table:table-row>",
                row.iter().map(cell).collect::<String>()
            )
        };
        format!(
            "<table:table table:name='A'>{}</table:table>",
            rows(NINE).iter().map(row).collect::<String>()
        )
        .into()
    }

    #[test]
    fn a_sheet_is_read_as_its_pasted_cells_are() {
        for file in [xlsx(&excel_sheet()), ods(&open_sheet(1))] {
            assert_eq!(read(file), [NINE]);
        }
    }

    #[test]
    fn one_that_unpacks_to_too_much_is_refused() {
        for file in [xlsx(&vec![b' '; 17 << 20]), ods(&open_sheet(1_000_000))] {
            assert!(read(file)[0].starts_with("TooLarge"));
        }
    }

    #[test]
    fn fuzz_workbooks() {
        let words = [
            "<row>",
            "</c>",
            "XFD",
            "1048576",
            "99999999999",
            "'",
            "0",
            "-1",
            "<table:table>",
            "<text:s text:c='99999999'/>",
        ];
        fuzz::run(&[excel_sheet()], &words, |sheet| {
            assert_is_answered(&xlsx(sheet))
        });
        fuzz::run(&[open_sheet(1)], &words, |sheet| {
            assert_is_answered(&ods(sheet))
        });
        fuzz::run(
            &[xlsx(&excel_sheet()), ods(&open_sheet(1))],
            &words,
            assert_is_answered,
        );
    }
}
