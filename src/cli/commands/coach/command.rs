//! What `hint`, `steps`, `check`, `candidates`, `fill` and `rate` have in common.

use std::ffi::OsString;

use clap::{Args, ValueHint};

use crate::board::{Cell, Shape};
use crate::cli::batch::{Debt, report_each};
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::{Format, Options};
use crate::cli::output::images::export;
use crate::cli::output::json::Record;
use crate::cli::output::printer::complain;
use crate::cli::output::report::Report;
use crate::cli::output::warnings::excuse_picture;
use crate::cli::output::window::show_window;
use crate::coach::{Coach, Repertoire};
use crate::input::{Item, Problem};
use crate::session::Game;
use crate::solve::Answer;
use crate::window::{Mode, Pages};

/// What sets one of these commands apart: its own options, and what it says about a puzzle.
pub(in crate::cli) trait Lesson: Args + Sync {
    /// Whether it is run for its exit status, and so must see every puzzle even if nobody reads on.
    const IS_VERDICT: bool = false;

    /// Why the options do not suit a board of `shape`, if they do not.
    fn misfit(&self, _shape: Shape) -> Option<String> {
        None
    }

    /// The techniques that the coach may use.
    fn repertoire(&self) -> Repertoire {
        Repertoire::full()
    }

    /// Whether `--window` was given.
    fn has_window(&self) -> bool {
        false
    }

    /// The game with which that window opens.
    fn opening(&self, answer: Answer) -> Game {
        Game::play(answer)
    }

    fn reply(&self, puzzle: &Solved, format: Format) -> Reply;

    /// The reply for an item that has no board, or not exactly one solution.
    fn reply_unsolved(&self, item: &Item, format: Format) -> Reply {
        Reply::unsolved(item, format)
    }
}

/// A puzzle with exactly one solution.
pub(in crate::cli) struct Solved<'a> {
    pub item: &'a Item,
    pub answer: &'a Answer,
    pub coach: Coach,
}

impl Solved<'_> {
    /// The start of its JSON line, which does not give the answer away.
    pub fn record(&self) -> Record<'_> {
        Record::of(self.item).without_solution()
    }
}

pub(in crate::cli) struct Reply {
    pub report: Report,
    /// What `--output` and `--copy` draw.
    pub pictures: Vec<Game>,
}

impl Reply {
    pub fn new(text: String, pictures: impl IntoIterator<Item = Game>) -> Self {
        let report = Report::new(text, Exit::Success);
        Self {
            report,
            pictures: pictures.into_iter().collect(),
        }
    }

    pub fn unsolved(item: &Item, format: Format) -> Self {
        Self {
            report: Report::unsolved(item, format),
            pictures: item.answer().cloned().map(Game::play).into_iter().collect(),
        }
    }
}

#[derive(Args)]
pub(in crate::cli) struct Invocation<L: Lesson> {
    /// A picture, a text file, a folder, - for standard input, or a typed puzzle, with + before
    /// each of your own entries [default: the clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    lesson: L,
}

impl<L: Lesson> Invocation<L> {
    pub fn has_window(&self) -> bool {
        self.lesson.has_window()
    }

    pub fn run(&self, options: &Options) -> Result<Exit, Failure> {
        let (reader, mut pages) = (options.reader()?, Pages::new(Mode::Play));
        let mut first = None;
        let mut puzzles = 0;
        let report = |item: &Item| {
            let Reply { report, pictures } = self.reply(item, options.format());
            (report, pictures)
        };
        let ending = report_each(&reader, &self.inputs, options, report, |item, pictures| {
            if self.has_window() {
                pages.add_as(&item, |answer| self.lesson.opening(answer));
            }
            if !pictures.is_empty() {
                puzzles += 1;
                first.get_or_insert((item, pictures));
            }
            if L::IS_VERDICT || (options.wants_picture() && first.is_none()) {
                Debt::MoreItems
            } else {
                Debt::Nothing
            }
        })?;
        match first {
            Some((item, pictures)) => export(&pictures, &item, options)?,
            None => excuse_picture(options),
        }
        if puzzles > 1 && options.wants_picture() {
            complain(&format!(
                "the picture shows only the first of the {puzzles} puzzles"
            ));
        }
        if self.has_window() {
            show_window(pages, &reader, options);
        }
        Ok(ending.exit)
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
                    coach: coach.using(self.lesson.repertoire()),
                },
                format,
            ),
            None => self.lesson.reply_unsolved(item, format),
        }
    }
}

/// Reads `r5c4`.
pub(in crate::cli) fn parse_cell(text: &str) -> Result<Cell, &'static str> {
    Cell::from_name(text).ok_or("name the row and the column, each from 1 to 9, as in r5c4")
}

pub(in crate::cli) fn cell_misfit(cell: Option<Cell>, shape: Shape) -> Option<String> {
    let (cell, size) = (cell.filter(|&cell| !shape.contains(cell))?, shape.size());
    Some(format!(
        "this board has no {cell}; give --cell a row and a column from 1 to {size}"
    ))
}

/// Each of `sentences` on a line of its own, or for the line format all on one.
pub(in crate::cli) fn lines(sentences: &[String], format: Format) -> String {
    let text = sentences.join("\n");
    match format {
        Format::Line => Vec::from_iter(text.lines().map(str::trim_start)).join(" ") + "\n",
        _ => text + "\n",
    }
}
