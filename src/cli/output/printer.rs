//! Standard output and standard error, in the right order and clear of the progress bar.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::Report;
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::OutputFormat;
use crate::input::Item;

/// Writes a sentence to standard error, after the program's name.
pub(in crate::cli) fn print_diagnostic(message: &str) {
    // With standard error gone, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(format!("snapdoku: {message}\n").as_bytes());
}

/// Prints a command's whole output, as it is.
pub(in crate::cli) fn print_document(text: &[u8]) -> Result<ExitStatus, FatalError> {
    let mut printer = Printer::new(OutputFormat::Line);
    printer.print(&String::from_utf8_lossy(text));
    printer.flush()?;
    Ok(ExitStatus::Success)
}

/// Collects results until it is flushed, and remembers the exit status that they add up to.
pub(in crate::cli) struct Printer {
    format: OutputFormat,
    pending: String,
    headings: bool,
    has_printed_grid: bool,
    stdout_closed: bool,
    progress: Option<ProgressBar>,
    exit: ExitStatus,
}

impl Printer {
    pub fn new(format: OutputFormat) -> Self {
        Self {
            format,
            pending: String::new(),
            headings: false,
            has_printed_grid: false,
            stdout_closed: false,
            progress: None,
            exit: ExitStatus::Success,
        }
    }

    /// For `count` inputs. Several get headings, and a progress bar on a terminal.
    pub fn for_inputs(format: OutputFormat, count: usize) -> Self {
        let bar = || {
            let style = ProgressStyle::with_template("{bar:40} {pos}/{len}  {eta} left");
            ProgressBar::new(count as u64)
                .with_style(style.expect("the template is valid"))
                .with_finish(ProgressFinish::AndClear)
        };
        Self {
            headings: count > 1,
            progress: (count > 1 && io::stderr().is_terminal()).then(bar),
            ..Self::new(format)
        }
    }

    pub fn set_progress(&self, done: usize) {
        if let Some(bar) = &self.progress {
            bar.set_position(done as u64);
        }
    }

    /// Adds whole lines to standard output.
    pub fn print(&mut self, text: &str) {
        self.pending += text;
    }

    /// Adds one puzzle's lines. Grids are set apart from each other.
    pub fn print_puzzle(&mut self, text: &str) {
        if self.format == OutputFormat::Grid && std::mem::replace(&mut self.has_printed_grid, true)
        {
            self.print("\n");
        }
        self.print(text);
    }

    pub fn report(&mut self, item: &Item, report: &Report) -> Result<(), FatalError> {
        self.exit = self.exit.max(report.exit);
        match report.text.as_str() {
            "" => {}
            // As a comment, so that the whole output can be read back.
            text if self.headings && self.format == OutputFormat::Grid => {
                self.print_puzzle(&format!("# {}\n{text}", item.label()));
            }
            text => self.print_puzzle(text),
        }
        if let Some(note) = &report.note {
            self.note(&format!("{}: {note}", item.label()))?;
        }
        for aside in &item.asides {
            let (Ok(sentence) | Err(sentence)) = aside;
            self.note(sentence)?;
            if aside.is_err() {
                self.exit = ExitStatus::Error;
            }
        }
        Ok(())
    }

    /// Writes a sentence to standard error, after the results so far.
    pub fn note(&mut self, message: &str) -> Result<(), FatalError> {
        self.flush()?;
        self.without_progress_bar(|| print_diagnostic(message));
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), FatalError> {
        let text = self.pending.as_bytes();
        let written = self.without_progress_bar(|| match self.format {
            OutputFormat::Grid => anstream::stdout().write_all(text),
            // These have no colour to strip, and can be long.
            OutputFormat::Line | OutputFormat::Json => io::stdout().write_all(text),
        });
        self.pending.clear();
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.stdout_closed = true,
            other => other.map_err(FatalError::from_stdout_error)?,
        }
        Ok(())
    }

    /// Whether the reader of standard output has had enough, as `head` does. That is no failure:
    /// it is for the command to know whether it still owes a verdict or a file.
    pub fn stdout_closed(&self) -> bool {
        self.stdout_closed
    }

    /// The gravest exit status reported so far.
    pub fn exit(&self) -> ExitStatus {
        self.exit
    }

    fn without_progress_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
