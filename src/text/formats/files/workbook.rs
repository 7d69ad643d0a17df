//! Excel and OpenDocument workbooks, as the lines that copying their cells would give.

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetVisible, Xls, XlsError, XlsOptions, Xlsb, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::unsupported;
use crate::text::decode::read_error;
use crate::text::error::ParseError;
use crate::text::support::cells::{BAD_PACKING, Reading, Refusal};
use crate::text::support::sheet::Sheet;

/// The largest workbook, packed or unpacked, in bytes. One with a puzzle has about 20,000.
const MAX_BYTES: usize = 16 << 20;
/// What calamine holds for a cell, be it empty, in bytes.
const CELL_BYTES: usize = 32;
const MAX_SHEETS: usize = 100;

const TOO_LARGE: Refusal = Refusal::TooLarge("16 MB unpacked, or 100 sheets");
const BAD_SHEET: Refusal = Refusal::Damaged("its sheets cannot be read");

type File<'a> = Cursor<&'a [u8]>;

/// The numbered lines of each visible sheet.
pub(crate) fn sheets(stream: impl Read) -> Result<Vec<Vec<(usize, String)>>, ParseError> {
    let mut bytes = Vec::new();
    let read = stream.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
    let sheets = match read.map_err(read_error)? {
        length if length > MAX_BYTES => Err(TOO_LARGE),
        _ if bytes.starts_with(b"PK") => zipped(Cursor::new(&bytes))
            .transpose()
            .ok_or(unsupported::ARCHIVE)?,
        _ => binary(Cursor::new(&bytes))
            .transpose()
            .ok_or(unsupported::OFFICE)?,
    };
    let sheets = sheets.map_err(|refusal| refusal.of("workbook", 0))?;
    Ok(sheets.iter().map(Sheet::lines).collect())
}

/// Nothing, for an archive that is no workbook.
fn zipped(file: File) -> Reading<Option<Vec<Sheet>>> {
    let mut archive = ZipArchive::new(file.clone()).map_err(|_| BAD_PACKING)?;
    let has = |name| archive.index_for_name(name).is_some();
    let (is_xlsx, is_xlsb) = (has("xl/workbook.xml"), has("xl/workbook.bin"));
    let is_ods = archive.by_name("mimetype").is_ok_and(|kind| {
        io::read_to_string(kind.take(100)).is_ok_and(|kind| kind.contains("spreadsheet"))
    });
    if !(is_xlsx || is_xlsb || is_ods) {
        return Ok(None);
    }
    // The sizes that an archive states may be false.
    let mut room = Room::default();
    for nth in 0..archive.len() {
        let part = archive.by_index(nth).map_err(|_| BAD_PACKING)?;
        let unpacked = io::copy(&mut part.take(room.0 as u64 + 1), &mut io::sink());
        room.take(unpacked.map_err(|_| BAD_PACKING)? as usize)?;
    }
    // Excel's cells are taken one by one, since a range has room for all the empty ones between.
    macro_rules! cell_by_cell {
        ($book:expr) => {
            each_sheet($book.map_err(|_| BAD_SHEET)?, |book, name, keep| {
                let mut cells = book.worksheet_cells_reader(name).map_err(|_| BAD_SHEET)?;
                while let Some(cell) = cells.next_cell().map_err(|_| BAD_SHEET)? {
                    if *cell.get_value() != DataRef::Empty {
                        keep(cell.get_position(), &cell.get_value().clone().into())?;
                    }
                }
                Ok(())
            })
        };
    }
    let sheets = if is_xlsx {
        cell_by_cell!(Xlsx::new(file))
    } else if is_xlsb {
        cell_by_cell!(Xlsb::new(file))
    } else {
        measure_repeats(archive.by_name("content.xml").map_err(|_| BAD_SHEET)?)?;
        each_sheet(Ods::new(file).map_err(|_| BAD_SHEET)?, whole_range)
    };
    sheets.map(Some)
}

/// Excel's format before 2007. Nothing, for another document in the same wrapping.
fn binary(file: File) -> Reading<Option<Vec<Sheet>>> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_BYTES / CELL_BYTES;
    match Xls::new_with_options(file, options) {
        Ok(book) => each_sheet(book, whole_range).map(Some),
        Err(XlsError::Password | XlsError::Cfb(_)) => Ok(None),
        Err(XlsError::CellLimitExceeded { .. }) => Err(TOO_LARGE),
        Err(_) => Err(BAD_SHEET),
    }
}

/// Takes a cell's row and column, and its value.
type Keep<'a> = dyn FnMut((u32, u32), &Data) -> Reading<()> + 'a;

fn each_sheet<'a, Book: Reader<File<'a>>>(
    mut book: Book,
    read: impl Fn(&mut Book, &str, &mut Keep) -> Reading<()>,
) -> Reading<Vec<Sheet>> {
    let mut listed = book.sheets_metadata().to_vec();
    listed.retain(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == calamine::SheetType::WorkSheet
    });
    if listed.len() > MAX_SHEETS {
        return Err(TOO_LARGE);
    }
    let mut room = Room::default();
    let read_one = |listed: &calamine::Sheet| {
        let mut sheet = Sheet::default();
        read(&mut book, &listed.name, &mut |(row, column), value| {
            let text = match value {
                Data::DateTime(_) => "date".to_owned(),
                value => value.to_string(),
            };
            room.take(CELL_BYTES + text.len())?;
            sheet.set(row as usize, column as usize, &text);
            Ok(())
        })?;
        Ok(sheet)
    };
    listed.iter().map(read_one).collect()
}

fn whole_range<'a>(book: &mut impl Reader<File<'a>>, name: &str, keep: &mut Keep) -> Reading<()> {
    let range = book.worksheet_range(name).map_err(|_| BAD_SHEET)?;
    let (top, left) = range.start().unwrap_or_default();
    (range.used_cells())
        .try_for_each(|(row, column, value)| keep((top + row as u32, left + column as u32), value))
}

/// OpenDocument says that a row, a cell or a space repeats, and calamine makes every copy.
fn measure_repeats(content: impl Read) -> Reading<()> {
    let times = |tag: &BytesStart, name: &str| {
        let attribute = tag.try_get_attribute(name).ok().flatten();
        let stated = attribute.and_then(|times| str::from_utf8(&times.value).ok()?.parse().ok());
        stated.unwrap_or(1_usize).clamp(1, MAX_BYTES)
    };
    let mut reader = quick_xml::Reader::from_reader(BufReader::new(content));
    let (mut room, mut buffer) = (Room::default(), Vec::new());
    // How far the table reaches, how much of that is written, and how often this cell repeats.
    let (mut reach, mut written, mut repeats) = ([0_usize; 2], [0_usize; 2], [1_usize; 2]);
    loop {
        buffer.clear();
        let event = reader.read_event_into(&mut buffer).map_err(|_| BAD_SHEET)?;
        let mut bytes = 0;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                b"table:table" => (reach, written) = ([0; 2], [0; 2]),
                b"table:table-row" => {
                    repeats = [times(tag, "table:number-rows-repeated"), 1];
                    reach = [reach[0] + repeats[0], 0];
                }
                b"table:table-cell" | b"table:covered-table-cell" => {
                    repeats[1] = times(tag, "table:number-columns-repeated");
                    reach[1] += repeats[1];
                    if [&b"value"[..], b"formula"]
                        .iter()
                        .any(|word| memchr::memmem::find(tag, word).is_some())
                    {
                        let before = written[0] * written[1];
                        written = [reach[0], reach[1].max(written[1])];
                        room.take(
                            (written[0].saturating_mul(written[1]) - before)
                                .saturating_mul(CELL_BYTES),
                        )?;
                        bytes = tag.len();
                    }
                }
                b"text:s" => bytes = times(tag, "text:c"),
                b"text:p" => bytes = 1,
                _ => {}
            },
            Event::Text(text) => bytes = text.len(),
            Event::CData(text) => bytes = text.len(),
            Event::GeneralRef(_) => bytes = 1,
            Event::End(tag) if tag.name().as_ref().ends_with(b"table-cell") => repeats[1] = 0,
            Event::Eof => return Ok(()),
            _ => {}
        }
        room.take(bytes.saturating_mul(repeats[0]).saturating_mul(repeats[1]))?;
        if matches!(&event, Event::Empty(tag) if tag.name().as_ref().ends_with(b"table-cell")) {
            repeats[1] = 0;
        }
    }
}

/// How many more bytes may be taken.
struct Room(usize);

impl Default for Room {
    fn default() -> Self {
        Self(MAX_BYTES)
    }
}

impl Room {
    fn take(&mut self, bytes: usize) -> Reading<()> {
        self.0 = self.0.checked_sub(bytes).ok_or(TOO_LARGE)?;
        Ok(())
    }
}
