//! The loop that every command which reads puzzles shares.

use std::ffi::OsString;
use std::ops::ControlFlow;

use super::exit::{Exit, Failure};
use super::options::Options;
use super::output::printer::Printer;
use super::output::report::Report;
use super::parallel;
use crate::input::{Item, Reader, Task};

/// What a command still owes, apart from what it prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Debt {
    /// So it may end as soon as nobody reads its output.
    Nothing,
    /// Its verdict or its picture depends on items that are still to come.
    MoreItems,
}

/// How the loop ended.
pub(super) struct Ending {
    /// The gravest status of the items that were reported.
    pub exit: Exit,
    /// Whether the reader of the output left before the end.
    pub is_unheard: bool,
}

/// Reads `inputs` on all cores and prints `report` of each item, in input order.
///
/// `report` may return something more, which `keep` gets with the item once it is printed.
pub(super) fn report_each<T: Send>(
    reader: &Reader,
    inputs: &[OsString],
    options: &Options,
    report: impl Fn(&Item) -> (Report, T) + Sync,
    mut keep: impl FnMut(Item, T) -> Debt,
) -> Result<Ending, Failure> {
    let sources = options.sources(inputs, reader)?;
    let count = sources.len();
    let mut printer = Printer::for_inputs(options.format(), count);
    let numbered = sources.into_iter().enumerate();
    let tasks =
        numbered.flat_map(|(nth, source)| reader.tasks(source).map(move |task| (nth, task)));
    let report = &report;
    let work = |(nth, task)| {
        let items = reader.finish(task).into_iter();
        items.map(move |item| (nth, report(&item), item))
    };
    let precedes_wait = |(_, task): &(usize, Task)| task.precedes_wait();
    parallel::flat_map(tasks, precedes_wait, work, |results| {
        let (mut debt, mut begun) = (Debt::Nothing, 0);
        for (nth, (report, more), item) in results {
            printer.report(&item, &report)?;
            (debt, begun) = (keep(item, more), nth + 1);
        }
        printer.set_progress(begun);
        printer.flush()?;
        // An input's side files are written before its first result.
        let owes_side_files = reader.side_files().are_wanted() && begun < count;
        let may_end = printer.is_unheard() && debt == Debt::Nothing && !owes_side_files;
        Ok(if may_end {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    Ok(Ending {
        exit: printer.exit(),
        is_unheard: printer.is_unheard(),
    })
}
