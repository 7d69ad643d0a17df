//! What a command says about each item.

use super::grid;
use super::json::ItemRecord;
use crate::cli::exit::ExitStatus;
use crate::cli::options::OutputFormat;
use crate::input::Item;

/// What a command says about one item.
#[derive(Debug, Default)]
pub(in crate::cli) struct Report {
    /// Whole lines for standard output. They may hold `anstyle` colours.
    pub text: String,
    /// A sentence for standard error, which follows the item's name.
    pub note: Option<String>,
    pub exit: ExitStatus,
}

impl Report {
    pub fn new(text: String, exit: ExitStatus) -> Self {
        let note = None;
        Self { text, note, exit }
    }

    /// The answer to `item`, or why it has none.
    pub fn answered(item: &Item, format: OutputFormat) -> Self {
        let solved = item
            .answer()
            .and_then(|answer| Some((answer, answer.solution()?)));
        let Some((answer, solution)) = solved else {
            return Self::unsolved(item, format);
        };
        let text = match format {
            OutputFormat::Grid => grid::answered(answer),
            OutputFormat::Line => format!("{solution}\n"),
            OutputFormat::Json => ItemRecord::new(item).line(),
        };
        Self::new(text, ExitStatus::Success)
    }

    /// The status and message of an item that is not solved, the same for every command.
    pub fn unsolved(item: &Item, format: OutputFormat) -> Self {
        let (text, note) = match format {
            OutputFormat::Grid => (
                item.answer().map(grid::answered).unwrap_or_default(),
                item.message(),
            ),
            OutputFormat::Line => (format!("{}\n", item.status().name()), item.message()),
            OutputFormat::Json => (ItemRecord::new(item).line(), None),
        };
        let exit = item.status().into();
        Self { text, note, exit }
    }
}
