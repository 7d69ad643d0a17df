//! `snapdoku generate`: prints new puzzles, and can lay them out as an image or a PDF.

use std::ops::ControlFlow;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use serde::Serialize;

use crate::board::Shape;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::colour::use_colour;
use crate::cli::output::export::copy_exports;
use crate::cli::output::images::{output_worksheet, write_output};
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::Printer;
use crate::cli::output::warnings::warn_no_debug_output;
use crate::cli::parallel;
use crate::coach::Difficulty;
use crate::generate::{Recipe, Symmetry};
use crate::messages::tr;
use crate::render::{Exercise, MAX_BOARDS_PER_IMAGE, MAX_PER_PAGE, Paper, Worksheet};
use crate::solve::{Answer, solve};
use crate::text::{PrintedCell, export, format_grid};

/// The longest title, in characters. A title is shrunk to fit on one line, so it must stay short
/// enough to be legible.
const MAX_TITLE_CHARS: usize = 120;

#[derive(Args)]
pub(in crate::cli) struct GenerateArgs {
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    difficulty: Option<Difficulty>,

    #[arg(long, value_name = "N")]
    clues: Option<usize>,

    #[arg(long, value_enum, value_name = "KIND", default_value_t)]
    #[arg(num_args = 0..=1, default_missing_value = "half-turn")]
    symmetry: Symmetry,

    #[arg(long, conflicts_with_all = ["difficulty", "symmetry", "clues", "answers"])]
    full: bool,

    #[arg(long)]
    answers: bool,

    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,

    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PER_PAGE as u64))]
    per_page: Option<usize>,

    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
}

#[derive(Serialize)]
struct GenerateRecord<'a> {
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    export: Option<&'a str>,
}

/// One puzzle, in every form that the options ask for.
struct GeneratedPuzzle {
    exercise: Exercise,
    /// The text for `--export`.
    exported: Option<String>,
    /// The lines for standard output.
    text: String,
}

pub(super) fn run(args: &GenerateArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    args.validate(options)?;
    warn_no_debug_output(options);
    let options = &options.for_export();
    // A random seed has 32 bits, so that it is easy to retype, and survives a JSON parser that has
    // only floating-point numbers.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let max_exercises = match options.pdf_path() {
        Some(_) => usize::MAX,
        // Keep one more puzzle than an image holds, to know whether to warn that some are missing.
        None if options.wants_image() => MAX_BOARDS_PER_IMAGE + 1,
        None => 0,
    };
    let copies_text = options.copy && options.export.is_some();

    let mut printer = Printer::for_inputs(options.format(), args.count as usize);
    let mut exercises = Vec::new();
    let mut exports = Vec::new();
    let mut done = 0;
    let generate = |index| args.generate(seed, index, options);
    parallel::map(0..args.count, generate, |puzzle| {
        let puzzle = puzzle?;
        if exercises.len() < max_exercises {
            exercises.push(puzzle.exercise);
        }
        if copies_text {
            exports.extend(puzzle.exported);
        }
        done += 1;
        printer.print_puzzle(&puzzle.text);
        printer.set_progress(done);
        printer.flush()?;
        if printer.stdout_closed() && exercises.len() == max_exercises && !copies_text {
            Ok(ControlFlow::Break(()))
        } else {
            Ok(ControlFlow::Continue(()))
        }
    })?;
    // Clear the progress bar before any warning is printed.
    drop(printer);

    match options.pdf_path() {
        Some(path) if !exercises.is_empty() => write_output(path, &args.to_pdf(&exercises))?,
        _ if copies_text => copy_exports(&exports)?,
        _ => output_worksheet(&exercises, options)?,
    }
    Ok(ExitStatus::Success)
}

impl GenerateArgs {
    /// Rejects options that would have no effect.
    fn validate(&self, options: &CommonOptions) -> Result<(), FatalError> {
        let has_pdf_options =
            self.paper.is_some() || self.per_page.is_some() || self.title.is_some();
        let message = match options.pdf_path() {
            Some(_) if options.copy => tr!("cli-generate-copy-pdf"),
            None if has_pdf_options => tr!("cli-generate-needs-pdf"),
            None if self.answers && !options.wants_image() => {
                tr!("cli-generate-answers-need-output")
            }
            _ => return Ok(()),
        };
        Err(FatalError(message))
    }

    /// Generates the puzzle at `index` in the sequence that `seed` determines.
    fn generate(
        &self,
        seed: u64,
        index: u64,
        options: &CommonOptions,
    ) -> Result<GeneratedPuzzle, FatalError> {
        let recipe = Recipe {
            clues: self.clues,
            difficulty: self.difficulty,
            ..Recipe::new(options.boxes.unwrap_or(Shape::BOX_3X3)).symmetry(self.symmetry)
        };
        let clues = if self.full {
            recipe.full_grid(seed, index)
        } else {
            recipe.puzzle(seed, index).map_err(FatalError::new)?
        };
        // Rating is slow, so skip it unless it is shown.
        let shows_difficulty =
            !self.full && (options.wants_image() || options.format() == OutputFormat::Json);
        let exercise = Exercise {
            clues,
            difficulty: shows_difficulty
                .then(|| Difficulty::of(&clues, Difficulty::Expert))
                .flatten(),
            solution: self.answers.then(|| solve(&clues).unique()).flatten(),
        };
        let exported = options
            .export
            .map(|form| export(&clues.into(), form))
            .transpose()
            .map_err(FatalError::new)?;
        let text = format_puzzle(&exercise, exported.as_deref(), seed, options.format());
        Ok(GeneratedPuzzle {
            exercise,
            exported,
            text,
        })
    }

    fn to_pdf(&self, exercises: &[Exercise]) -> Vec<u8> {
        let title = self.title.clone();
        let worksheet = Worksheet {
            exercises,
            title: &title.unwrap_or_else(|| tr!("cli-generate-default-title")),
            paper: self.paper.unwrap_or_default(),
            per_page: self.per_page,
        };
        worksheet.to_pdf()
    }
}

fn parse_title(text: &str) -> Result<String, String> {
    if text.chars().count() > MAX_TITLE_CHARS {
        return Err(tr!("cli-invalid-title", limit = MAX_TITLE_CHARS));
    }
    Ok(text.replace(char::is_control, " "))
}

fn format_puzzle(
    exercise: &Exercise,
    export: Option<&str>,
    seed: u64,
    format: OutputFormat,
) -> String {
    let clues = exercise.clues;
    let position = clues.into();
    match (format, export) {
        (OutputFormat::Grid | OutputFormat::Line, Some(text)) => format!("{text}\n"),
        (OutputFormat::Grid, None) => format_grid(clues.shape(), use_colour(), |cell| {
            PrintedCell::of(&position, cell)
        }),
        (OutputFormat::Line, None) => format!("{clues}\n"),
        (OutputFormat::Json, _) => {
            ItemRecord::generated(&Answer::of(position)).to_line_with(&GenerateRecord {
                seed,
                difficulty: exercise.difficulty.map(Difficulty::name),
                export,
            })
        }
    }
}
