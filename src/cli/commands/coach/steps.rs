//! `snapdoku steps`: every move to the end, in rounds.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachResponse, SolvedPuzzle};
use crate::board::Shape;
use crate::cli::options::{OutputFormat, TechniqueArgs};
use crate::cli::output::json::ItemRecord;
use crate::cli::output::json_step::StepRecord;
use crate::cli::output::report::Report;
use crate::coach::{Repertoire, Round, Step};
use crate::english::{agreeing, counted};
use crate::session::Game;

#[derive(Args)]
pub(in crate::cli) struct StepsArgs {
    /// Give the reason under each step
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

/// A row of the table: step, cell, digit, round, technique and box.
type TableRow = [String; 6];

impl CoachCommand for StepsArgs {
    fn repertoire(&self) -> Repertoire {
        self.techniques.repertoire()
    }

    fn respond(&self, puzzle: &SolvedPuzzle, format: OutputFormat) -> CoachResponse {
        let rounds = || puzzle.coach.rounds().collect::<Vec<_>>();
        let text = match format {
            OutputFormat::Grid => {
                let rounds = rounds();
                preface(puzzle, &rounds) + &self.table(&rounds)
            }
            OutputFormat::Line => Report::answered(puzzle.item, format).text,
            OutputFormat::Json => {
                ItemRecord::new(puzzle.item).to_line_with(&StepsRecord::new(&rounds()))
            }
        };
        CoachResponse::new(text, [Game::answered(puzzle.answer.clone())])
    }
}

impl StepsRecord {
    fn new(rounds: &[Round]) -> Self {
        let record =
            |(step, round, number): (_, &Round, _)| StepRecord::new(step, &round.marks, number);
        Self {
            open: rounds.first().map_or(0, |round| round.steps.len()),
            steps: in_order(rounds).map(record).collect(),
        }
    }
}

/// Each step, with its round and the round's number.
fn in_order(rounds: &[Round]) -> impl Iterator<Item = (&Step, &Round, usize)> {
    let numbered = rounds.iter().zip(1..);
    numbered.flat_map(|(round, number)| round.steps.iter().map(move |step| (step, round, number)))
}

fn preface(puzzle: &SolvedPuzzle, rounds: &[Round]) -> String {
    let check = puzzle.coach.check();
    let Some(first) = rounds.first() else {
        return check.sentences().join("\n") + "\n";
    };
    let mut text = String::new();
    for mistake in &check.mistakes {
        text += &format!("{mistake} The steps start without it.\n");
    }
    for cell in &check.note_mistakes {
        text += &format!(
            "The notes in {cell} have lost the digit that belongs there. The steps start without \
             them.\n"
        );
    }
    let open = first.steps.len();
    text + &format!(
        "{} {} open at the start. The way to the end takes {} in {}.\n\n",
        counted(open, "move"),
        agreeing(open, "is", "are"),
        counted(in_order(rounds).count(), "step"),
        counted(rounds.len(), "round"),
    )
}

impl StepsArgs {
    fn table(&self, rounds: &[Round]) -> String {
        if rounds.is_empty() {
            return String::new();
        }
        let heading = ["Step", "Cell", "Digit", "Round", "Technique", "Box"].map(String::from);
        let mut blocks = vec![(vec![heading], None)];
        for ((step, round, number), index) in in_order(rounds).zip(1..) {
            let reason = self.explain.then(|| step.text(&round.marks));
            blocks.push((rows(step, round.marks.shape(), index, number), reason));
        }
        let all_rows = || blocks.iter().flat_map(|(rows, _)| rows);
        let [digit_width, technique_width] =
            [2, 4].map(|column| all_rows().map(|row| row[column].len()).max().unwrap_or(0));

        let mut table = String::new();
        for (rows, reason) in &blocks {
            for [step, cell, digit, round, technique, in_box] in rows {
                table += &format!(
                    "{step:>4}  {cell}  {digit:digit_width$}  {round:>5}  \
                     {technique:technique_width$}  {in_box:>3}\n"
                );
            }
            let lines = reason.iter().flat_map(|reason| reason.lines());
            table.extend(lines.map(|line| format!("      {line}\n")));
        }
        table
    }
}

/// One row for a placement, or one for each cell that loses candidates.
fn rows(step: &Step, shape: Shape, index: usize, round: usize) -> Vec<TableRow> {
    let placed = step
        .place
        .map(|place| (place.cell, place.digit.to_string()));
    let struck = (step.remove.cells().iter())
        .map(|cell| (cell, format!("not {}", step.remove.digits_at(cell))));
    let mut labels = Some([
        index.to_string(),
        round.to_string(),
        step.technique.to_string(),
    ]);
    let row = |(cell, digit)| {
        let [index, round, technique] = labels.take().unwrap_or_default();
        let in_box = shape.box_of(cell) + 1;
        [
            index,
            format!("{cell}"),
            digit,
            round,
            technique,
            in_box.to_string(),
        ]
    };
    placed.into_iter().chain(struck).map(row).collect()
}
