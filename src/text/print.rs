//! Formats a board as a framed grid or as one line. The parser can read both back.

use anstyle::{AnsiColor, Style};

use crate::board::{Cell, Digit, Position, Shape};

const DIM: Style = Style::new().dimmed();

/// Where a printed digit comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PrintedRole {
    Clue,
    Entry,
    Solved,
    /// The player's entry in this cell is wrong.
    Mistake,
}

impl PrintedRole {
    /// The character printed before the digit. A solved digit needs none when it is coloured.
    pub fn prefix(self, coloured: bool) -> Option<char> {
        match self {
            Self::Clue => None,
            Self::Entry => Some('+'),
            Self::Solved => (!coloured).then_some('='),
            Self::Mistake => Some('!'),
        }
    }

    /// The character printed before the digit in text without colour.
    pub fn plain_prefix(self) -> Option<char> {
        self.prefix(false)
    }

    pub fn style(self) -> Style {
        match self {
            Self::Clue => Style::new().bold(),
            Self::Entry => Style::new(),
            Self::Solved => AnsiColor::BrightBlue.on_default(),
            Self::Mistake => AnsiColor::Red.on_default().bold(),
        }
    }
}

/// What to print for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrintedCell {
    pub digit: Option<Digit>,
    pub role: PrintedRole,
    /// Whether the cell was hard to read. If so, `?` follows it.
    pub doubtful: bool,
}

impl PrintedCell {
    /// The clue or entry in `cell`, if there is one.
    pub fn of(position: &Position, cell: Cell) -> Self {
        let digit = position.digits()[cell];
        let is_clue = position.givens()[cell] == digit;
        Self {
            digit,
            role: if is_clue {
                PrintedRole::Clue
            } else {
                PrintedRole::Entry
            },
            doubtful: false,
        }
    }

    fn style(self) -> Style {
        if self.doubtful {
            AnsiColor::Yellow.on_default().bold()
        } else if self.digit.is_some() {
            self.role.style()
        } else {
            DIM
        }
    }
}

/// The characters of a frame. Each array holds a border's left end, junction and right end.
struct FrameChars {
    top: [&'static str; 3],
    middle: [&'static str; 3],
    bottom: [&'static str; 3],
    horizontal: &'static str,
    vertical: &'static str,
}

/// For pipes and files, whose reader may not expect UTF-8.
const ASCII_FRAME: FrameChars = FrameChars {
    top: ["+"; 3],
    middle: ["+"; 3],
    bottom: ["+"; 3],
    horizontal: "-",
    vertical: "|",
};

const UNICODE_FRAME: FrameChars = FrameChars {
    top: ["┌", "┬", "┐"],
    middle: ["├", "┼", "┤"],
    bottom: ["└", "┴", "┘"],
    horizontal: "─",
    vertical: "│",
};

/// A framed grid with lines between its boxes. It ends in a line break.
pub(crate) fn format_grid(
    shape: Shape,
    coloured: bool,
    printed_at: impl Fn(Cell) -> PrintedCell,
) -> String {
    let has_prefixes = shape
        .cells()
        .any(|cell| printed_at(cell).role.prefix(coloured).is_some());
    let cell_width = if has_prefixes { 3 } else { 2 };
    format_frame(shape, coloured, cell_width, |cell| {
        let printed = printed_at(cell);
        let mut text = String::new();
        text.extend(
            printed
                .role
                .prefix(coloured)
                .or(has_prefixes.then_some(' ')),
        );
        text.push(printed.digit.map_or('.', Digit::to_char));
        text.push(if printed.doubtful { '?' } else { ' ' });
        styled(&text, printed.style(), coloured)
    })
}

/// The frame of [`format_grid`] around arbitrary cell texts.
///
/// Each text must be `cell_width` characters wide, including the space that follows it.
pub(crate) fn format_frame(
    shape: Shape,
    coloured: bool,
    cell_width: usize,
    text_at: impl Fn(Cell) -> String,
) -> String {
    let frame = if coloured { UNICODE_FRAME } else { ASCII_FRAME };
    let border = |[left, junction, right]: [&str; 3]| {
        let segment = frame.horizontal.repeat(1 + shape.box_width() * cell_width);
        let segments = vec![segment; shape.box_height()].join(junction);
        styled(&format!("{left}{segments}{right}"), DIM, coloured) + "\n"
    };
    let bar = styled(frame.vertical, DIM, coloured);

    let mut grid = border(frame.top);
    for cell in shape.cells() {
        if cell.column() == 0 && cell.row() > 0 && cell.row() % shape.box_height() == 0 {
            grid += &border(frame.middle);
        }
        if cell.column() % shape.box_width() == 0 {
            grid += &format!("{bar} ");
        }
        grid += &text_at(cell);
        if cell.column() == shape.size() - 1 {
            grid += &format!("{bar}\n");
        }
    }
    grid + &border(frame.bottom)
}

/// All cells on one line, with `.` for an empty cell and `+` before each entry.
pub(crate) fn format_line(position: &Position) -> String {
    let mut line = String::new();
    for cell in position.shape().cells() {
        let printed = PrintedCell::of(position, cell);
        line.extend(printed.role.plain_prefix());
        line.push(printed.digit.map_or('.', Digit::to_char));
    }
    line
}

/// Removes the `?` after each doubtful cell, if `row` was printed by [`format_grid`] and has any.
///
/// Other rows must keep their question marks, which may stand for empty cells.
pub(super) fn strip_doubt_marks(row: &str) -> Option<String> {
    let boxes = row.trim().strip_prefix("| ")?.strip_suffix('|')?;
    let is_cell = |text: &[u8]| {
        matches!(text, [.., b'1'..=b'9' | b'.', b' ' | b'?'])
            && (text.len() == 2 || b" +=!".contains(&text[0]))
    };
    let has_cell_width = |width| {
        boxes
            .split("| ")
            .all(|part| part.as_bytes().chunks(width).all(is_cell))
    };
    (row.contains('?') && (has_cell_width(2) || has_cell_width(3))).then(|| row.replace('?', " "))
}

fn styled(text: &str, style: Style, coloured: bool) -> String {
    if coloured {
        format!("{style}{text}{style:#}")
    } else {
        text.to_owned()
    }
}
