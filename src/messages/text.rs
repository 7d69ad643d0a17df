//! Sentences for the errors of reading and exporting text.

use std::fmt;

use super::catalogue::tr;
use super::lists::or_list;
use crate::text::{ExportError, Form, InputFormat, ParseError, SizeLimit};

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::NoPuzzle => tr!("text-no-puzzle"),
            Self::StrayLine(line) => tr!("text-stray-line", line),
            Self::CellCount { line, cells } => tr!("text-cell-count", line, cells),
            Self::RowLength { line, cells, size } => tr!("text-row-length", line, cells, size),
            Self::NotSquare {
                line,
                rows,
                columns,
            } => tr!("text-not-square", line, rows, columns),
            Self::Ambiguous(line) => tr!("text-ambiguous", line),
            Self::NotADigit { line, cell } => tr!("text-not-a-digit", line, cell),
            Self::SpreadsheetError { line, cell } => tr!("text-spreadsheet-error", line, cell),
            Self::DigitTooLarge { line, digit, size } => {
                tr!("text-digit-too-large", line, digit, size)
            }
            Self::Size { line, size } => tr!("text-unsupported-size", line, size),
            Self::Variant { line, variant } => tr!("text-variant", line, variant = key(variant)),
            Self::Damaged {
                line,
                format,
                damage,
            } => {
                let (kind, name) = (key(format), program_name(format));
                tr!("text-damaged", line, kind, name, damage = key(damage))
            }
            Self::TooLarge {
                line,
                format,
                limit,
            } => {
                let (kind, name) = (key(format), program_name(format));
                let (SizeLimit::Megabytes(max) | SizeLimit::Depth(max) | SizeLimit::Sheets(max)) =
                    limit;
                tr!("text-too-large", line, kind, name, limit = key(limit), max)
            }
            Self::Unsupported {
                line,
                format: InputFormat::OtherLink,
                ..
            } => {
                tr!("text-unknown-link", line)
            }
            Self::Unsupported {
                line,
                format,
                content,
            } => {
                let (kind, name) = (key(format), program_name(format));
                tr!("text-unsupported", line, kind, name, content = key(content))
            }
            Self::UnsupportedFile(kind) => tr!("text-unsupported-file", kind = key(kind)),
            Self::LineTooLong(line) => tr!("text-line-too-long", line),
            Self::Binary => tr!("text-binary"),
            Self::Read(cause) => tr!("text-read-failed", cause = cause.to_string()),
        })
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = self.form.name();
        let others = or_list(
            Form::ALL
                .iter()
                .filter(|other| other.check(self.shape).is_ok()),
        );
        f.write_str(&if self.form == Form::Ipuz {
            tr!("text-export-tall-boxes", form, others)
        } else {
            tr!("text-export-9x9-only", form, others)
        })
    }
}

/// The name of an enum's variant, on which a message selects.
fn key(variant: impl Into<&'static str>) -> &'static str {
    variant.into()
}

/// The name of the program or site that `format` belongs to. It is empty if there is none, and the
/// messages for such formats do not use it.
fn program_name(format: InputFormat) -> &'static str {
    match format {
        InputFormat::Link(name)
        | InputFormat::Code(name)
        | InputFormat::File(name)
        | InputFormat::Game(name) => name,
        InputFormat::OtherLink | InputFormat::Json | InputFormat::Xml | InputFormat::Workbook => "",
    }
}
