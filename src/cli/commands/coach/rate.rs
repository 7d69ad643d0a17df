//! `snapdoku rate`: prints a puzzle's difficulty, and the hardest technique that it needs.

use clap::Args;
use serde::Serialize;

use super::command::{CoachCommand, CoachedPuzzle};
use crate::cli::options::OutputFormat;
use crate::cli::output::report::Report;
use crate::coach::{HardestStep, Technique};
use crate::messages::tr;

#[derive(Args)]
pub(in crate::cli) struct RateArgs {}

#[derive(Serialize)]
struct RateRecord {
    rating: f64,
    difficulty: &'static str,
    technique: Option<&'static str>,
}

impl CoachCommand for RateArgs {
    fn report(&self, puzzle: &CoachedPuzzle, format: OutputFormat) -> Report {
        let HardestStep {
            rating,
            technique: hardest,
        } = HardestStep::of(puzzle.answer.position.givens());
        let difficulty = rating.difficulty().name();
        let technique = hardest.map(Technique::id);
        Report::success(match format {
            OutputFormat::Grid => describe(difficulty, rating.to_string(), hardest) + "\n",
            OutputFormat::Line => {
                format!("{rating} {difficulty} {}\n", technique.unwrap_or("none"))
            }
            OutputFormat::Json => puzzle.record().to_line_with(&RateRecord {
                rating: rating.value(),
                difficulty,
                technique,
            }),
        })
    }
}

fn describe(difficulty: &str, rating: String, hardest: Option<Technique>) -> String {
    match hardest {
        None => tr!("cli-rate-all-clues", difficulty, rating),
        Some(Technique::Guess) => tr!("cli-rate-needs-guess", difficulty, rating),
        Some(technique) => tr!(
            "cli-rate-technique",
            difficulty,
            rating,
            technique = technique.to_string(),
        ),
    }
}
