//! `snapdoku hint`: the next move, explained.

use clap::{Args, value_parser};
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle, lines, parse_cell, validate_cell};
use crate::board::{Cell, Shape};
use crate::cli::options::{OutputFormat, TechniqueArgs};
use crate::cli::output::grid;
use crate::cli::output::json::{CellRecord, note_mistakes};
use crate::cli::output::json_step::StepRecord;
use crate::coach::{Advice, Level, Repertoire};
use crate::session::Game;
use crate::solve::Answer;

#[derive(Args)]
pub(in crate::cli) struct HintArgs {
    /// 1 says where to look, 2 names the technique, 3 gives the move and its reason
    #[arg(long, value_name = "1|2|3", default_value_t = 3, value_parser = value_parser!(u8).range(1..=3))]
    level: u8,

    /// Say why this cell is what it is, or which cells must come first
    #[arg(long, value_name = "r5c4", value_parser = parse_cell)]
    cell: Option<Cell>,

    /// Also open the window there, with the answer hidden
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
    fn validate(&self, shape: Shape) -> Option<String> {
        validate_cell(self.cell, shape)
    }

    fn repertoire(&self) -> Repertoire {
        self.techniques.repertoire()
    }

    fn has_window(&self) -> bool {
        self.window
    }

    fn initial_game(&self, answer: Answer) -> Game {
        let cell = self
            .cell
            .filter(|&cell| answer.position.shape().contains(cell));
        Game::with_hint(answer, self.repertoire(), cell, self.level())
    }

    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        let hint = puzzle.coach.hint(self.cell);
        let pages = hint.pages(self.level());
        let sentences: Vec<_> = pages.iter().map(|page| page.text()).collect();
        let text = match format {
            OutputFormat::Grid => {
                grid::reading_with_notes(puzzle.answer) + &lines(&sentences, format)
            }
            OutputFormat::Line => lines(&sentences, format),
            OutputFormat::Json => puzzle.record().to_line_with(&HintRecord {
                note_mistakes: note_mistakes(&puzzle.coach, &puzzle.coach.check()),
                ..HintRecord::new(&hint.0, &sentences)
            }),
        };
        let picture = |page| Game::with_highlight(puzzle.answer.clone(), page);
        CoachResponse::new(text, pages.into_iter().map(picture))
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
                let steps = next.whole_way().zip(1..);
                let steps =
                    steps.map(|((step, marks), index)| StepRecord::new(step, &marks, index));
                record.before.extend(steps);
                record.step = record.before.pop();
            }
            Advice::Later(_, first) => record
                .first
                .extend(first.iter().copied().map(CellRecord::from)),
            Advice::Mistakes(..) | Advice::Nothing(_) => {}
        }
        record
    }
}
