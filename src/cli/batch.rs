//! The main loop of the commands that read puzzles: load, report and print each item, in order.

use std::ffi::OsString;
use std::ops::ControlFlow;

use super::exit::{ExitStatus, FatalError};
use super::options::CommonOptions;
use super::output::printer::Printer;
use super::output::report::Report;
use super::parallel;
use crate::input::{Item, Loader, Task};

/// What to do if standard output has been closed, as it is after `| head -1`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum OnBrokenPipe {
    Stop,
    /// The exit status, or an image to be saved, depends on items that are still to come.
    Continue,
}

pub(super) struct BatchSummary {
    /// The highest status among the items that were reported.
    pub status: ExitStatus,
    /// Whether standard output was closed before the end.
    pub stdout_closed: bool,
}

/// Loads `inputs` and prints a report on each item, in input order.
///
/// `report` runs on worker threads, and returns a value of its own along with the report. `collect`
/// then receives the item and that value on the calling thread.
pub(super) fn report_each<T: Send>(
    loader: &Loader,
    inputs: &[OsString],
    options: &CommonOptions,
    report: impl Fn(&Item) -> (Report, T) + Sync,
    mut collect: impl FnMut(Item, T) -> OnBrokenPipe,
) -> Result<BatchSummary, FatalError> {
    let sources = options.sources(inputs, loader)?;
    let source_count = sources.len();
    let mut printer = Printer::for_inputs(options.format(), source_count);
    let tasks = sources
        .into_iter()
        .enumerate()
        .flat_map(|(index, source)| loader.tasks(source).map(move |task| (index, task)));
    let report = &report;
    let work = |(index, task)| {
        let items = loader.run(task).into_iter();
        items.map(move |item| (index, report(&item), item))
    };
    let next_may_block = |(_, task): &(usize, Task)| task.next_may_block();
    parallel::flat_map(tasks, next_may_block, work, |results| {
        let mut on_broken_pipe = OnBrokenPipe::Stop;
        let mut sources_started = 0;
        for (index, (report, value), item) in results {
            printer.report(&item, &report)?;
            on_broken_pipe = collect(item, value);
            sources_started = index + 1;
        }
        printer.set_progress(sources_started);
        printer.flush()?;

        // Keep going while `--save-case` or `--debug-dir` has inputs left. The files of the current
        // input were written before its first item arrived here.
        let has_files_to_write =
            loader.debug_output().is_enabled() && sources_started < source_count;
        if printer.stdout_closed() && on_broken_pipe == OnBrokenPipe::Stop && !has_files_to_write {
            Ok(ControlFlow::Break(()))
        } else {
            Ok(ControlFlow::Continue(()))
        }
    })?;
    Ok(BatchSummary {
        status: printer.status(),
        stdout_closed: printer.stdout_closed(),
    })
}
