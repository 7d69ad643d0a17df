//! `snapdoku check`: the player's mistakes, without the answer.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle, lines, parse_cell, validate_cell};
use crate::board::{Cell, Shape};
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::cli::output::grid;
use crate::cli::output::json::{CellRecord, DigitRecord, note_mistakes};
use crate::coach::{Check, Coach, Mistake};
use crate::session::Game;
use crate::solve::Answer;
use crate::text::{PrintedCell, Role};

#[derive(Args)]
pub(in crate::cli) struct CheckArgs {
    /// Check this cell alone
    #[arg(long, value_name = "r5c4", value_parser = parse_cell)]
    cell: Option<Cell>,

    /// Also open the window there, with the answer hidden
    #[arg(long)]
    window: bool,
}

#[derive(Serialize)]
struct CheckRecord {
    clashes: Vec<ClashRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note_mistakes: Option<Vec<CellRecord>>,
    text: String,
}

/// A mistake that plainly breaks a rule.
#[derive(Serialize)]
struct ClashRecord {
    #[serde(flatten)]
    entry: DigitRecord,
    with: CellRecord,
}

impl CheckArgs {
    fn check(&self, coach: &Coach) -> Check {
        self.cell
            .map_or_else(|| coach.check(), |cell| coach.check_cell(cell))
    }
}

impl CoachCommand for CheckArgs {
    const NEEDS_ALL_INPUT: bool = true;

    fn validate(&self, shape: Shape) -> Option<String> {
        validate_cell(self.cell, shape)
    }

    fn has_window(&self) -> bool {
        self.window
    }

    fn initial_game(&self, answer: Answer) -> Game {
        match Coach::of(&answer).filter(|_| self.validate(answer.position.shape()).is_none()) {
            Some(coach) => Game::with_highlight(answer, self.check(&coach).highlight()),
            None => Game::play(answer),
        }
    }

    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        let check = self.check(&puzzle.coach);
        let text = match format {
            OutputFormat::Grid => {
                marked_grid(puzzle, &check.mistakes) + &lines(&check.sentences(), format)
            }
            OutputFormat::Line => lines(&check.sentences(), format),
            OutputFormat::Json => {
                let wrong = check
                    .mistakes
                    .iter()
                    .map(|mistake| (mistake.cell, mistake.digit));
                puzzle
                    .record()
                    .with_mistakes(wrong)
                    .to_line_with(&CheckRecord {
                        clashes: check.mistakes.iter().filter_map(ClashRecord::new).collect(),
                        note_mistakes: note_mistakes(&puzzle.coach, &check),
                        text: check.sentences().join("\n"),
                    })
            }
        };
        let picture = Game::with_highlight(puzzle.answer.clone(), check.highlight());
        let mut reply = CoachResponse::new(text, [picture]);
        if !check.mistakes.is_empty() {
            reply.report.exit = ExitStatus::Failure;
        }
        reply
    }
}

impl ClashRecord {
    fn new(mistake: &Mistake) -> Option<Self> {
        let (twin, _) = mistake.clash?;
        Some(Self {
            entry: (mistake.cell, mistake.digit).into(),
            with: twin.into(),
        })
    }
}

fn marked_grid(puzzle: &SolvedPuzzle, mistakes: &[Mistake]) -> String {
    grid::with_notes(&puzzle.answer.position, |cell| {
        let printed = grid::read_cell(puzzle.answer, cell);
        let is_wrong = mistakes.iter().any(|mistake| mistake.cell == cell);
        let role = if is_wrong {
            Role::Mistake
        } else {
            printed.role
        };
        PrintedCell { role, ..printed }
    })
}
