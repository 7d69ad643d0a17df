//! The loop that every command which reads puzzles shares.

use std::ffi::OsString;

use super::args::Options;
use super::exit::{Exit, Failure};
use super::ordered;
use super::output::printer::Printer;
use super::output::report::Report;
use crate::input::{Item, Reader, Task};

/// Reads `inputs` on all cores and prints `report` of each item, in input order.
///
/// `report` may return something more, which `keep` gets with the item once it is printed.
pub(super) fn report_each<T: Send>(
    reader: &Reader,
    inputs: &[OsString],
    options: &Options,
    report: impl Fn(&Item) -> (Report, T) + Sync,
    mut keep: impl FnMut(Item, T),
) -> Result<Exit, Failure> {
    let sources = options.sources(inputs)?;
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
