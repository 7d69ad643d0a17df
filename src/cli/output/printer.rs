//! Writes to standard output and standard error in order, without disturbing the progress bar.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::Report;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::OutputFormat;
use crate::input::Item;
use crate::messages::tr;

/// Writes `message` to standard error, after the program's name.
pub(in crate::cli) fn print_diagnostic(message: &str) {
    // If standard error is closed, there is nowhere to report the failure.
    let _ = anstream::stderr().write_all(format!("snapdoku: {message}\n").as_bytes());
}

/// Prints `text` as the entire output of a command.
pub(in crate::cli) fn print_document(text: &[u8]) -> Result<ExitStatus, FatalError> {
    let mut printer = Printer::new(OutputFormat::Line);
    printer.print(&String::from_utf8_lossy(text));
    printer.flush()?;
    Ok(ExitStatus::Success)
}

/// Buffers standard output until it is flushed, and tracks the exit status of the reports.
pub(in crate::cli) struct Printer {
    format: OutputFormat,
    buffer: String,
    /// Whether each grid is headed by the name of its input.
    has_headings: bool,
    has_printed_grid: bool,
    stdout_closed: bool,
    progress: Option<ProgressBar>,
    status: ExitStatus,
}

impl Printer {
    pub fn new(format: OutputFormat) -> Self {
        Self {
            format,
            buffer: String::new(),
            has_headings: false,
            has_printed_grid: false,
            stdout_closed: false,
            progress: None,
            status: ExitStatus::Success,
        }
    }

    /// A printer for `count` inputs. With several, grids get headings and a terminal gets a
    /// progress bar.
    pub fn for_inputs(format: OutputFormat, count: usize) -> Self {
        Self {
            has_headings: count > 1 && format == OutputFormat::Grid,
            progress: (count > 1 && io::stderr().is_terminal()).then(|| progress_bar(count)),
            ..Self::new(format)
        }
    }

    pub fn set_progress(&self, done: usize) {
        if let Some(bar) = &self.progress {
            bar.set_position(done as u64);
        }
    }

    /// Buffers `text`, which must consist of whole lines.
    pub fn print(&mut self, text: &str) {
        self.buffer += text;
    }

    /// Buffers the lines for one puzzle. Grids are separated by a blank line.
    pub fn print_puzzle(&mut self, text: &str) {
        if self.format == OutputFormat::Grid {
            if self.has_printed_grid {
                self.print("\n");
            }
            self.has_printed_grid = true;
        }
        self.print(text);
    }

    /// Prints `report`, followed by the diagnostics of `item`.
    pub fn report(&mut self, item: &Item, report: &Report) -> Result<(), FatalError> {
        self.status = self.status.max(report.status);
        match report.text.as_str() {
            "" => {}
            // The heading is a comment, so that the whole output is valid input.
            text if self.has_headings => self.print_puzzle(&format!("# {}\n{text}", item.label())),
            text => self.print_puzzle(text),
        }
        if let Some(message) = &report.message {
            self.diagnostic(&tr!("cli-about-input", input = item.label(), message))?;
        }
        for diagnostic in &item.diagnostics {
            self.diagnostic(&diagnostic.to_string())?;
            if diagnostic.is_error() {
                self.status = ExitStatus::Error;
            }
        }
        Ok(())
    }

    /// Flushes the results so far, then writes `message` to standard error.
    pub fn diagnostic(&mut self, message: &str) -> Result<(), FatalError> {
        self.flush()?;
        self.without_progress_bar(|| print_diagnostic(message));
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), FatalError> {
        let bytes = self.buffer.as_bytes();
        let result = self.without_progress_bar(|| match self.format {
            OutputFormat::Grid => anstream::stdout().write_all(bytes),
            // The line and JSON formats have no colour and can be long, so skip the search for
            // escape codes.
            OutputFormat::Line | OutputFormat::Json => io::stdout().write_all(bytes),
        });
        self.buffer.clear();
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.stdout_closed = true,
            other => other.map_err(FatalError::from_stdout_error)?,
        }
        Ok(())
    }

    /// Whether a write has met a broken pipe, as it does after `| head -1`. That is not an error.
    /// The command stops, unless it still has files to write or an exit status to compute.
    pub fn stdout_closed(&self) -> bool {
        self.stdout_closed
    }

    /// The highest exit status reported so far.
    pub fn status(&self) -> ExitStatus {
        self.status
    }

    fn without_progress_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}

fn progress_bar(count: usize) -> ProgressBar {
    // The arguments are indicatif's placeholders, which it fills in on every redraw.
    let label = tr!(
        "cli-progress",
        done = "{pos}",
        total = "{len}",
        time = "{eta}"
    );
    let style = ProgressStyle::with_template(&format!("{{bar:40}} {label}"))
        .expect("the template is valid");
    ProgressBar::new(count as u64)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
