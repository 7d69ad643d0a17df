//! Excel and OpenDocument workbooks.

use std::io::{Cursor, Write};

use super::formats::{assert_is_answered, numbers, rows};
use super::{NINE, read};
use crate::fuzz;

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
