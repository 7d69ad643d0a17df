//! The forms that snapdoku prints. All of them can be read back.

use anstyle::{AnsiColor, Style};

use crate::board::{Cell, Digit, Position, Shape};

/// Where a printed digit comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Clue,
    Entry,
    Solved,
    /// The player's entry here is wrong.
    Mistake,
}

impl Role {
    /// What is printed before the digit. Blue alone is enough for a solved one.
    pub fn sign(self, coloured: bool) -> Option<char> {
        match self {
            Self::Clue => None,
            Self::Entry => Some('+'),
            Self::Solved => (!coloured).then_some('='),
            Self::Mistake => Some('!'),
        }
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

/// How one cell is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrintedCell {
    pub digit: Option<Digit>,
    pub role: Role,
    /// Followed by `?`.
    pub doubtful: bool,
}

impl PrintedCell {
    /// The clue or entry in `cell`, if any.
    pub fn of(position: &Position, cell: Cell) -> Self {
        let digit = position.digits()[cell];
        let is_clue = position.givens()[cell] == digit;
        Self {
            digit,
            role: if is_clue { Role::Clue } else { Role::Entry },
            doubtful: false,
        }
    }

    fn style(self) -> Style {
        match self.digit {
            _ if self.doubtful => AnsiColor::Yellow.on_default().bold(),
            Some(_) => self.role.style(),
            None => FAINT,
        }
    }
}

const FAINT: Style = Style::new().dimmed();

/// The characters of a frame. Each rule is its left end, its crossings and its right end.
struct Border {
    top: [&'static str; 3],
    middle: [&'static str; 3],
    bottom: [&'static str; 3],
    across: &'static str,
    down: &'static str,
}

/// For pipes and files, whose reader may not expect UTF-8.
const ASCII: Border = Border {
    top: ["+"; 3],
    middle: ["+"; 3],
    bottom: ["+"; 3],
    across: "-",
    down: "|",
};

const LINES: Border = Border {
    top: ["┌", "┬", "┐"],
    middle: ["├", "┼", "┤"],
    bottom: ["└", "┴", "┘"],
    across: "─",
    down: "│",
};

/// A framed grid with lines between its boxes, ending in a line break.
pub(crate) fn draw_grid(
    shape: Shape,
    coloured: bool,
    printed_at: impl Fn(Cell) -> PrintedCell,
) -> String {
    let has_signs = shape
        .cells()
        .any(|cell| printed_at(cell).role.sign(coloured).is_some());
    draw_frame(shape, coloured, if has_signs { 3 } else { 2 }, |cell| {
        let printed = printed_at(cell);
        let mut text = String::new();
        text.extend(printed.role.sign(coloured).or(has_signs.then_some(' ')));
        text.push(printed.digit.map_or('.', Digit::to_char));
        text.push(if printed.doubtful { '?' } else { ' ' });
        paint(&text, printed.style(), coloured)
    })
}

/// A `row` of [`draw_grid`] without its signs of doubt. Anywhere else `?` may be an empty cell.
pub(crate) fn without_doubts(row: &str) -> Option<String> {
    let boxes = row.trim().strip_prefix("| ")?.strip_suffix('|')?;
    let is_cell = |text: &[u8]| matches!(text, [.., b'1'..=b'9' | b'.', b' ' | b'?'] if text.len() == 2 || b" +=!".contains(&text[0]));
    let has_cells = |width| {
        boxes
            .split("| ")
            .all(|part| part.as_bytes().chunks(width).all(is_cell))
    };
    (row.contains('?') && (has_cells(2) || has_cells(3))).then(|| row.replace('?', " "))
}

/// One line by rows, with `.` for an empty cell and `+` before an entry.
pub(crate) fn marked_line(position: &Position) -> String {
    let mut line = String::new();
    for cell in position.shape().cells() {
        let printed = PrintedCell::of(position, cell);
        line.extend(printed.role.sign(false));
        line.push(printed.digit.map_or('.', Digit::to_char));
    }
    line
}

/// The frame of [`draw_grid`] around any texts, each `cell_width` wide with the space after it.
pub(crate) fn draw_frame(
    shape: Shape,
    coloured: bool,
    cell_width: usize,
    text_at: impl Fn(Cell) -> String,
) -> String {
    let frame = if coloured { LINES } else { ASCII };
    let rule = |[left, crossing, right]: [&str; 3]| {
        let span = frame.across.repeat(1 + shape.box_width() * cell_width);
        let spans = vec![span; shape.box_height()].join(crossing);
        paint(&format!("{left}{spans}{right}"), FAINT, coloured) + "\n"
    };
    let bar = paint(frame.down, FAINT, coloured);

    let mut grid = rule(frame.top);
    for cell in shape.cells() {
        if cell.column() == 0 && cell.row() > 0 && cell.row() % shape.box_height() == 0 {
            grid += &rule(frame.middle);
        }
        if cell.column() % shape.box_width() == 0 {
            grid += &format!("{bar} ");
        }
        grid += &text_at(cell);
        if cell.column() == shape.size() - 1 {
            grid += &format!("{bar}\n");
        }
    }
    grid + &rule(frame.bottom)
}

fn paint(text: &str, style: Style, coloured: bool) -> String {
    match coloured {
        true => format!("{style}{text}{style:#}"),
        false => text.to_owned(),
    }
}
