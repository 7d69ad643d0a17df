//! What a command says about each item, and the loop that every such command shares.

use std::ffi::OsString;

use super::args::{Format, Options};
use super::exit::{Exit, Failure};
use super::grid;
use super::item::Item;
use super::ordered;
use super::printer::Printer;
use super::reader::{Reader, Task};
use super::record::Record;

/// What a command says about one item.
#[derive(Debug, Default)]
pub(super) struct Report {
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
        let exit = item.status().exit();
        Self { text, note, exit }
    }
}

/// Reads `inputs` on all cores and prints `report` of each item, in input order.
///
/// `report` may return something more, which `keep` gets with the item once it is printed.
pub(super) fn report_each<T: Send>(
    inputs: &[OsString],
    options: &Options,
    report: impl Fn(&Item) -> (Report, T) + Sync,
    mut keep: impl FnMut(Item, T),
) -> Result<Exit, Failure> {
    let reader = Reader::new(options)?;
    let sources = reader.sources(inputs)?;
    let mut printer = Printer::for_inputs(options.format(), sources.len());
    let numbered = sources.into_iter().enumerate();
    let tasks =
        numbered.flat_map(|(nth, source)| reader.tasks(source).map(move |task| (nth, task)));
    let work = |(nth, task)| {
        let items = reader.finish(task).into_iter();
        (
            nth,
            items.map(|item| (report(&item), item)).collect::<Vec<_>>(),
        )
    };
    let precedes_wait = |(_, task): &(usize, Task)| task.precedes_wait();
    ordered::map_live(tasks, precedes_wait, work, |(nth, results)| {
        for ((report, more), item) in results {
            printer.report(&item, &report)?;
            keep(item, more);
        }
        printer.set_progress(nth + 1);
        printer.flush()
    })?;
    Ok(printer.exit())
}
