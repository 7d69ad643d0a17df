//! The commands that help a player without giving the answer away.

mod candidates;
mod check;
mod fill;
mod hint;
mod rate;
mod step_record;
mod steps;

use std::ffi::OsString;

use clap::{Args, Subcommand, ValueHint};

use super::args::{Format, Options};
use super::desk::export;
use super::exit::{Exit, Failure};
use super::item::{Item, Problem};
use super::printer::complain;
use super::record::Record;
use super::report::{Report, report_each};
use crate::answer::Answer;
use crate::board::{Cell, Shape};
use crate::coach::Coach;
use crate::game::Game;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Explain the easiest next move
    Hint(Invocation<hint::Hint>),
    /// List every move to the end, in rounds
    Steps(Invocation<steps::Steps>),
    /// Name the wrong entries, without giving the answer
    Check(Invocation<check::Check>),
    /// Show what each empty cell can hold, or where a digit can go
    Candidates(Invocation<candidates::Candidates>),
    /// Make the routine moves, and leave the hard part
    Fill(Invocation<fill::Fill>),
    /// Tell the difficulty, and the hardest technique needed
    Rate(Invocation<rate::Rate>),
}

pub(super) fn run(command: &Command, options: &Options) -> Result<Exit, Failure> {
    match command {
        Command::Hint(hint) => hint.run(options),
        Command::Steps(steps) => steps.run(options),
        Command::Check(check) => check.run(options),
        Command::Candidates(candidates) => candidates.run(options),
        Command::Fill(fill) => fill.run(options),
        Command::Rate(rate) => rate.run(options),
    }
}

/// What sets one of these commands apart: its own options, and what it says about a puzzle.
pub(super) trait Lesson: Args + Sync {
    /// Why the options do not suit a board of `shape`, if they do not.
    fn misfit(&self, _shape: Shape) -> Option<String> {
        None
    }

    fn reply(&self, puzzle: &Solved, format: Format) -> Reply;

    /// The reply for an item that has no board, or not exactly one solution.
    fn reply_unsolved(&self, item: &Item, format: Format) -> Reply {
        Reply::unsolved(item, format)
    }
}

/// A puzzle with exactly one solution.
pub(super) struct Solved<'a> {
    item: &'a Item,
    answer: &'a Answer,
    coach: Coach,
}

impl Solved<'_> {
    /// The start of its JSON line, which does not give the answer away.
    fn record(&self) -> Record<'_> {
        Record::of(self.item).without_solution()
    }
}

pub(super) struct Reply {
    report: Report,
    /// What `--output` and `--copy` draw.
    pictures: Vec<Game>,
}

impl Reply {
    fn new(text: String, pictures: impl IntoIterator<Item = Game>) -> Self {
        let report = Report::new(text, Exit::Success);
        Self {
            report,
            pictures: pictures.into_iter().collect(),
        }
    }

    fn unsolved(item: &Item, format: Format) -> Self {
        Self {
            report: Report::unsolved(item, format),
            pictures: item.answer().cloned().map(Game::play).into_iter().collect(),
        }
    }
}

#[derive(Args)]
pub(super) struct Invocation<L: Lesson> {
    /// A picture, a text file, a folder, - for standard input, or a typed puzzle, with + before
    /// each of your own entries [default: the clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    lesson: L,
}

impl<L: Lesson> Invocation<L> {
    fn run(&self, options: &Options) -> Result<Exit, Failure> {
        let mut first = None;
        let mut puzzles = 0;
        let report = |item: &Item| {
            let Reply { report, pictures } = self.reply(item, options.format());
            (report, pictures)
        };
        let exit = report_each(&self.inputs, options, report, |item, pictures| {
            if !pictures.is_empty() {
                puzzles += 1;
                first.get_or_insert((item, pictures));
            }
        })?;
        if let Some((item, pictures)) = first {
            export(&pictures, &item, options)?;
        }
        if puzzles > 1 && options.wants_picture() {
            complain(&format!(
                "the picture shows only the first of the {puzzles} puzzles"
            ));
        }
        Ok(exit)
    }

    fn reply(&self, item: &Item, format: Format) -> Reply {
        let shape = item.answer().map(|answer| answer.position.shape());
        if let Some(misfit) = shape.and_then(|shape| self.lesson.misfit(shape)) {
            let puzzle = Err(Problem::error(misfit));
            return Reply::unsolved(
                &Item {
                    puzzle,
                    ..item.clone()
                },
                format,
            );
        }
        match item
            .answer()
            .and_then(|answer| Some((answer, Coach::of(answer)?)))
        {
            Some((answer, coach)) => self.lesson.reply(
                &Solved {
                    item,
                    answer,
                    coach,
                },
                format,
            ),
            None => self.lesson.reply_unsolved(item, format),
        }
    }
}

/// Reads `r5c4`.
fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    match text.to_ascii_lowercase().as_bytes() {
        &[b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => Ok(Cell::new(
            usize::from(row - b'1'),
            usize::from(column - b'1'),
        )),
        _ => Err("name the row and the column, each from 1 to 9, as in r5c4"),
    }
}

fn cell_misfit(cell: Option<Cell>, shape: Shape) -> Option<String> {
    let (cell, size) = (cell.filter(|&cell| !shape.contains(cell))?, shape.size());
    Some(format!(
        "this board has no {cell}; give --cell a row and a column from 1 to {size}"
    ))
}

/// Each of `sentences` on a line of its own, or for the line format all on one.
fn lines(sentences: &[String], format: Format) -> String {
    sentences.join(if format == Format::Line { " " } else { "\n" }) + "\n"
}
