//! `snapdoku check`: points out the player's mistakes, without revealing the answer.

use clap::Args;
use serde::Serialize;

use super::args::{parse_cell, validate_cell};
use super::command::{CoachCommand, CoachedPuzzle, join_lines};
use crate::board::{Cell, Shape};
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::cli::output::grid;
use crate::cli::output::json::{CellRecord, DigitRecord, note_mistakes};
use crate::cli::output::report::Report;
use crate::coach::{Check, Coach, Mistake};
use crate::session::Game;
use crate::solve::Answer;
use crate::text::PrintedRole;

#[derive(Args)]
pub(in crate::cli) struct CheckArgs {
    #[arg(long, value_name = "r5c4", value_parser = parse_cell)]
    cell: Option<Cell>,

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

/// A wrong entry that repeats a digit in its row, column or box.
#[derive(Serialize)]
struct ClashRecord {
    #[serde(flatten)]
    entry: DigitRecord,
    with: CellRecord,
}

impl CheckArgs {
    fn check(&self, coach: &Coach) -> Check {
        match self.cell {
            Some(cell) => coach.check_cell(cell),
            None => coach.check(),
        }
    }

    fn checked_game(&self, answer: Answer, coach: &Coach) -> Game {
        Game::with_highlight(answer, self.check(coach).highlight())
    }
}

impl CoachCommand for CheckArgs {
    const NEEDS_ALL_INPUT: bool = true;

    fn validate(&self, shape: Shape) -> Result<(), String> {
        validate_cell(self.cell, shape)
    }

    fn has_window(&self) -> bool {
        self.window
    }

    fn window_game(&self, answer: Answer) -> Game {
        let shape = answer.position.shape();
        match Coach::of(&answer) {
            Some(coach) if self.cell.is_none_or(|cell| shape.contains(cell)) => {
                self.checked_game(answer, &coach)
            }
            _ => Game::play(answer),
        }
    }

    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        let check = self.check(&puzzle.coach);
        let mistakes = &check.mistakes;
        let text = match format {
            OutputFormat::Grid => {
                grid_with_mistakes(puzzle.answer, mistakes)
                    + &join_lines(&check.sentences(), format)
            }
            OutputFormat::Line => join_lines(&check.sentences(), format),
            OutputFormat::Json => puzzle
                .record()
                .with_mistakes(mistakes.iter().map(|mistake| (mistake.cell, mistake.digit)))
                .to_line_with(&CheckRecord {
                    clashes: mistakes.iter().filter_map(ClashRecord::new).collect(),
                    note_mistakes: note_mistakes(&puzzle.coach, &check),
                    text: check.sentences().join("\n"),
                }),
        };
        if mistakes.is_empty() {
            Report::success(text)
        } else {
            Report::new(text, ExitStatus::Failure)
        }
    }

    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        vec![self.checked_game(puzzle.answer.clone(), &puzzle.coach)]
    }
}

impl ClashRecord {
    fn new(mistake: &Mistake) -> Option<Self> {
        let (other_cell, _) = mistake.clash?;
        Some(Self {
            entry: (mistake.cell, mistake.digit).into(),
            with: other_cell.into(),
        })
    }
}

fn grid_with_mistakes(answer: &Answer, mistakes: &[Mistake]) -> String {
    grid::format_with_notes(&answer.position, |cell| {
        let mut printed = grid::cell_as_read(answer, cell);
        if mistakes.iter().any(|mistake| mistake.cell == cell) {
            printed.role = PrintedRole::Mistake;
        }
        printed
    })
}
