//! `snapdoku --export`: prints each position in another program's format.

use std::ffi::OsString;

use crate::cli::batch::{OnBrokenPipe, report_each};
use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::CommonOptions;
use crate::cli::output::export::{copy_exports, export_item};
use crate::text::Form;

pub(in crate::cli) fn run(
    inputs: &[OsString],
    form: Form,
    options: &CommonOptions,
) -> Result<ExitStatus, FatalError> {
    let mut texts = Vec::new();
    let summary = report_each(
        &options.loader()?,
        inputs,
        &options.for_export(),
        |item| export_item(item, form, options.format()),
        |_, text| {
            if options.copy {
                texts.extend(text);
                OnBrokenPipe::Continue
            } else {
                OnBrokenPipe::Stop
            }
        },
    )?;
    if options.copy {
        copy_exports(&texts)?;
    }
    Ok(summary.status)
}
