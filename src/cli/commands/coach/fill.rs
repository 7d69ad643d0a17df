//! `snapdoku fill`: makes the routine moves, and leaves the hard part to the player.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachedPuzzle};
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::cli::output::grid;
use crate::cli::output::report::Report;
use crate::coach::Check;
use crate::messages::{and_list, tr};
use crate::session::Game;
use crate::solve::Answer;

#[derive(Args)]
pub(in crate::cli) struct FillArgs {}

#[derive(Serialize)]
struct FillRecord {
    filled: String,
}

impl CoachCommand for FillArgs {
    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        let filled = fill(puzzle);
        let digits = filled.position.digits();
        let check = puzzle.coach.check();
        // The coach fills in nothing while an entry or a pencil mark is wrong.
        let is_blocked = !check.cells_with_mistakes().is_empty();
        let text = match format {
            OutputFormat::Grid if is_blocked => grid::format_reading_with_notes(&filled),
            OutputFormat::Grid => {
                let summary = summarise(puzzle.answer, &filled);
                format!("{}{summary}\n", grid::format_reading_with_notes(&filled))
            }
            OutputFormat::Line => format!("{digits}\n"),
            OutputFormat::Json => puzzle.record().to_line_with(&FillRecord {
                filled: digits.to_string(),
            }),
        };
        Report {
            text,
            message: is_blocked.then(|| explain_blocked(&check)),
            status: if check.mistakes.is_empty() {
                ExitStatus::Success
            } else {
                ExitStatus::Failure
            },
        }
    }

    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        vec![Game::play(fill(puzzle))]
    }
}

fn fill(puzzle: &CoachedPuzzle) -> Answer {
    Answer {
        position: puzzle.coach.fill(),
        ..puzzle.answer.clone()
    }
}

fn summarise(before: &Answer, after: &Answer) -> String {
    let empty_cells = |answer: &Answer| answer.position.digits().empty_cells().count();
    let left = empty_cells(after);
    let moves = empty_cells(before) - left;
    match (moves, left) {
        (0, 0) => tr!("cli-fill-already-full"),
        (0, _) => tr!("cli-fill-no-moves", left),
        (_, 0) => tr!("cli-fill-finished", moves),
        _ => tr!("cli-fill-progress", moves, left),
    }
}

fn explain_blocked(check: &Check) -> String {
    let entries = check
        .mistakes
        .iter()
        .map(|mistake| mistake.cell.to_string());
    let notes = check
        .note_mistakes
        .iter()
        .map(|&cell| tr!("cli-fill-notes-in-cell", cell));
    tr!(
        "cli-fill-blocked",
        mistakes = and_list(entries.chain(notes))
    )
}
