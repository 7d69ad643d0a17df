//! Excel and OpenDocument workbooks.
//!
//! calamine parses them. A small file can expand to gigabytes, so most of this module measures a
//! workbook against a [`ByteBudget`] before calamine loads it.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{
    Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsb, Xlsx,
};
use memchr::memmem;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::unsupported::may_be_workbook;
use crate::text::decode::{ByteSource, read_error};
use crate::text::error::{Damage, FileKind, InputFormat, ParseError, SizeLimit};
use crate::text::formats::definition::{FileContent, FileReader, TextFormat};
use crate::text::support::error::{BAD_COMPRESSION, FormatError, FormatResult};
use crate::text::support::sheet::SparseSheet;

pub(crate) const FORMAT: TextFormat = TextFormat {
    file: Some(FileReader {
        matches: |source| may_be_workbook(source.start()),
        read: |source, _| read_file(source),
    }),
    ..TextFormat::named("Excel")
};

/// The largest workbook, compressed or not, in bytes. A typical one with a puzzle takes about 20
/// kB.
const MAX_BYTES: usize = 16 << 20;
/// The memory that calamine uses for a cell, even an empty one, in bytes.
const BYTES_PER_CELL: usize = 32;
/// The most visible worksheets that a workbook may have.
const MAX_SHEETS: usize = 100;
/// How much of OpenDocument's `mimetype` entry is read, in bytes.
const MAX_MIME_TYPE_BYTES: u64 = 100;

const TOO_LARGE: FormatError = FormatError::over_bytes(MAX_BYTES);
const INVALID_SHEET: FormatError = FormatError::Damaged(Damage::InvalidSheet);

type MemoryFile<'a> = Cursor<&'a [u8]>;
/// Receives a cell's row and column, and its value.
type CellVisitor<'a> = dyn FnMut((u32, u32), &Data) -> FormatResult<()> + 'a;

fn read_file(source: ByteSource) -> Result<FileContent, ParseError> {
    let with_context = |error: FormatError| error.with_context(InputFormat::Workbook, 0);
    let mut bytes = Vec::new();
    source
        .into_bytes()
        .take(MAX_BYTES as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(read_error)?;
    if bytes.len() > MAX_BYTES {
        return Err(with_context(TOO_LARGE));
    }
    let (sheets, kind_if_not_workbook) = if bytes.starts_with(b"PK") {
        (read_zipped(Cursor::new(&bytes)), FileKind::Archive)
    } else {
        (read_xls(Cursor::new(&bytes)), FileKind::Office)
    };
    let sheets = sheets
        .map_err(with_context)?
        .ok_or(ParseError::UnsupportedFile(kind_if_not_workbook))?;
    Ok(FileContent::Sheets(
        sheets.iter().map(SparseSheet::to_lines).collect(),
    ))
}

/// Reads `.xlsx`, `.xlsb` or `.ods`. Returns `None` for any other ZIP archive.
fn read_zipped(file: MemoryFile) -> FormatResult<Option<Vec<SparseSheet>>> {
    let mut archive = ZipArchive::new(file.clone()).map_err(|_| BAD_COMPRESSION)?;
    let is_xlsx = archive.index_for_name("xl/workbook.xml").is_some();
    let is_xlsb = archive.index_for_name("xl/workbook.bin").is_some();
    let is_ods = archive.by_name("mimetype").is_ok_and(|entry| {
        io::read_to_string(entry.take(MAX_MIME_TYPE_BYTES))
            .is_ok_and(|mime_type| mime_type.contains("spreadsheet"))
    });
    if !(is_xlsx || is_xlsb || is_ods) {
        return Ok(None);
    }
    check_uncompressed_size(&mut archive)?;

    // Excel's cells are streamed, because a calamine range allocates all the empty cells between
    // them. This is a macro because the two cell readers share no trait.
    macro_rules! stream_cells {
        ($book:expr) => {
            read_sheets($book.map_err(|_| INVALID_SHEET)?, |book, name, visit| {
                let mut cells = book
                    .worksheet_cells_reader(name)
                    .map_err(|_| INVALID_SHEET)?;
                while let Some(cell) = cells.next_cell().map_err(|_| INVALID_SHEET)? {
                    if *cell.get_value() != DataRef::Empty {
                        visit(cell.get_position(), &cell.get_value().clone().into())?;
                    }
                }
                Ok(())
            })
        };
    }
    let sheets = if is_xlsx {
        stream_cells!(Xlsx::new(file))
    } else if is_xlsb {
        stream_cells!(Xlsb::new(file))
    } else {
        check_ods_expanded_size(archive.by_name("content.xml").map_err(|_| INVALID_SHEET)?)?;
        read_sheets(Ods::new(file).map_err(|_| INVALID_SHEET)?, visit_range)
    };
    sheets.map(Some)
}

/// Reads `.xls`. Returns `None` for another Office document, or if there is a password.
fn read_xls(file: MemoryFile) -> FormatResult<Option<Vec<SparseSheet>>> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_BYTES / BYTES_PER_CELL;
    match Xls::new_with_options(file, options) {
        Ok(book) => read_sheets(book, visit_range).map(Some),
        Err(XlsError::Password | XlsError::Cfb(_)) => Ok(None),
        Err(XlsError::CellLimitExceeded { .. }) => Err(TOO_LARGE),
        Err(_) => Err(INVALID_SHEET),
    }
}

/// Reads each visible worksheet. `visit_cells` passes the cells of the named sheet to a visitor.
fn read_sheets<'a, Book: Reader<MemoryFile<'a>>>(
    mut book: Book,
    visit_cells: impl Fn(&mut Book, &str, &mut CellVisitor) -> FormatResult<()>,
) -> FormatResult<Vec<SparseSheet>> {
    let mut worksheets = book.sheets_metadata().to_vec();
    worksheets.retain(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    if worksheets.len() > MAX_SHEETS {
        return Err(FormatError::TooLarge(SizeLimit::Sheets(MAX_SHEETS)));
    }
    let mut budget = ByteBudget(MAX_BYTES);
    let mut sheets = Vec::new();
    for worksheet in worksheets {
        let mut sheet = SparseSheet::default();
        visit_cells(&mut book, &worksheet.name, &mut |(row, column), value| {
            let text = match value {
                // A date would print as a serial number, which could be mistaken for cells.
                Data::DateTime(_) => "date".to_owned(),
                value => value.to_string(),
            };
            budget.spend(BYTES_PER_CELL + text.len())?;
            sheet.set(row as usize, column as usize, &text);
            Ok(())
        })?;
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// Passes the non-empty cells of the sheet `name` to `visit`, for a format that cannot be streamed.
fn visit_range<'a>(
    book: &mut impl Reader<MemoryFile<'a>>,
    name: &str,
    visit: &mut CellVisitor,
) -> FormatResult<()> {
    let range = book.worksheet_range(name).map_err(|_| INVALID_SHEET)?;
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .try_for_each(|(row, column, value)| visit((top + row as u32, left + column as u32), value))
}

/// Decompresses every entry, because the sizes that an archive declares may be false.
fn check_uncompressed_size(archive: &mut ZipArchive<MemoryFile>) -> FormatResult<()> {
    let mut budget = ByteBudget(MAX_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| BAD_COMPRESSION)?;
        let size = io::copy(&mut entry.take(budget.0 as u64 + 1), &mut io::sink());
        budget.spend(size.map_err(|_| BAD_COMPRESSION)? as usize)?;
    }
    Ok(())
}

/// Measures OpenDocument's `content.xml` as calamine will expand it. The format can say that a
/// row, a cell or a space repeats any number of times, and calamine makes every copy.
fn check_ods_expanded_size(content: impl Read) -> FormatResult<()> {
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let mut buffer = Vec::new();
    let mut budget = ByteBudget(MAX_BYTES);
    // The position in the table, and the size of the rectangle that holds its values so far.
    let (mut row, mut column) = (0_usize, 0_usize);
    let (mut height, mut width) = (0_usize, 0_usize);
    let (mut row_repeats, mut cell_repeats) = (1_usize, 1_usize);
    loop {
        buffer.clear();
        let event = reader
            .read_event_into(&mut buffer)
            .map_err(|_| INVALID_SHEET)?;
        let mut bytes = 0;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                b"table:table" => (row, column, height, width) = (0, 0, 0, 0),
                b"table:table-row" => {
                    row_repeats = repeat_count(tag, "table:number-rows-repeated");
                    cell_repeats = 1;
                    (row, column) = (row + row_repeats, 0);
                }
                b"table:table-cell" | b"table:covered-table-cell" => {
                    cell_repeats = repeat_count(tag, "table:number-columns-repeated");
                    column += cell_repeats;
                    if memmem::find(tag, b"value").is_some()
                        || memmem::find(tag, b"formula").is_some()
                    {
                        let old_area = height * width;
                        (height, width) = (row, width.max(column));
                        let new_cells = height.saturating_mul(width) - old_area;
                        budget.spend(new_cells.saturating_mul(BYTES_PER_CELL))?;
                        bytes = tag.len();
                    }
                }
                b"text:s" => bytes = repeat_count(tag, "text:c"),
                b"text:p" => bytes = 1,
                _ => {}
            },
            Event::Text(text) => bytes = text.len(),
            Event::CData(text) => bytes = text.len(),
            Event::GeneralRef(_) => bytes = 1,
            Event::Eof => return Ok(()),
            _ => {}
        }
        budget.spend(
            bytes
                .saturating_mul(row_repeats)
                .saturating_mul(cell_repeats),
        )?;
        // calamine does not store the text between cells, so it costs nothing.
        if closes_cell(&event) {
            cell_repeats = 0;
        }
    }
}

/// The number of repeats that `attribute` asks for, or 1 if `tag` lacks it.
fn repeat_count(tag: &BytesStart, attribute: &str) -> usize {
    let attribute = tag.try_get_attribute(attribute).ok().flatten();
    attribute
        .and_then(|attribute| str::from_utf8(&attribute.value).ok()?.parse().ok())
        .unwrap_or(1_usize)
        .clamp(1, MAX_BYTES)
}

fn closes_cell(event: &Event) -> bool {
    let name = match event {
        Event::End(tag) => tag.name(),
        Event::Empty(tag) => tag.name(),
        _ => return false,
    };
    name.as_ref().ends_with(b"table-cell")
}

/// The number of bytes that may still be used.
struct ByteBudget(usize);

impl ByteBudget {
    fn spend(&mut self, bytes: usize) -> FormatResult<()> {
        self.0 = self.0.checked_sub(bytes).ok_or(TOO_LARGE)?;
        Ok(())
    }
}
