//! The loop that every command which reads puzzles shares.

use std::ffi::OsString;
use std::ops::ControlFlow;

use super::exit::{ExitStatus, FatalError};
use super::options::CommonOptions;
use super::output::printer::Printer;
use super::output::report::Report;
use super::parallel;
use crate::input::{Item, Reader, Task};

/// What a command still owes, apart from what it prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnBrokenPipe {
    /// So it may end as soon as nobody reads its output.
    Stop,
    /// Its verdict or its picture depends on items that are still to come.
    Continue,
}

/// How the loop ended.
pub(super) struct BatchSummary {
    /// The gravest status of the items that were reported.
    pub exit: ExitStatus,
    /// Whether the reader of the output left before the end.
    pub stdout_closed: bool,
}

/// Reads `inputs` on all cores and prints `report` of each item, in input order.
///
/// `report` may return something more, which `keep` gets with the item once it is printed.
pub(super) fn report_each<T: Send>(
    loader: &Reader,
    inputs: &[OsString],
    options: &CommonOptions,
    report: impl Fn(&Item) -> (Report, T) + Sync,
    mut keep: impl FnMut(Item, T) -> OnBrokenPipe,
) -> Result<BatchSummary, FatalError> {
    let sources = options.sources(inputs, loader)?;
    let count = sources.len();
    let mut printer = Printer::for_inputs(options.format(), count);
    let numbered = sources.into_iter().enumerate();
    let tasks =
        numbered.flat_map(|(index, source)| loader.tasks(source).map(move |task| (index, task)));
    let report = &report;
    let work = |(index, task)| {
        let items = loader.finish(task).into_iter();
        items.map(move |item| (index, report(&item), item))
    };
    let next_may_block = |(_, task): &(usize, Task)| task.next_may_block();
    parallel::flat_map(tasks, next_may_block, work, |results| {
        let (mut on_broken_pipe, mut begun) = (OnBrokenPipe::Stop, 0);
        for (index, (report, more), item) in results {
            printer.report(&item, &report)?;
            (on_broken_pipe, begun) = (keep(item, more), index + 1);
        }
        printer.set_progress(begun);
        printer.flush()?;
        // An input's side files are written before its first result.
        let owes_side_files = loader.side_files().is_enabled() && begun < count;
        let may_end =
            printer.stdout_closed() && on_broken_pipe == OnBrokenPipe::Stop && !owes_side_files;
        Ok(if may_end {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    })?;
    Ok(BatchSummary {
        exit: printer.exit(),
        stdout_closed: printer.stdout_closed(),
    })
}
