//! `snapdoku count`: prints the number of solutions.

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
use crate::messages::tr;
use crate::solve::{self, Verdict};

/// Solutions between updates of the progress line. Finding this many takes about 0.1 s.
const SOLUTIONS_PER_UPDATE: u64 = 250_000;

#[derive(Args)]
pub(in crate::cli) struct CountArgs {
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,

    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

#[derive(Serialize)]
struct CountRecord {
    count: u64,
    limit_reached: bool,
}

pub(super) fn run(args: &CountArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    options.reject_image_options("count")?;
    let options = options.with_line_format();
    let limit = match args.limit {
        0 => u64::MAX,
        limit => limit,
    };
    let summary = report_each(
        &options.loader()?,
        &args.inputs,
        &options,
        |item| (report(item, limit, options.format()), ()),
        |_, ()| OnBrokenPipe::Stop,
    )?;
    Ok(summary.status)
}

fn report(item: &Item, limit: u64, format: OutputFormat) -> Report {
    let Some(answer) = item.answer() else {
        return Report::unsolved(item, format);
    };
    let count = match answer.verdict {
        Verdict::Unsolvable => 0,
        Verdict::Solved(_) => 1,
        Verdict::Multiple => count_with_progress(answer.position.givens(), limit),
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
    Report {
        message: limit_reached.then(|| tr!("cli-count-limit-reached", limit)),
        ..Report::success(text)
    }
}

/// Counts solutions, with a spinner on the terminal if that takes a while.
fn count_with_progress(clues: &Board, limit: u64) -> u64 {
    let mut spinner = None;
    solve::count(clues, limit, |count| {
        if !count.is_multiple_of(SOLUTIONS_PER_UPDATE) {
            return;
        }
        let spinner = spinner.get_or_insert_with(|| {
            ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear)
        });
        if !spinner.is_hidden() {
            let count = HumanCount(count).to_string();
            spinner.set_message(tr!("cli-count-progress", count));
        }
    })
}
