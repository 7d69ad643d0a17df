//! The default command with `--export`: read, and print each position for another program.

use std::ffi::OsString;

use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::export::{copy, exported};
use crate::input::Item;
use crate::text::Form;

pub(in crate::cli) fn run(
    inputs: &[OsString],
    form: Form,
    options: &CommonOptions,
) -> Result<ExitStatus, FatalError> {
    let mut texts = Vec::new();
    let report = |item: &Item| exported(item, form, options.format());
    let summary = report_each(
        &options.loader()?,
        inputs,
        &options.for_export(),
        report,
        |_, text| {
            if !options.copy {
                return OnBrokenPipe::Stop;
            }
            texts.extend(text);
            OnBrokenPipe::Continue
        },
    )?;
    if options.copy {
        copy(&texts)?;
    }
    Ok(summary.exit)
}
