//! The errors of parsing. Their sentences are in `messages/text.rs`.

use strum::IntoStaticStr;

use super::variant::VariantKind;
use crate::board::Position;

pub(crate) type ParseResult = Result<Position, ParseError>;

/// Why a text could not be read as a puzzle. Lines count from 1.
///
/// An error never quotes the text, which may be private.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing in the text looks like a puzzle.
    NoPuzzle,
    /// This line is in a list of puzzles, but is not one.
    StrayLine(usize),
    /// A one-line puzzle has too few or too many cells.
    #[non_exhaustive]
    CellCount {
        /// The puzzle's line.
        line: usize,
        /// The number of cells on it.
        cells: usize,
    },
    /// A row of a grid is shorter or longer than the others.
    #[non_exhaustive]
    RowLength {
        /// The row's line.
        line: usize,
        /// The number of cells in this row.
        cells: usize,
        /// The number of cells in the other rows.
        size: usize,
    },
    /// A grid is not square.
    #[non_exhaustive]
    NotSquare {
        /// The grid's first line.
        line: usize,
        /// The number of rows.
        rows: usize,
        /// The number of columns.
        columns: usize,
    },
    /// The grid that starts on this line has extra empty rows or columns, and there is more than
    /// one way to remove them.
    Ambiguous(usize),
    /// A cell is neither a digit nor empty.
    #[non_exhaustive]
    NotADigit {
        /// The cell's line.
        line: usize,
        /// The cell's position on that line, counted from 1.
        cell: usize,
    },
    /// A cell holds a spreadsheet error, such as `#DIV/0!`.
    #[non_exhaustive]
    SpreadsheetError {
        /// The cell's line.
        line: usize,
        /// The cell's position on that line, counted from 1.
        cell: usize,
    },
    /// A digit is too large for the board.
    #[non_exhaustive]
    DigitTooLarge {
        /// The digit's line.
        line: usize,
        /// The digit.
        digit: u8,
        /// The number of rows on the board.
        size: usize,
    },
    /// The grid is square, but its size is not supported.
    #[non_exhaustive]
    Size {
        /// The grid's first line.
        line: usize,
        /// The number of rows.
        size: usize,
    },
    /// The puzzle is not a classic sudoku.
    #[non_exhaustive]
    Variant {
        /// The puzzle's first line.
        line: usize,
        /// The kind of puzzle that it is.
        variant: VariantKind,
    },
    /// A link, code or file does not follow the rules of its format.
    #[non_exhaustive]
    Damaged {
        /// Its first line, or 0 for a workbook.
        line: usize,
        /// Its format.
        format: InputFormat,
        /// What is wrong with it.
        damage: Damage,
    },
    /// A link, code or file is too large to be read safely.
    #[non_exhaustive]
    TooLarge {
        /// Its first line, or 0 for a workbook.
        line: usize,
        /// Its format.
        format: InputFormat,
        /// The limit that it exceeds.
        limit: SizeLimit,
    },
    /// A link, code or JSON object may be valid, but snapdoku cannot get a puzzle from it.
    #[non_exhaustive]
    Unsupported {
        /// Its first line.
        line: usize,
        /// Its format.
        format: InputFormat,
        /// What it holds instead of a puzzle that can be read.
        content: UnsupportedContent,
    },
    /// The whole input is a kind of file that snapdoku recognises but does not read.
    UnsupportedFile(FileKind),
    /// This line is longer than 1 MB.
    LineTooLong(usize),
    /// The input is not text.
    Binary,
    /// Reading from the input failed.
    Read(std::io::ErrorKind),
}

impl std::error::Error for ParseError {}

/// What an error is about. A string is the name of a program or site, such as `SudokuPad`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum InputFormat {
    /// A link to this site.
    Link(&'static str),
    /// A puzzle in this program's own encoding, outside a link.
    Code(&'static str),
    /// A JSON file in this format.
    File(&'static str),
    /// A game that this program saved.
    Game(&'static str),
    /// A link to a site that snapdoku does not know.
    OtherLink,
    /// A JSON object in no known format.
    Json,
    /// An XML document.
    Xml,
    /// An Excel or OpenDocument workbook.
    Workbook,
}

/// How a link, code or file breaks the rules of its format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Damage {
    /// A cell's value is not a digit of the board.
    InvalidCell,
    /// There are too few or too many cells.
    CellCount,
    /// The data cannot be decompressed.
    Compression,
    /// The JSON ends too early.
    Truncated,
    /// The JSON or XML is not well formed.
    Syntax,
    /// The grid is missing.
    MissingGrid,
    /// An ipuz file does not say what kind of puzzle it holds.
    MissingKind,
    /// Unexpected data follows the last cell.
    TrailingData,
    /// An eliminated candidate is not written as a digit, a row and a column.
    InvalidElimination,
    /// A move does not name a cell and a digit of its grid.
    InvalidMove,
    /// A move does not follow a grid.
    MoveWithoutGrid,
    /// The sheets of a workbook cannot be read.
    InvalidSheet,
}

/// A limit on the size of a link, code or file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum SizeLimit {
    /// The size after decompression, in megabytes.
    Megabytes(usize),
    /// The number of levels of nested JSON.
    Depth(usize),
    /// The number of visible sheets in a workbook.
    Sheets(usize),
}

/// What a link, code or JSON object holds instead of a puzzle that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum UnsupportedContent {
    /// The ID of a puzzle on a server. snapdoku never uses the network.
    ServerId,
    /// A drawing of the puzzle, which does not state its rules.
    Drawing,
    /// The seed of a puzzle generator.
    Seed,
    /// Data in an unknown version of the format.
    UnknownVersion,
    /// Data in an unknown layout, which may include extra rules.
    UnknownLayout,
}

/// A kind of file that snapdoku recognises but does not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum FileKind {
    /// A PDF document.
    Pdf,
    /// An RTF document.
    RichText,
    /// HTML, or XML other than OpenSudoku's.
    Markup,
    /// An older Office document, or a password-protected workbook.
    Office,
    /// An archive, or a zipped document that is not a workbook.
    Archive,
    /// A workbook or similar document, in a build without the feature `cli`.
    Workbook,
    /// A game saved by Simon Tatham's Solo.
    SoloGame,
    /// A game saved by HoDoKu as `.hsol`.
    HodokuGame,
    /// Text in UTF-32.
    Utf32,
}
