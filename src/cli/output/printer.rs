//! Standard output and standard error, in the right order and clear of the progress bar.

use std::io::{self, IsTerminal, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::report::Report;
use crate::cli::exit::{Exit, Failure};
use crate::cli::options::Format;
use crate::input::Item;

/// Writes a sentence to standard error, after the program's name.
pub(in crate::cli) fn complain(message: &str) {
    // With standard error gone, there is nowhere left to say so.
    let _ = anstream::stderr().write_all(format!("snapdoku: {message}\n").as_bytes());
}

/// Prints a command's whole output, as it is.
pub(in crate::cli) fn print_document(text: &[u8]) -> Result<Exit, Failure> {
    let mut printer = Printer::new(Format::Line);
    printer.print(&String::from_utf8_lossy(text));
    printer.flush()?;
    Ok(Exit::Success)
}

/// Collects results until it is flushed, and remembers the exit status that they add up to.
pub(in crate::cli) struct Printer {
    format: Format,
    pending: String,
    headings: bool,
    any_grid: bool,
    is_unheard: bool,
    progress: Option<ProgressBar>,
    exit: Exit,
}

impl Printer {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            pending: String::new(),
            headings: false,
            any_grid: false,
            is_unheard: false,
            progress: None,
            exit: Exit::Success,
        }
    }

    /// For `count` inputs. Several get headings, and a progress bar on a terminal.
    pub fn for_inputs(format: Format, count: usize) -> Self {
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
        if self.format == Format::Grid && std::mem::replace(&mut self.any_grid, true) {
            self.print("\n");
        }
        self.print(text);
    }

    pub fn report(&mut self, item: &Item, report: &Report) -> Result<(), Failure> {
        self.exit = self.exit.max(report.exit);
        match report.text.as_str() {
            "" => {}
            // As a comment, so that the whole output can be read back.
            text if self.headings && self.format == Format::Grid => {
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
                self.exit = Exit::Error;
            }
        }
        Ok(())
    }

    /// Writes a sentence to standard error, after the results so far.
    pub fn note(&mut self, message: &str) -> Result<(), Failure> {
        self.flush()?;
        self.clear_of_bar(|| complain(message));
        Ok(())
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        let text = self.pending.as_bytes();
        let written = self.clear_of_bar(|| match self.format {
            Format::Grid => anstream::stdout().write_all(text),
            // These have no colour to strip, and can be long.
            Format::Line | Format::Json => io::stdout().write_all(text),
        });
        self.pending.clear();
        match written {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => self.is_unheard = true,
            other => other.map_err(Failure::of_output)?,
        }
        Ok(())
    }

    /// Whether the reader of standard output has had enough, as `head` does. That is no failure:
    /// it is for the command to know whether it still owes a verdict or a file.
    pub fn is_unheard(&self) -> bool {
        self.is_unheard
    }

    /// The gravest exit status reported so far.
    pub fn exit(&self) -> Exit {
        self.exit
    }

    fn clear_of_bar<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.progress {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
