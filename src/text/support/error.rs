//! The error that a format's reader returns. The parser adds the format's name and the line.

use crate::board::Position;
use crate::text::error::{Damage, InputFormat, ParseError, SizeLimit, UnsupportedContent};
use crate::text::variant::VariantKind;

/// The largest decompressed payload or JSON object, in bytes. A puzzle with all its notes needs
/// about 5,000.
pub(crate) const MAX_PAYLOAD_BYTES: usize = 1 << 20;

// The errors that most formats can return.
pub(crate) const PAYLOAD_TOO_LARGE: FormatError = FormatError::over_bytes(MAX_PAYLOAD_BYTES);
pub(crate) const INVALID_CELL: FormatError = FormatError::Damaged(Damage::InvalidCell);
pub(crate) const WRONG_CELL_COUNT: FormatError = FormatError::Damaged(Damage::CellCount);
pub(crate) const BAD_COMPRESSION: FormatError = FormatError::Damaged(Damage::Compression);
pub(crate) const STORED_ON_SERVER: FormatError =
    FormatError::Unsupported(UnsupportedContent::ServerId);

pub(crate) type FormatResult<T = Position> = Result<T, FormatError>;

/// A [`ParseError`] without its format and line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FormatError {
    Variant(VariantKind),
    Size(usize),
    Damaged(Damage),
    Unsupported(UnsupportedContent),
    TooLarge(SizeLimit),
}

impl FormatError {
    /// The error for exceeding `limit`, which must be a whole number of megabytes.
    pub const fn over_bytes(limit: usize) -> Self {
        Self::TooLarge(SizeLimit::Megabytes(limit >> 20))
    }

    pub fn with_context(self, format: InputFormat, line: usize) -> ParseError {
        match self {
            Self::Variant(variant) => ParseError::Variant { line, variant },
            Self::Size(size) => ParseError::Size { line, size },
            Self::Damaged(damage) => ParseError::Damaged {
                line,
                format,
                damage,
            },
            Self::Unsupported(content) => ParseError::Unsupported {
                line,
                format,
                content,
            },
            Self::TooLarge(limit) => ParseError::TooLarge {
                line,
                format,
                limit,
            },
        }
    }
}
