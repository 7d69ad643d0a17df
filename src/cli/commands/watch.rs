//! `snapdoku watch`: answer each new puzzle on the clipboard.

use std::time::Duration;

use clap::Args;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::grid;
use crate::cli::output::images::save_pages;
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::Printer;
use crate::cli::output::report::Report;
use crate::input::Item;
use crate::input::watch::PuzzleFilter;
use crate::platform::clipboard::{Clip, Copies};
use crate::solve::Status;
use crate::window::{Mode, Pages, Session};

#[derive(Args)]
pub(in crate::cli) struct WatchArgs {
    /// Start each puzzle with the answer hidden, as `play` does
    #[arg(long)]
    hide_answer: bool,
}

pub(super) fn run(args: &WatchArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    let mode = if args.hide_answer {
        Mode::Play
    } else {
        Mode::Answer
    };
    let loader = options.loader()?;
    let mut watch = Watcher {
        options,
        mode,
        filter: PuzzleFilter::new(&loader, options.output.clone()),
        printer: Printer::new(options.format()),
    };
    let mut copies = Copies::listen().map_err(FatalError::new)?;
    watch
        .printer
        .note("watching the clipboard; press Ctrl+C to stop")?;
    if options.wants_window() {
        match Session::open(Pages::new(mode), &loader, options.overlay) {
            Ok(session) => return watch.run_in(session, copies),
            Err(error) => watch.printer.note(&error.to_string())?,
        }
    }
    while let Some(forms) = copies.next(Duration::MAX) {
        watch.answer(forms)?;
        if watch.printer.stdout_closed() {
            return Ok(ExitStatus::Success);
        }
    }
    Err(desktop_gone())
}

fn desktop_gone() -> FatalError {
    FatalError::new("the desktop has closed, and its clipboard with it")
}

struct Watcher<'a> {
    options: &'a CommonOptions,
    mode: Mode,
    filter: PuzzleFilter<'a>,
    printer: Printer,
}

impl Watcher<'_> {
    fn run_in(
        mut self,
        mut session: Session,
        mut copies: Copies,
    ) -> Result<ExitStatus, FatalError> {
        while !self.printer.stdout_closed() && session.step().map_err(FatalError::new)? {
            let forms = copies.next(Duration::ZERO).ok_or_else(desktop_gone)?;
            let pages = self.answer(forms)?;
            if !pages.is_empty() {
                session.turn_to(pages);
                session.bring_forward();
            }
        }
        Ok(ExitStatus::Success)
    }

    /// Prints and exports the puzzles of one copy, if they are new, and returns their pages.
    fn answer(&mut self, forms: Vec<Clip>) -> Result<Pages, FatalError> {
        let mut pages = Pages::new(self.mode);
        let items = self.filter.new_puzzles(forms);
        if items.is_empty() {
            return Ok(pages);
        }
        for item in &items {
            self.printer.report(item, &self.report(item))?;
            pages.add(item);
        }
        self.printer.flush()?;
        if let Err(FatalError(message)) = save_pages(&pages, self.options) {
            self.printer.note(&message)?;
        }
        Ok(pages)
    }

    fn report(&self, item: &Item) -> Report {
        let format = self.options.format();
        let hidden = item
            .answer()
            .filter(|_| self.mode == Mode::Play && item.status() == Status::Solved);
        let Some(answer) = hidden else {
            return Report::answered(item, format);
        };
        let text = match format {
            OutputFormat::Grid => grid::reading(answer),
            OutputFormat::Line => format!("{}\n", answer.position.digits()),
            OutputFormat::Json => ItemRecord::new(item).without_solution().line(),
        };
        Report::new(text, ExitStatus::Success)
    }
}
