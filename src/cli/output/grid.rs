//! The grid format: a board drawn as text, and the sentences under it.

use anstyle::{AnsiColor, Style};

use super::colour::use_colour;
use crate::board::{Board, Cell, Position, Shape};
use crate::messages::{short_list, tr};
use crate::solve::{Answer, Repair};
use crate::text::{PrintedCell, PrintedRole, format_frame, format_grid};

const NOTES_STYLE: Style = Style::new().dimmed();
const DOUBTFUL_STYLE: Style = AnsiColor::Yellow.on_default();

/// The solution with a legend for its symbols, or the board as read if there is no solution.
/// Sentences about repaired cells and the player's mistakes follow.
pub(in crate::cli) fn format_answer(answer: &Answer) -> String {
    let mut text = match answer.solution() {
        Some(solution) => format_solution(answer, solution),
        None => format_reading(answer),
    };
    let sentences = answer.repairs.iter().filter_map(describe_repair);
    for sentence in sentences.chain(describe_entries(answer)) {
        text += &sentence;
        text.push('\n');
    }
    text
}

/// The board as it was read: clues, entries and doubtful cells, without the solution.
pub(in crate::cli) fn format_reading(answer: &Answer) -> String {
    format_grid(answer.position.shape(), use_colour(), |cell| {
        cell_as_read(answer, cell)
    })
}

/// Like [`format_reading`], with pencil marks as in [`format_with_notes`].
pub(in crate::cli) fn format_reading_with_notes(answer: &Answer) -> String {
    format_with_notes(&answer.position, |cell| cell_as_read(answer, cell))
}

/// Draws the cells that `printed_at` gives, with the pencil marks of `position` in the empty ones.
/// Incomplete pencil marks are left out, because the coach ignores them.
pub(in crate::cli) fn format_with_notes(
    position: &Position,
    printed_at: impl Fn(Cell) -> PrintedCell,
) -> String {
    if !position.has_complete_notes() {
        return format_grid(position.shape(), use_colour(), printed_at);
    }
    let notes = position.notes();
    format_padded(position.shape(), |cell| {
        let printed = printed_at(cell);
        match printed.digit {
            Some(digit) => {
                let prefix = printed.role.plain_prefix().unwrap_or(' ');
                let doubt = if printed.doubtful { "?" } else { "" };
                (format!("{prefix}{digit}{doubt}"), printed.role.style())
            }
            // The coach treats a hard-to-read cell as having every legal digit, so print those. Our
            // guess at its pencil marks would look certain when the grid is pasted back in.
            None if notes.is_unsure(cell) || printed.doubtful => {
                let legal = position.digits().candidates(cell);
                (format!("({legal})?"), DOUBTFUL_STYLE)
            }
            None => (format!("({})", notes.at(cell)), NOTES_STYLE),
        }
    })
}

/// A framed grid in which every cell is padded to the width of the widest.
pub(in crate::cli) fn format_padded(
    shape: Shape,
    text_at: impl Fn(Cell) -> (String, Style),
) -> String {
    let widest = shape.cells().map(|cell| text_at(cell).0.len()).max();
    let width = widest.unwrap_or(0) + 1;
    format_frame(shape, use_colour(), width, |cell| {
        let (text, style) = text_at(cell);
        format!("{style}{text:width$}{style:#}")
    })
}

pub(in crate::cli) fn cell_as_read(answer: &Answer, cell: Cell) -> PrintedCell {
    PrintedCell {
        doubtful: answer.doubtful.contains(&cell),
        ..PrintedCell::of(&answer.position, cell)
    }
}

fn format_solution(answer: &Answer, solution: &Board) -> String {
    let mistakes = answer.mistakes();
    let printed_at = |cell| {
        let read = cell_as_read(answer, cell);
        let digit = solution[cell];
        let role = if read.digit == digit {
            read.role
        } else if mistakes.iter().any(|&(wrong, _)| wrong == cell) {
            PrintedRole::Mistake
        } else {
            PrintedRole::Solved
        };
        PrintedCell {
            digit,
            role,
            ..read
        }
    };
    let shape = solution.shape();
    let cells: Vec<PrintedCell> = shape.cells().map(printed_at).collect();
    let mut text = format_grid(shape, use_colour(), printed_at);
    if let Some(legend) = format_legend(&cells) {
        text += &legend;
        text.push('\n');
    }
    text
}

/// Explains the symbols that appear in `cells`, if there are any.
fn format_legend(cells: &[PrintedCell]) -> Option<String> {
    let symbol_if_used = |role: PrintedRole| {
        let is_used = cells.iter().any(|printed| printed.role == role);
        role.prefix(use_colour())
            .filter(|_| is_used)
            .map(String::from)
    };
    let has_doubt = cells.iter().any(|printed| printed.doubtful);
    let entries = [
        symbol_if_used(PrintedRole::Solved).map(|symbol| tr!("cli-key-solved", symbol)),
        symbol_if_used(PrintedRole::Entry).map(|symbol| tr!("cli-key-entry", symbol)),
        symbol_if_used(PrintedRole::Mistake).map(|symbol| tr!("cli-key-mistake", symbol)),
        has_doubt.then(|| tr!("cli-key-doubtful", symbol = "?")),
    ]
    .into_iter()
    .flatten()
    .reduce(|head, next| tr!("list-comma", head, next))?;
    Some(tr!("cli-key", entries))
}

fn describe_repair(repair: &Repair) -> Option<String> {
    let cell = repair.cell;
    match (repair.before, repair.after) {
        (Some(before), Some(after)) => Some(tr!("cli-repair-changed", cell, before, after)),
        (Some(before), None) => Some(tr!("cli-repair-emptied", cell, before)),
        (None, Some(after)) => Some(tr!("cli-repair-filled", cell, after)),
        (None, None) => None,
    }
}

/// Names the wrong entries, or confirms that a finished board is correct.
fn describe_entries(answer: &Answer) -> Option<String> {
    let digits = answer.position.digits();
    let mistakes = answer.mistakes();
    if mistakes.is_empty() {
        return (answer.solution() == Some(digits)).then(|| tr!("cli-board-correct"));
    }
    let count = mistakes.len();
    let entries = short_list(
        mistakes
            .into_iter()
            .map(|(cell, digit)| tr!("cli-digit-in-cell", digit, cell)),
    );
    Some(if digits.is_full() {
        tr!("cli-full-board-mistakes", count, entries)
    } else {
        tr!("cli-entry-mistakes", count, entries)
    })
}
