//! `snapdoku steps`: lists every step from the current position to the solution.
//!
//! Steps are grouped in rounds. The steps of a round are all available at the same time.

use clap::Args;
use serde::Serialize;

use super::args::TechniqueArgs;
use super::command::{CoachCommand, CoachedPuzzle, join_lines};
use crate::board::Shape;
use crate::cli::options::OutputFormat;
use crate::cli::output::json::ItemRecord;
use crate::cli::output::json_step::StepRecord;
use crate::cli::output::report::Report;
use crate::coach::{Round, Step, TechniqueSet};
use crate::messages::tr;
use crate::session::Game;

#[derive(Args)]
pub(in crate::cli) struct StepsArgs {
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    techniques: TechniqueArgs,
}

#[derive(Serialize)]
struct StepsRecord {
    open: usize,
    steps: Vec<StepRecord>,
}

/// The columns are step, cell, digit, round, technique and box.
type TableRow = [String; 6];

/// Which columns of a [`TableRow`] hold numbers.
const IS_NUMERIC: [bool; 6] = [true, false, false, true, false, true];

/// The rows for one step, and the text that `--explain` prints under them.
struct TableBlock {
    rows: Vec<TableRow>,
    explanation: Option<String>,
}

impl CoachCommand for StepsArgs {
    fn techniques(&self) -> TechniqueSet {
        self.techniques.technique_set()
    }

    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        let rounds = || puzzle.coach.rounds().collect::<Vec<_>>();
        match format {
            OutputFormat::Grid => Report::success(self.describe(puzzle, &rounds())),
            OutputFormat::Line => Report::answer(puzzle.item, format),
            OutputFormat::Json => {
                let record = StepsRecord::new(&rounds());
                Report::success(ItemRecord::new(puzzle.item).to_line_with(&record))
            }
        }
    }

    fn image_games(&self, puzzle: &CoachedPuzzle) -> Vec<Game> {
        vec![Game::answered(puzzle.answer.clone())]
    }
}

impl StepsArgs {
    /// An introduction, followed by the table of steps.
    fn describe(&self, puzzle: &CoachedPuzzle, rounds: &[Round]) -> String {
        let check = puzzle.coach.check();
        let Some(first_round) = rounds.first() else {
            return join_lines(&check.sentences(), OutputFormat::Grid);
        };
        let mut lines = Vec::new();
        for mistake in &check.mistakes {
            lines.push(tr!("cli-steps-ignore-entry", mistake = mistake.to_string()));
        }
        for &cell in &check.note_mistakes {
            lines.push(tr!("cli-steps-ignore-notes", cell));
        }
        lines.push(tr!(
            "cli-steps-summary",
            open = first_round.steps.len(),
            steps = all_steps(rounds).count(),
            rounds = rounds.len(),
        ));
        format!("{}\n\n{}", lines.join("\n"), self.table(rounds))
    }

    fn table(&self, rounds: &[Round]) -> String {
        let heading = [
            tr!("cli-steps-heading-step"),
            tr!("cli-steps-heading-cell"),
            tr!("cli-steps-heading-digit"),
            tr!("cli-steps-heading-round"),
            tr!("cli-steps-heading-technique"),
            tr!("cli-steps-heading-box"),
        ];
        let mut blocks = vec![TableBlock {
            rows: vec![heading],
            explanation: None,
        }];
        for ((step, round, round_number), step_number) in all_steps(rounds).zip(1..) {
            blocks.push(TableBlock {
                rows: step_rows(step, round.grid.shape(), step_number, round_number),
                explanation: self.explain.then(|| step.text(&round.grid)),
            });
        }
        format_table(&blocks)
    }
}

impl StepsRecord {
    fn new(rounds: &[Round]) -> Self {
        Self {
            open: rounds.first().map_or(0, |round| round.steps.len()),
            steps: all_steps(rounds)
                .map(|(step, round, number)| StepRecord::new(step, &round.grid, number))
                .collect(),
        }
    }
}

/// Each step, with its round and the round's number.
fn all_steps(rounds: &[Round]) -> impl Iterator<Item = (&Step, &Round, usize)> {
    rounds
        .iter()
        .zip(1..)
        .flat_map(|(round, number)| round.steps.iter().map(move |step| (step, round, number)))
}

/// One row for a placement, and one for each cell that loses candidates.
fn step_rows(step: &Step, shape: Shape, step_number: usize, round_number: usize) -> Vec<TableRow> {
    let placement = step
        .placement
        .map(|placed| (placed.cell, placed.digit.to_string()));
    let eliminations = step.eliminations.cells().iter().map(|cell| {
        let digits = step.eliminations.digits_at(cell).to_string();
        (cell, tr!("cli-steps-eliminated", digits))
    });
    // A step may take several rows. Only its first row fills in these columns.
    let mut labels = Some([
        step_number.to_string(),
        round_number.to_string(),
        step.technique.to_string(),
    ]);
    placement
        .into_iter()
        .chain(eliminations)
        .map(|(cell, digits)| {
            let [step, round, technique] = labels.take().unwrap_or_default();
            let box_number = (shape.box_of(cell) + 1).to_string();
            [step, cell.to_string(), digits, round, technique, box_number]
        })
        .collect()
}

/// Aligns the columns: numbers to the right, and text to the left.
fn format_table(blocks: &[TableBlock]) -> String {
    let widths: [usize; 6] = std::array::from_fn(|column| {
        let rows = blocks.iter().flat_map(|block| &block.rows);
        rows.map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    });
    let mut table = String::new();
    for block in blocks {
        for row in &block.rows {
            let fields: [String; 6] = std::array::from_fn(|column| {
                let (text, width) = (&row[column], widths[column]);
                if IS_NUMERIC[column] {
                    format!("{text:>width$}")
                } else {
                    format!("{text:width$}")
                }
            });
            table += &fields.join("  ");
            table.push('\n');
        }
        for line in block.explanation.iter().flat_map(|text| text.lines()) {
            table += &format!("      {line}\n");
        }
    }
    table
}
