//! `snapdoku generate`: new puzzles.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

use clap::Args;
use clap::builder::RangedU64ValueParser;
use serde::Serialize;

use crate::board::Shape;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::colour::use_colour;
use crate::cli::output::export::copy;
use crate::cli::output::images::{save, save_worksheet};
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::Printer;
use crate::cli::output::warnings::warn_no_debug_output;
use crate::cli::parallel;
use crate::coach::Difficulty;
use crate::generate::{Recipe, Symmetry};
use crate::input::{Input, Item, Puzzle};
use crate::render::{Exercise, MAX_PER_PAGE, MAX_PER_SHEET, Paper, Worksheet};
use crate::solve::Answer;
use crate::solve::solve;
use crate::text::{PrintedCell, draw_grid, export};

/// The longest title, in letters. It is set smaller until it fits on one line.
const MAX_TITLE_CHARS: usize = 120;

#[derive(Args)]
pub(in crate::cli) struct GenerateArgs {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,

    /// The same seed gives the same output everywhere [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// The difficulty, as `rate` gives it [default: any]
    #[arg(long, value_name = "LEVEL", ignore_case = true)]
    difficulty: Option<Difficulty>,

    /// Exactly this many clues; more make a puzzle easier [default: none to spare]
    #[arg(long, value_name = "N")]
    clues: Option<usize>,

    /// How the places of the clues mirror each other
    #[arg(long, value_enum, value_name = "KIND", default_value_t)]
    #[arg(num_args = 0..=1, default_missing_value = "half-turn")]
    symmetry: Symmetry,

    /// Make complete grids instead of puzzles
    #[arg(long, conflicts_with_all = ["difficulty", "symmetry", "clues", "answers"])]
    full: bool,

    /// With --output or --copy: add the solutions, numbered as the puzzles are
    #[arg(long)]
    answers: bool,

    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,

    /// How many puzzles a PDF has on a page [default: 4 of 9×9, else 6]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=MAX_PER_PAGE as u64))]
    per_page: Option<usize>,

    /// The heading of a PDF's pages [default: Sudoku]
    #[arg(long, value_name = "TEXT", value_parser = parse_title)]
    title: Option<String>,
}

pub(super) fn run(args: &GenerateArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    args.check(options)?;
    warn_no_debug_output(options);
    let recipe = Recipe {
        clues: args.clues,
        difficulty: args.difficulty,
        ..Recipe::new(options.boxes.unwrap_or(Shape::BOX_3X3)).symmetry(args.symmetry)
    };
    // Small enough to type again, and to survive a JSON reader that has only floats.
    let seed = args.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let format = options.for_export().format();
    let make = |index| -> Result<_, FatalError> {
        let clues = match args.full {
            true => recipe.full_grid(seed, index),
            false => recipe.puzzle(seed, index).map_err(FatalError::new)?,
        };
        let is_rated = !args.full && (options.wants_image() || format == OutputFormat::Json);
        let exercise = Exercise {
            clues,
            difficulty: is_rated
                .then(|| Difficulty::of(&clues, Difficulty::Expert))
                .flatten(),
            solution: args.answers.then(|| solve(&clues).unique()).flatten(),
        };
        let exported = options.export.map(|form| export(&clues.into(), form));
        let exported = exported.transpose().map_err(FatalError::new)?;
        let text = describe(&exercise, exported.as_deref(), seed, format);
        Ok((exercise, exported, text))
    };
    let room = match options.pdf() {
        Some(_) => usize::MAX,
        // One more than a sheet holds, so that it can say that some are left out.
        None if options.wants_image() => MAX_PER_SHEET + 1,
        None => 0,
    };
    let copies_text = options.copy && options.export.is_some();
    let mut printer = Printer::for_inputs(format, args.count as usize);
    let (mut exercises, mut texts, mut done) = (Vec::new(), Vec::new(), 0);
    parallel::map(0..args.count, make, |made| {
        let (exercise, exported, text) = made?;
        exercises.extend((done < room).then_some(exercise));
        texts.extend(exported.filter(|_| copies_text));
        done += 1;
        printer.print_puzzle(&text);
        printer.set_progress(done);
        printer.flush()?;
        Ok(if printer.stdout_closed() && done >= room && !copies_text {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    drop(printer);
    match options.pdf() {
        Some(path) if !exercises.is_empty() => save(path, &args.worksheet(&exercises).to_pdf())?,
        _ if copies_text => copy(&texts)?,
        _ => save_worksheet(&exercises, options)?,
    }
    Ok(ExitStatus::Success)
}

impl GenerateArgs {
    /// Refuses the flags that would pass unheeded.
    fn check(&self, options: &CommonOptions) -> Result<(), FatalError> {
        let has_page_flags =
            self.paper.is_some() || self.per_page.is_some() || self.title.is_some();
        Err(FatalError::new(match options.pdf() {
            Some(_) if options.copy => "a PDF cannot be copied; leave out --copy",
            None if has_page_flags => {
                "--paper, --per-page and --title are for a PDF; add -o FILE.pdf"
            }
            None if self.answers && !options.wants_image() => {
                "--answers is for a sheet to print; add -o FILE.pdf or -o FILE.png"
            }
            _ => return Ok(()),
        }))
    }

    fn worksheet<'a>(&'a self, exercises: &'a [Exercise]) -> Worksheet<'a> {
        Worksheet {
            exercises,
            title: self.title.as_deref().unwrap_or("Sudoku"),
            paper: self.paper.unwrap_or_default(),
            per_page: self.per_page,
        }
    }
}

fn parse_title(text: &str) -> Result<String, String> {
    match text.chars().count() {
        ..=MAX_TITLE_CHARS => Ok(text.replace(char::is_control, " ")),
        _ => Err(format!("a title has at most {MAX_TITLE_CHARS} letters")),
    }
}

fn describe(exercise: &Exercise, export: Option<&str>, seed: u64, format: OutputFormat) -> String {
    #[derive(Serialize)]
    struct GenerateRecord<'a> {
        seed: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        difficulty: Option<&'static str>,
        #[serde(skip_serializing_if = "Option::is_none")]
        export: Option<&'a str>,
    }
    let (board, position) = (exercise.clues, exercise.clues.into());
    match (format, export) {
        (OutputFormat::Grid | OutputFormat::Line, Some(text)) => format!("{text}\n"),
        (OutputFormat::Grid, None) => draw_grid(board.shape(), use_colour(), |cell| {
            PrintedCell::of(&position, cell)
        }),
        (OutputFormat::Line, None) => format!("{board}\n"),
        (OutputFormat::Json, _) => {
            let item = Item {
                input: Arc::new(Input::Typed("generated".to_owned())),
                line: None,
                puzzle: Ok(Puzzle {
                    answer: Answer::of(position),
                    origin: None,
                }),
                elapsed: Duration::ZERO,
                asides: Vec::new(),
            };
            ItemRecord::new(&item).to_line_with(&GenerateRecord {
                seed,
                difficulty: exercise.difficulty.map(Difficulty::name),
                export,
            })
        }
    }
}
