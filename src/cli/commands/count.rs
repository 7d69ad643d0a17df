//! `snapdoku count`: the number of solutions.

use std::ffi::OsString;

use clap::{Args, ValueHint};
use indicatif::{HumanCount, ProgressBar, ProgressFinish};
use serde::Serialize;

use crate::board::Board;
use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::json::ItemRecord;
use crate::cli::output::report::Report;
use crate::input::Item;
use crate::solve;
use crate::solve::Verdict;

/// Solutions between two updates of the progress line: about a tenth of a second's worth.
const SOLUTIONS_PER_UPDATE: u64 = 250_000;

#[derive(Args)]
pub(in crate::cli) struct CountArgs {
    /// A picture, a text file, a folder, - or a typed puzzle [default: the clipboard]
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    /// Stop counting here; 0 for no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

pub(super) fn run(args: &CountArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    options.reject_image_options("count")?;
    let options = options.with_line_format();
    let limit = if args.limit == 0 {
        u64::MAX
    } else {
        args.limit
    };
    report_each(
        &options.loader()?,
        &args.inputs,
        &options,
        |item| (report(item, limit, options.format()), ()),
        |_, ()| OnBrokenPipe::Stop,
    )
    .map(|summary| summary.exit)
}

fn report(item: &Item, limit: u64, format: OutputFormat) -> Report {
    #[derive(Serialize)]
    struct CountRecord {
        count: u64,
        limit_reached: bool,
    }
    let count = match item
        .answer()
        .map(|answer| (answer.verdict, answer.position.givens()))
    {
        Some((Verdict::Unsolvable, _)) => 0,
        Some((Verdict::Solved(_), _)) => 1,
        Some((Verdict::Multiple, clues)) => count_with_progress(clues, limit),
        _ => return Report::unsolved(item, format),
    };
    let limit_reached = count == limit;
    let text = match format {
        OutputFormat::Json => ItemRecord::new(item).to_line_with(&CountRecord {
            count,
            limit_reached,
        }),
        OutputFormat::Grid | OutputFormat::Line => format!("{count}\n"),
    };
    let note = format!(
        "counting stopped at the limit of {limit}, so there may be more; raise it with --limit"
    );
    Report {
        text,
        note: limit_reached.then_some(note),
        exit: ExitStatus::Success,
    }
}

/// The progress shows only on a terminal.
fn count_with_progress(clues: &Board, limit: u64) -> u64 {
    let mut spinner = None;
    solve::count(clues, limit, |so_far| {
        if so_far.is_multiple_of(SOLUTIONS_PER_UPDATE) {
            let new = || ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
            spinner
                .get_or_insert_with(new)
                .set_message(format!("{} solutions so far", HumanCount(so_far)));
        }
    })
}
