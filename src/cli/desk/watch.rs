//! `snapdoku watch`: answer each new puzzle on the clipboard.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use clap::Args;

use super::export::export_pages;
use super::pages::{Mode, Pages, origin_of};
use super::paste::sources_of;
use super::session::Session;
use crate::board::{Position, Shape};
use crate::cli::args::{Format, Options};
use crate::cli::exit::{Exit, Failure};
use crate::cli::item::Item;
use crate::cli::printer::Printer;
use crate::cli::reader::Reader;
use crate::cli::record::Record;
use crate::cli::report::Report;
use crate::cli::source::{Content, Source};
use crate::cli::{grid, solve};
use crate::desktop::Page;
use crate::desktop::clipboard::{self, Changes, ClipboardError};
use crate::status::Status;
use crate::vision::Picture;

/// How many copies may wait while an earlier one is being read.
const MAX_WAITING: usize = 16;
/// Someone who copies more files than this is tidying up, and not asking for answers.
const MAX_FILES: usize = 16;
/// How many results of one copied file or text are looked at.
const MAX_ITEMS: usize = 100;
/// Text that is not solved counts as a puzzle from this many clues: a row of dashes is none.
const MIN_CLUES_OF_TEXT: usize = 8;

#[derive(Args)]
pub(in crate::cli) struct Arguments {
    /// Start each puzzle with the answer hidden, as `play` does
    #[arg(long)]
    hide_answer: bool,
}

pub(super) fn run(arguments: &Arguments, options: &Options) -> Result<Exit, Failure> {
    let mode = if arguments.hide_answer {
        Mode::Play
    } else {
        Mode::Answer
    };
    let discreet = options.without_side_files();
    let mut watch = Watch {
        options,
        mode,
        reader: Reader::new(&discreet)?,
        printer: Printer::new(options.format()),
        latest: Vec::new(),
    };
    let copies = listen().map_err(Failure::new)?;
    watch
        .printer
        .note("watching the clipboard; press Ctrl+C to stop")?;
    if options.wants_window() {
        match Session::open(Vec::new(), mode, options) {
            Ok(session) => return watch.run_in(session, &copies),
            Err(error) => watch.printer.note(&error.to_string())?,
        }
    }
    for content in copies {
        watch.answer(content)?;
    }
    Err(desktop_gone())
}

fn desktop_gone() -> Failure {
    Failure::new("the desktop has closed, and its clipboard with it")
}

/// What the clipboard holds now, and then each thing that is copied.
///
/// A thread fetches them, so that none is replaced while a picture is being read.
fn listen() -> Result<Receiver<clipboard::Content>, ClipboardError> {
    let (started, start) = mpsc::channel();
    let (sender, copies) = mpsc::sync_channel(MAX_WAITING);
    thread::spawn(move || {
        let mut changes = match Changes::listen() {
            Ok(changes) => changes,
            Err(error) => return drop(started.send(error)),
        };
        drop(started);
        loop {
            let is_unheard = clipboard::read().is_ok_and(|content| sender.send(content).is_err());
            if is_unheard || changes.wait().is_err() {
                break;
            }
        }
    });
    start.recv().map_or(Ok(copies), Err)
}

struct Watch<'a> {
    options: &'a Options,
    mode: Mode,
    /// It writes no files, since it sees everything that is copied.
    reader: Reader<'a>,
    printer: Printer,
    /// What was last answered. Clipboard managers announce the same content again.
    latest: Vec<(Option<Position>, Status)>,
}

impl Watch<'_> {
    fn run_in(
        mut self,
        mut session: Session,
        copies: &Receiver<clipboard::Content>,
    ) -> Result<Exit, Failure> {
        while session.step().map_err(Failure::new)? {
            match copies.try_recv() {
                Ok(content) => session.viewer.turn_to(self.answer(content)?),
                Err(TryRecvError::Empty) => {}
                Err(TryRecvError::Disconnected) => return Err(desktop_gone()),
            }
        }
        Ok(Exit::Success)
    }

    /// Prints and exports the puzzles in `content`, if they are new, and returns their pages.
    fn answer(&mut self, content: clipboard::Content) -> Result<Vec<Page>, Failure> {
        let mut pages = Pages::new(self.mode);
        let mut items = self.puzzles_in(content);
        let summary = |item: &Item| (item.answer().map(|answer| answer.position), item.status());
        let summaries: Vec<_> = items.iter().map(summary).collect();
        if items.is_empty() || summaries == self.latest {
            return Ok(Vec::new());
        }
        self.latest = summaries;
        self.write_side_files(&mut items)?;
        for item in &items {
            self.printer.report(item, &self.report(item))?;
            pages.add(item);
        }
        self.printer.flush()?;
        if let Err(Failure::Message(message)) = export_pages(&pages, self.options) {
            self.printer.note(&message)?;
        }
        Ok(pages.into_vec())
    }

    fn puzzles_in(&self, mut content: clipboard::Content) -> Vec<Item> {
        if let clipboard::Content::Files(paths) = &mut content {
            let is_output = |path: &_| {
                let output = self.options.output.as_ref();
                output.is_some_and(|output| same_file::is_same_file(path, output).unwrap_or(false))
            };
            if paths.len() > MAX_FILES {
                return Vec::new();
            }
            paths.retain(|path| path.is_file() && !is_output(path));
        }
        let is_ours = |source: &Source| match &source.content {
            Content::Picture(picture) => clipboard::is_signed(picture.pixels()),
            _ => false,
        };
        (sources_of(content).into_iter())
            .filter(|source| !is_ours(source))
            .flat_map(|source| self.reader.items(source).take(MAX_ITEMS))
            .filter(is_puzzle)
            .collect()
    }

    /// Reads each picture once more for `--save-case` and `--debug-dir`, now that it is known to
    /// hold a puzzle.
    fn write_side_files(&self, items: &mut [Item]) -> Result<(), Failure> {
        if self.options.save_case.is_none() && self.options.debug_dir.is_none() {
            return Ok(());
        }
        let reader = Reader::new(self.options)?;
        for from_one_input in items.chunk_by_mut(|a, b| a.input == b.input) {
            if let Some(origin) = from_one_input.iter().find_map(origin_of) {
                let source = Source {
                    input: Arc::clone(&from_one_input[0].input),
                    content: Content::Picture(Picture::clone(&origin.picture)),
                };
                from_one_input[0].asides =
                    reader.items(source).flat_map(|item| item.asides).collect();
            }
        }
        Ok(())
    }

    fn report(&self, item: &Item) -> Report {
        let format = self.options.format();
        let hidden = item
            .answer()
            .filter(|_| self.mode == Mode::Play && item.status() == Status::Solved);
        let Some(answer) = hidden else {
            return solve::report(item, format);
        };
        let text = match format {
            Format::Grid => grid::as_read(answer),
            Format::Line => format!("{}\n", answer.position.digits()),
            Format::Json => Record::of(item).without_solution().line(),
        };
        Report::new(text, Exit::Success)
    }
}

/// Whether `item` was surely meant as a puzzle. Nothing else may be printed, since it could be a
/// secret: a card number has the length of a 4×4 board.
fn is_puzzle(item: &Item) -> bool {
    let is_from_text = item.line.is_some();
    match item.answer() {
        None => item.status() == Status::Unsupported && !is_from_text,
        Some(answer) if is_from_text && answer.solution().is_none() => {
            let clues = answer.position.givens();
            clues.shape() != Shape::BOX_2X2
                && !clues.is_full()
                && clues.filled().count() >= MIN_CLUES_OF_TEXT
        }
        Some(_) => true,
    }
}
