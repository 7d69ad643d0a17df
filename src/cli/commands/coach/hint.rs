//! `snapdoku hint`: explains the next move.

use clap::{Args, value_parser};
use serde::Serialize;

use super::args::{TechniqueArgs, parse_cell, validate_cell};
use super::command::{CoachCommand, CoachedPuzzle, join_lines};
use crate::board::{Cell, Shape};
use crate::cli::options::OutputFormat;
use crate::cli::output::grid;
use crate::cli::output::json::{CellRecord, note_mistakes};
use crate::cli::output::json_step::StepRecord;
use crate::cli::output::report::Report;
use crate::coach::{Advice, Level, TechniqueSet};
use crate::session::Game;
use crate::solve::Answer;

#[derive(Args)]
pub(in crate::cli) struct HintArgs {
    #[arg(long, value_name = "1|2|3", default_value_t = 3)]
    #[arg(value_parser = value_parser!(u8).range(1..=3))]
    level: u8,

    #[arg(long, value_name = "r5c4", value_parser = parse_cell)]
    cell: Option<Cell>,

    #[arg(long)]
    window: bool,

    #[command(flatten)]
    techniques: TechniqueArgs,
}

#[derive(Default, Serialize)]
struct HintRecord {
    #[serde(skip_serializing_if = "Option::is_none")]
    step: Option<StepRecord>,
    before: Vec<StepRecord>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    first: Vec<CellRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note_mistakes: Option<Vec<CellRecord>>,
    text: String,
}

impl HintArgs {
    fn level(&self) -> Level {
        Level::ALL[usize::from(self.level) - 1]
    }
}

impl CoachCommand for HintArgs {
    fn validate(&self, shape: Shape) -> Result<(), String> {
        validate_cell(self.cell, shape)
    }

    fn techniques(&self) -> TechniqueSet {
        self.techniques.technique_set()
    }

    fn has_window(&self) -> bool {
        self.window
    }

    fn window_game(&self, answer: Answer) -> Game {
        let cell = self
            .cell
            .filter(|&cell| answer.position.shape().contains(cell));
        Game::with_hint(answer, self.techniques(), cell, self.level())
    }

    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        let hint = puzzle.coach.hint(self.cell);
        let pages = hint.pages(self.level());
        let sentences: Vec<_> = pages.iter().map(|page| page.text()).collect();
        Report::success(match format {
            OutputFormat::Grid => {
                grid::format_reading_with_notes(puzzle.answer) + &join_lines(&sentences, format)
            }
            OutputFormat::Line => join_lines(&sentences, format),
            OutputFormat::Json => puzzle.record().to_line_with(&HintRecord {
                note_mistakes: note_mistakes(&puzzle.coach, &puzzle.coach.check()),
                ..HintRecord::new(&hint.0, &sentences)
            }),
        })
    }

    /// One board for each page of the hint.
    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        let pages = puzzle.coach.hint(self.cell).pages(self.level());
        pages
            .into_iter()
            .map(|page| Game::with_highlight(puzzle.answer.clone(), page))
            .collect()
    }
}

impl HintRecord {
    fn new(advice: &Advice, sentences: &[String]) -> Self {
        let mut record = Self {
            text: sentences.join("\n"),
            ..Self::default()
        };
        match advice {
            Advice::Move(next) => {
                record.before = next
                    .all_steps()
                    .zip(1..)
                    .map(|((step, grid), number)| StepRecord::new(step, &grid, number))
                    .collect();
                // The last step places the digit, and those before it eliminate candidates.
                record.step = record.before.pop();
            }
            Advice::Later(_, first) => {
                record.first = first.iter().copied().map(CellRecord::from).collect();
            }
            Advice::Mistakes(..) | Advice::Nothing(_) => {}
        }
        record
    }
}
