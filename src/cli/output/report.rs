//! A command's output for one item, and the reports that several commands share.

use super::grid;
use super::json::ItemRecord;
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::input::Item;
use crate::solve::Status;

/// What a command prints for one [`Item`], and the exit status that the item calls for.
#[derive(Debug)]
pub(in crate::cli) struct Report {
    /// Whole lines for standard output. They may contain ANSI colour codes.
    pub text: String,
    /// A message for standard error, printed after the item's name.
    pub message: Option<String>,
    pub status: ExitStatus,
}

impl Report {
    pub fn new(text: String, status: ExitStatus) -> Self {
        Self {
            text,
            message: None,
            status,
        }
    }

    pub fn success(text: String) -> Self {
        Self::new(text, ExitStatus::Success)
    }

    /// The solution of `item`, or the reason why it has none.
    pub fn answer(item: &Item, format: OutputFormat) -> Self {
        if let Some(answer) = item.answer()
            && let Some(solution) = answer.solution()
        {
            Self::success(match format {
                OutputFormat::Grid => grid::format_answer(answer),
                OutputFormat::Line => format!("{solution}\n"),
                OutputFormat::Json => ItemRecord::new(item).to_line(),
            })
        } else {
            Self::unsolved(item, format)
        }
    }

    /// The status and message of an item that is not solved.
    pub fn unsolved(item: &Item, format: OutputFormat) -> Self {
        let (text, message) = match format {
            OutputFormat::Grid => (
                item.answer().map(grid::format_answer).unwrap_or_default(),
                item.message(),
            ),
            OutputFormat::Line => (format!("{}\n", item.status().name()), item.message()),
            OutputFormat::Json => (ItemRecord::new(item).to_line(), None),
        };
        Self {
            text,
            message,
            status: item.status().into(),
        }
    }

    /// Reports that `item` was read, but that the command cannot process it.
    pub fn error(item: &Item, message: String, format: OutputFormat) -> Self {
        let (text, message) = match format {
            OutputFormat::Grid => (String::new(), Some(message)),
            OutputFormat::Line => (format!("{}\n", Status::Error.name()), Some(message)),
            OutputFormat::Json => (ItemRecord::error(item, message).to_line(), None),
        };
        Self {
            text,
            message,
            status: ExitStatus::Error,
        }
    }
}
