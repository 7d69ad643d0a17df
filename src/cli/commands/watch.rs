//! `snapdoku watch`: solves each new puzzle that is copied to the clipboard.

use std::time::Duration;

use clap::Args;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::grid;
use crate::cli::output::images::output_pages;
use crate::cli::output::json::ItemRecord;
use crate::cli::output::printer::Printer;
use crate::cli::output::report::Report;
use crate::input::Item;
use crate::input::watch::PuzzleFilter;
use crate::messages::tr;
use crate::platform::clipboard::{Clip, ClipboardWatcher};
use crate::window::{App, Mode, Pages};

#[derive(Args)]
pub(in crate::cli) struct WatchArgs {
    #[arg(long)]
    hide_answer: bool,
}

/// The state of a running `snapdoku watch`.
struct Watcher<'a> {
    options: &'a CommonOptions,
    mode: Mode,
    clipboard: ClipboardWatcher,
    filter: PuzzleFilter<'a>,
    printer: Printer,
}

pub(super) fn run(args: &WatchArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    let mode = if args.hide_answer {
        Mode::Play
    } else {
        Mode::Answer
    };
    let loader = options.loader()?;
    let mut watcher = Watcher {
        options,
        mode,
        clipboard: ClipboardWatcher::listen().map_err(FatalError::new)?,
        filter: PuzzleFilter::new(&loader, options.output.clone()),
        printer: Printer::new(options.format()),
    };
    watcher.printer.diagnostic(&tr!("cli-watch-started"))?;
    if options.wants_window() {
        match App::open(Pages::new(mode), &loader, options.overlay) {
            Ok(window) => return watcher.run_with_window(window),
            Err(error) => watcher.printer.diagnostic(&error.to_string())?,
        }
    }
    watcher.run_in_terminal()
}

impl Watcher<'_> {
    fn run_in_terminal(mut self) -> Result<ExitStatus, FatalError> {
        while !self.printer.stdout_closed() {
            let clips = self.next_copy(Duration::MAX)?;
            self.handle_copy(clips)?;
        }
        Ok(ExitStatus::Success)
    }

    /// Polls the clipboard between frames, until the window is closed.
    fn run_with_window(mut self, mut window: App) -> Result<ExitStatus, FatalError> {
        while !self.printer.stdout_closed() && window.step().map_err(FatalError::new)? {
            let clips = self.next_copy(Duration::ZERO)?;
            let pages = self.handle_copy(clips)?;
            if !pages.is_empty() {
                window.show_pages(pages);
                window.bring_forward();
            }
        }
        Ok(ExitStatus::Success)
    }

    /// Waits for a copy, and returns its content in each format. Returns no clips on a timeout.
    fn next_copy(&mut self, timeout: Duration) -> Result<Vec<Clip>, FatalError> {
        self.clipboard
            .next(timeout)
            .ok_or_else(|| FatalError(tr!("cli-watch-desktop-closed")))
    }

    /// Prints the new puzzles in one copy, saves or copies their image, and returns their pages.
    fn handle_copy(&mut self, clips: Vec<Clip>) -> Result<Pages, FatalError> {
        let mut pages = Pages::new(self.mode);
        let items = self.filter.new_puzzles(clips);
        if items.is_empty() {
            return Ok(pages);
        }
        for item in &items {
            self.printer.report(item, &self.report(item))?;
            pages.add(item);
        }
        self.printer.flush()?;
        // Report a failed write, but keep watching.
        if let Err(FatalError(message)) = output_pages(&pages, self.options) {
            self.printer.diagnostic(&message)?;
        }
        Ok(pages)
    }

    fn report(&self, item: &Item) -> Report {
        let format = self.options.format();
        match item.answer() {
            Some(answer) if self.mode == Mode::Play && answer.solution().is_some() => {
                Report::success(match format {
                    OutputFormat::Grid => grid::format_reading(answer),
                    OutputFormat::Line => format!("{}\n", answer.position.digits()),
                    OutputFormat::Json => ItemRecord::new(item).without_solution().to_line(),
                })
            }
            _ => Report::answer(item, format),
        }
    }
}
