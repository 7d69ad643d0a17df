//! What can be wrong with a text.

/// Why a text could not be read as a puzzle. Lines count from 1.
///
/// It never quotes the text, which may be private.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseError {
    /// Nothing in the text looks like a puzzle.
    #[error("there is no sudoku in this text; write one by rows, with . or 0 for an empty cell")]
    NoPuzzle,
    /// This line of a list of puzzles is not one.
    #[error("line {0} is not a puzzle; start it with # if it is a comment")]
    StrayLine(usize),
    /// A puzzle on one line has too few or too many cells.
    #[error(
        "line {line} has {cells} cell{}, but a puzzle has 81, 36 or 16; write . for each empty one", if *cells == 1 { "" } else { "s" }
    )]
    #[non_exhaustive]
    CellCount {
        /// The line.
        line: usize,
        /// How many it has.
        cells: usize,
    },
    /// A row of a grid is shorter or longer than the others.
    #[error("line {line} has {cells} cells, but the grid's rows have {size}; check that row")]
    #[non_exhaustive]
    RowLength {
        /// The row's line.
        line: usize,
        /// How many cells it has.
        cells: usize,
        /// How many it should have.
        size: usize,
    },
    /// A grid is not square.
    #[error(
        "the grid from line {line} has {rows} rows of {columns} cells, but a puzzle is 9×9, 6×6 or \
         4×4; check for a missing or extra one"
    )]
    #[non_exhaustive]
    NotSquare {
        /// Where the grid starts.
        line: usize,
        /// How many rows it has.
        rows: usize,
        /// How many columns it has.
        columns: usize,
    },
    /// The grid from this line has spare empty rows or columns, and could lie in several places.
    #[error(
        "the grid from line {0} has spare empty rows or columns, and it is not clear which belong \
         to the puzzle; remove the others, or write 0 in the puzzle's empty cells"
    )]
    Ambiguous(usize),
    /// A cell holds something else than a digit.
    #[error(
        "cell {cell} on line {line} is neither a digit nor empty; write . or 0 for an empty cell"
    )]
    #[non_exhaustive]
    NotADigit {
        /// The line.
        line: usize,
        /// Which of its cells, from 1.
        cell: usize,
    },
    /// A cell holds a spreadsheet's error, such as `#DIV/0!`.
    #[error("cell {cell} on line {line} holds a spreadsheet error; mend its formula, or empty it")]
    #[non_exhaustive]
    SpreadsheetError {
        /// The line.
        line: usize,
        /// Which of its cells, from 1.
        cell: usize,
    },
    /// A digit is too large for the board.
    #[error(
        "line {line} has a {digit}, but a {size}×{size} puzzle has only 1 to {size}; check that cell"
    )]
    #[non_exhaustive]
    DigitTooLarge {
        /// The line.
        line: usize,
        /// The digit.
        digit: u8,
        /// The board's number of rows.
        size: usize,
    },
    /// A square grid of another size.
    #[error("the puzzle on line {line} is {size}×{size}, and snapdoku takes only 9×9, 6×6 and 4×4")]
    #[non_exhaustive]
    Size {
        /// Where the grid starts.
        line: usize,
        /// Its number of rows.
        size: usize,
    },
    /// The puzzle has other rules than the classic ones.
    #[error("the puzzle on line {line} is {variant}; snapdoku solves only classic sudoku")]
    #[non_exhaustive]
    Variant {
        /// Where it starts.
        line: usize,
        /// What it is, as in "a killer sudoku".
        variant: &'static str,
    },
    /// Something in a named format breaks that format's rules.
    #[error("the {format}{} is damaged: {fault}; copy or export it again", on_line(*line))]
    #[non_exhaustive]
    Damaged {
        /// Where it starts, or 0 in a file without lines.
        line: usize,
        /// What it is, as in "SudokuPad link".
        format: &'static str,
        /// What is wrong with it.
        fault: &'static str,
    },
    /// Something in a named format unpacks to more than the limit.
    #[error("the {format}{} is over the limit of {limit}; copy the puzzle alone", on_line(*line))]
    #[non_exhaustive]
    TooLarge {
        /// Where it starts, or 0 in a file without lines.
        line: usize,
        /// What it is.
        format: &'static str,
        /// The limit, with its unit.
        limit: &'static str,
    },
    /// A link or code is sound, but of a kind that snapdoku does not read.
    #[error("the {format} on line {line} {reason}; copy the puzzle's digits, or take a screenshot")]
    #[non_exhaustive]
    Unread {
        /// Its line.
        line: usize,
        /// What it is.
        format: &'static str,
        /// Why it is not read.
        reason: &'static str,
    },
    /// The whole file is of a kind that snapdoku knows, but does not read.
    #[error("this is {kind}, which snapdoku does not read; {advice}")]
    #[non_exhaustive]
    UnreadFile {
        /// What it is, as in "a PDF".
        kind: &'static str,
        /// What to do instead.
        advice: &'static str,
    },
    /// This line has a link to a site that snapdoku does not know, with more than plain cells in it.
    #[error(
        "line {0} is a link in its site's own encoding, which may hold other rules too; if the \
         puzzle is a classic one, paste its digits alone or take a screenshot"
    )]
    Packed(usize),
    /// This line is over the limit.
    #[error("line {0} is longer than 1 MB; put each puzzle on a line of its own")]
    LineTooLong(usize),
    /// The XML is broken on this line.
    #[error("the XML is damaged on line {0}; export the puzzles again")]
    Xml(usize),
    /// The XML is over the limit.
    #[error("the XML is larger than 32 MB; export fewer puzzles, or a list with one on each line")]
    XmlTooLarge,
    /// The text is in UTF-32.
    #[error("this text is in UTF-32; save it as UTF-8")]
    Encoding,
    /// The bytes are not text at all.
    #[error("this is neither text nor a PNG, JPEG, WebP, BMP or GIF picture; it may be damaged")]
    Binary,
    /// Reading stopped part-way.
    #[error("reading failed part-way ({0}); try again")]
    Read(std::io::ErrorKind),
}

fn on_line(line: usize) -> String {
    match line {
        0 => String::new(),
        _ => format!(" on line {line}"),
    }
}
