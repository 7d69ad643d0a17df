//! An answer as a printed grid, and the sentences under it.

use anstyle::{AnsiColor, Style};

use super::colour::use_colour;
use crate::board::{Cell, Digit, Position, Shape};
use crate::english::{abridged, agreeing};
use crate::solve::{Answer, Repair};
use crate::text::{PrintedCell, Role, draw_frame, draw_grid};

const NOTES: Style = Style::new().dimmed();
const UNSURE: Style = AnsiColor::Yellow.on_default();

/// The board as it was read: clues, entries and doubtful cells, and nothing of the solution.
pub(in crate::cli) fn reading(answer: &Answer) -> String {
    draw_grid(answer.position.shape(), use_colour(), |cell| {
        read_cell(answer, cell)
    })
}

/// As [`as_read`], with the notes if they are complete, since only then does the coach use them.
pub(in crate::cli) fn reading_with_notes(answer: &Answer) -> String {
    with_notes(&answer.position, |cell| read_cell(answer, cell))
}

/// The grid of `printed_at`, and in its empty cells the notes of `position` if they are complete.
pub(in crate::cli) fn with_notes(
    position: &Position,
    printed_at: impl Fn(Cell) -> PrintedCell,
) -> String {
    if !position.has_complete_notes() {
        return draw_grid(position.shape(), use_colour(), printed_at);
    }
    padded(position.shape(), |cell| {
        let (printed, notes) = (printed_at(cell), position.notes());
        let doubt = if printed.doubtful { "?" } else { "" };
        match printed.digit {
            Some(digit) => {
                let sign = printed.role.sign(false).unwrap_or(' ');
                (format!("{sign}{digit}{doubt}"), printed.role.style())
            }
            // What they count as, so that a guess is not read back as certain.
            None if notes.is_unsure(cell) || printed.doubtful => {
                (format!("({})?", position.digits().allowed(cell)), UNSURE)
            }
            None => (format!("({})", notes.at(cell)), NOTES),
        }
    })
}

/// A framed grid in which every cell is as wide as the widest text.
pub(in crate::cli) fn padded(shape: Shape, text_at: impl Fn(Cell) -> (String, Style)) -> String {
    let widest = shape.cells().map(|cell| text_at(cell).0.len()).max();
    let width = widest.unwrap_or(0) + 1;
    draw_frame(shape, use_colour(), width, |cell| {
        let (text, style) = text_at(cell);
        format!("{style}{text:width$}{style:#}")
    })
}

pub(in crate::cli) fn read_cell(answer: &Answer, cell: Cell) -> PrintedCell {
    PrintedCell {
        doubtful: answer.doubtful.contains(&cell),
        ..PrintedCell::of(&answer.position, cell)
    }
}

/// The solution if there is one, with a key to its marks and a word on the player's entries.
pub(in crate::cli) fn answered(answer: &Answer) -> String {
    let Some(solution) = answer.solution() else {
        return reading(answer) + &repairs(answer);
    };
    let mistakes = answer.mistakes();
    let printed_at = |cell| {
        let read = read_cell(answer, cell);
        let digit = solution[cell];
        let role = match read.digit {
            same if same == digit => read.role,
            _ if mistakes.iter().any(|&(wrong, _)| wrong == cell) => Role::Mistake,
            _ => Role::Solved,
        };
        PrintedCell {
            digit,
            role,
            ..read
        }
    };
    let shape = solution.shape();
    let cells: Vec<PrintedCell> = shape.cells().map(printed_at).collect();
    draw_grid(shape, use_colour(), printed_at) + &key(&cells) + &repairs(answer) + &progress(answer)
}

/// What the signs in a grid mean.
fn key(cells: &[PrintedCell]) -> String {
    let meanings = [
        (Role::Solved, "solved"),
        (Role::Entry, "your entry"),
        (Role::Mistake, "corrects your entry"),
    ];
    let mut parts: Vec<String> = (meanings.into_iter())
        .filter(|&(role, _)| cells.iter().any(|printed| printed.role == role))
        .filter_map(|(role, meaning)| Some(format!("{} {meaning}", role.sign(use_colour())?)))
        .collect();
    if cells.iter().any(|printed| printed.doubtful) {
        parts.push("? hard to read".to_owned());
    }
    match parts.is_empty() {
        true => String::new(),
        false => format!("Key: {}\n", parts.join(", ")),
    }
}

fn repairs(answer: &Answer) -> String {
    let name = |digit: Option<Digit>| digit.map_or("empty".to_owned(), |digit| digit.to_string());
    let sentence = |repair: &Repair| {
        let (cell, before, after) = (repair.cell, name(repair.before), name(repair.after));
        format!("Cell {cell} was hard to read: it is taken as {after}, not {before}.\n")
    };
    answer.repairs.iter().map(sentence).collect()
}

/// Whether a finished board is right, and which entries are wrong.
fn progress(answer: &Answer) -> String {
    let digits = answer.position.digits();
    let wrong: Vec<String> = (answer.mistakes().iter())
        .map(|(cell, digit)| format!("the {digit} in {cell}"))
        .collect();
    let verb = agreeing(wrong.len(), "is", "are");
    match (digits.is_full(), wrong.is_empty()) {
        (true, true) if answer.solution() == Some(digits) => {
            "The board is finished, and it is right.\n".to_owned()
        }
        (_, true) => String::new(),
        (true, false) => format!(
            "The board is full, but {} {verb} wrong.\n",
            abridged(&wrong)
        ),
        (false, false) => format!("Of your entries, {} {verb} wrong.\n", abridged(&wrong)),
    }
}
