//! `snapdoku fill`: the routine moves made, and the hard part left.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle};
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::cli::output::grid;
use crate::english::{all_of, counted};
use crate::session::Game;
use crate::solve::Answer;

#[derive(Args)]
pub(in crate::cli) struct FillArgs {}

#[derive(Serialize)]
struct FillRecord {
    filled: String,
}

impl CoachCommand for FillArgs {
    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        let position = puzzle.coach.fill();
        let filled = Answer {
            position,
            ..puzzle.answer.clone()
        };
        let digits = position.digits();
        let check = puzzle.coach.check();
        let faulty = check.faulty_cells();
        let text = match format {
            OutputFormat::Grid if faulty.is_empty() => {
                grid::reading_with_notes(&filled) + &summary(puzzle.answer, &filled)
            }
            OutputFormat::Grid => grid::reading_with_notes(&filled),
            OutputFormat::Line => format!("{digits}\n"),
            OutputFormat::Json => puzzle.record().to_line_with(&FillRecord {
                filled: digits.to_string(),
            }),
        };
        let mut reply = CoachResponse::new(text, [Game::play(filled)]);
        if !faulty.is_empty() {
            let entries = check.mistakes.iter().map(|wrong| wrong.cell.to_string());
            let notes = (check.note_mistakes.iter()).map(|cell| format!("the notes in {cell}"));
            let faults = all_of(entries.chain(notes));
            reply.report.note = Some(format!("nothing was filled in; first put right {faults}"));
        }
        if !check.mistakes.is_empty() {
            reply.report.exit = ExitStatus::Failure;
        }
        reply
    }
}

fn summary(before: &Answer, after: &Answer) -> String {
    let [before, left] =
        [before, after].map(|answer| answer.position.digits().empty_cells().count());
    let (made, rest) = (
        counted(before - left, "routine move"),
        counted(left, "cell"),
    );
    match (before - left, left) {
        (0, 0) => "The board is already full.\n".into(),
        (0, _) => format!("No routine move is open. {rest} to go.\n"),
        (_, 0) => format!("Made {made}, and that finished the puzzle.\n"),
        _ => format!("Made {made}. {rest} to go.\n"),
    }
}
