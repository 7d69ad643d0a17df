//! What a command says about each item.

use super::grid;
use super::json::Record;
use crate::cli::exit::Exit;
use crate::cli::options::Format;
use crate::input::Item;

/// What a command says about one item.
#[derive(Debug, Default)]
pub(in crate::cli) struct Report {
    /// Whole lines for standard output. They may hold `anstyle` colours.
    pub text: String,
    /// A sentence for standard error, which follows the item's name.
    pub note: Option<String>,
    pub exit: Exit,
}

impl Report {
    pub fn new(text: String, exit: Exit) -> Self {
        let note = None;
        Self { text, note, exit }
    }

    /// The answer to `item`, or why it has none.
    pub fn answered(item: &Item, format: Format) -> Self {
        let solved = item
            .answer()
            .and_then(|answer| Some((answer, answer.solution()?)));
        let Some((answer, solution)) = solved else {
            return Self::unsolved(item, format);
        };
        let text = match format {
            Format::Grid => grid::answered(answer),
            Format::Line => format!("{solution}\n"),
            Format::Json => Record::of(item).line(),
        };
        Self::new(text, Exit::Success)
    }

    /// The status and message of an item that is not solved, the same for every command.
    pub fn unsolved(item: &Item, format: Format) -> Self {
        let (text, note) = match format {
            Format::Grid => (
                item.answer().map(grid::answered).unwrap_or_default(),
                item.message(),
            ),
            Format::Line => (format!("{}\n", item.status().name()), item.message()),
            Format::Json => (Record::of(item).line(), None),
        };
        let exit = item.status().into();
        Self { text, note, exit }
    }
}
