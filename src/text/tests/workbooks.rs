//! Excel and OpenDocument workbooks.

use std::io::{Cursor, Write};

use super::formats::{assert_survives_export, digit_rows, digits};
use super::{PUZZLE_9X9, read};
use crate::fuzz;

/// Small files are stored uncompressed, so that the fuzzer can mutate their contents.
fn zip_archive(files: &[(&str, &[u8])]) -> Vec<u8> {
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
    zip_archive(&[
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

/// A sheet with a title in A1, and the puzzle starting at B3.
fn xlsx_sheet() -> Vec<u8> {
    let cell = |(index, digit): (usize, u32)| {
        (digit > 0).then(|| {
            format!(
                "<row><c r='{}{}'><v>{digit}</v></c></row>",
                char::from(b'B' + index as u8 % 9),
                3 + index / 9
            )
        })
    };
    let cells: String = digits(PUZZLE_9X9)
        .into_iter()
        .enumerate()
        .filter_map(cell)
        .collect();
    format!("<worksheet><sheetData><row><c r='A1' t='inlineStr'><is><t>Monday</t></is></c></row>{cells}</sheetData></worksheet>").into()
}

fn ods(content: &[u8]) -> Vec<u8> {
    zip_archive(&[
        (
            "mimetype",
            b"application/vnd.oasis.opendocument.spreadsheet",
        ),
        ("META-INF/manifest.xml", b"<manifest:manifest/>"),
        ("content.xml", content),
    ])
}

/// A sheet in which each row of the puzzle is repeated `repeats` times.
fn ods_sheet(repeats: u32) -> Vec<u8> {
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
        digit_rows(PUZZLE_9X9).iter().map(row).collect::<String>()
    )
    .into()
}

#[test]
fn a_sheet_is_read_like_its_pasted_cells() {
    for file in [xlsx(&xlsx_sheet()), ods(&ods_sheet(1))] {
        assert_eq!(read(file), [PUZZLE_9X9]);
    }
}

#[test]
fn a_workbook_that_expands_beyond_the_limit_is_refused() {
    for file in [xlsx(&vec![b' '; 17 << 20]), ods(&ods_sheet(1_000_000))] {
        assert!(read(file)[0].starts_with("TooLarge"));
    }
}

#[test]
fn fuzz_workbooks() {
    let dictionary = [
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
    fuzz::run(&[xlsx_sheet()], &dictionary, |sheet| {
        assert_survives_export(&xlsx(sheet))
    });
    fuzz::run(&[ods_sheet(1)], &dictionary, |sheet| {
        assert_survives_export(&ods(sheet))
    });
    fuzz::run(
        &[xlsx(&xlsx_sheet()), ods(&ods_sheet(1))],
        &dictionary,
        assert_survives_export,
    );
}
