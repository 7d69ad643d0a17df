//! Recognises files that snapdoku does not read, so that the error can say what to do instead.

use crate::text::error::FileKind;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The signature of the compound files that Office wrote before 2007.
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// The byte offset at which a ZIP archive has the name of its first file.
const ZIP_NAME_OFFSET: usize = 30;

const SIGNATURES: [(&[u8], FileKind); 6] = [
    (b"%PDF-", FileKind::Pdf),
    (b"{\\rtf", FileKind::RichText),
    (b"SAVEFILE:", FileKind::SoloGame),
    // gzip
    (b"\x1f\x8b", FileKind::Archive),
    (b"\xff\xfe\0\0", FileKind::Utf32),
    (b"\0\0\xfe\xff", FileKind::Utf32),
];

/// The kind of the file that begins with `start`, if this build cannot read it.
pub(crate) fn detect(start: &[u8]) -> Option<FileKind> {
    let start = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start);
    let first_name = start.get(ZIP_NAME_OFFSET..).unwrap_or_default();
    if start.starts_with(ZIP_SIGNATURE) && first_name.starts_with(b"SudokuData") {
        return Some(FileKind::HodokuGame);
    }
    if !cfg!(feature = "cli") && may_be_workbook(start) {
        return Some(FileKind::Workbook);
    }
    SIGNATURES
        .into_iter()
        .find_map(|(signature, kind)| start.starts_with(signature).then_some(kind))
}

/// Whether `start` begins one of the containers that workbooks, and other documents, are saved in.
pub(super) fn may_be_workbook(start: &[u8]) -> bool {
    start.starts_with(ZIP_SIGNATURE) || start.starts_with(COMPOUND_FILE_SIGNATURE)
}
