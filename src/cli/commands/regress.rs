//! `snapdoku regress`: reads saved images again, and compares each result with its case file.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use serde::Serialize;

use crate::cli::exit::{ExitStatus, FatalError};
use crate::cli::options::{CommonOptions, OutputFormat};
use crate::cli::output::json::json_line;
use crate::cli::output::printer::Printer;
use crate::cli::parallel;
use crate::files::{os_message, printable, walk_files};
use crate::input::{InputError, Item, Loader, SIGNATURE_BYTES, Source};
use crate::messages::tr;
use crate::reader::Picture;
use crate::regress::{Case, case_file, text_path};
use crate::solve::Status;

#[derive(Args)]
pub(in crate::cli) struct RegressArgs {
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,

    #[arg(long)]
    update: bool,
}

/// The names of the variants appear in the line and JSON formats.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum CaseOutcome {
    Passed,
    Failed,
    Updated,
    Error,
}

struct CaseReport {
    outcome: CaseOutcome,
    /// The differences that were found, or the error message.
    details: Vec<String>,
}

/// The contents of a folder of cases.
#[derive(Default)]
struct CaseFolder {
    images: Vec<PathBuf>,
    /// Files that cannot be read, and case files without an image.
    broken: Vec<(PathBuf, CaseReport)>,
}

#[derive(Serialize)]
struct CaseRecord<'a> {
    input: &'a str,
    result: &'a str,
    details: &'a [String],
}

pub(super) fn run(args: &RegressArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    options.reject_image_options("regress")?;
    let CaseFolder { images, broken } = CaseFolder::list(&args.folder)?;
    let loader = options.loader()?;
    let mut printer = Printer::for_inputs(options.format(), images.len() + broken.len());
    let mut outcomes = Vec::new();
    let mut report = |path: &Path, result: CaseReport| {
        outcomes.push(result.outcome);
        printer.print(&result.format(path, options.format()));
        printer.set_progress(outcomes.len());
        printer.flush()
    };

    let mut seen_case_files = HashSet::new();
    parallel::map(
        images.iter(),
        |image| (image, read_image(&loader, image)),
        |(image, actual)| {
            // If two images share a case file, the first updates it and the second must agree.
            let may_update = seen_case_files.insert(text_path(image)) && args.update;
            let result = actual
                .and_then(|actual| compare(image, &actual, may_update))
                .unwrap_or_else(CaseReport::error);
            // Continue after a broken pipe, because the exit status depends on every case.
            report(image, result).map(ControlFlow::Continue)
        },
    )?;
    for (path, result) in broken {
        report(&path, result)?;
    }

    let summary = summarise(&outcomes);
    match options.format() {
        OutputFormat::Grid => printer.print(&format!("{summary}\n")),
        OutputFormat::Line | OutputFormat::Json => printer.diagnostic(&summary)?,
    }
    printer.flush()?;
    let statuses = outcomes.into_iter().map(ExitStatus::from);
    Ok(statuses.max().unwrap_or_default())
}

impl From<CaseOutcome> for ExitStatus {
    fn from(outcome: CaseOutcome) -> Self {
        match outcome {
            CaseOutcome::Passed | CaseOutcome::Updated => Self::Success,
            CaseOutcome::Failed => Self::Failure,
            CaseOutcome::Error => Self::Error,
        }
    }
}

impl CaseReport {
    fn error(message: String) -> Self {
        Self {
            outcome: CaseOutcome::Error,
            details: vec![message],
        }
    }

    fn format(&self, path: &Path, format: OutputFormat) -> String {
        let outcome: &str = self.outcome.into();
        match format {
            OutputFormat::Json => json_line(&CaseRecord {
                input: &path.to_string_lossy(),
                result: outcome,
                details: &self.details,
            }),
            OutputFormat::Line => format!("{outcome} {}\n", printable(path)),
            OutputFormat::Grid if self.outcome == CaseOutcome::Passed => String::new(),
            OutputFormat::Grid => {
                let heading = tr!("cli-regress-outcome", path = printable(path), outcome);
                format!("{heading}\n  {}\n", self.details.join("\n  "))
            }
        }
    }
}

impl CaseFolder {
    fn list(folder: &Path) -> Result<Self, FatalError> {
        if !folder.is_dir() {
            let path = printable(folder);
            return Err(FatalError(tr!("cli-regress-not-a-folder", path)));
        }
        let mut contents = Self::default();
        let mut other_files = Vec::new();
        for entry in walk_files(folder) {
            match entry {
                Ok(path) => match is_image_file(&path) {
                    Ok(true) => contents.images.push(path),
                    Ok(false) => other_files.push(path),
                    Err(error) => contents.add_unreadable(path, error),
                },
                Err((path, error)) => contents.add_unreadable(path, error),
            }
        }
        contents.add_orphans(other_files);
        if contents.images.is_empty() && contents.broken.is_empty() {
            let path = printable(folder);
            return Err(FatalError(tr!("cli-regress-no-images", path)));
        }
        Ok(contents)
    }

    fn add_unreadable(&mut self, path: PathBuf, error: io::Error) {
        let result = CaseReport::error(InputError::Io(error).to_string());
        self.broken.push((path, result));
    }

    /// Fails each case file among `files` that has no image, so that a lost image is noticed.
    fn add_orphans(&mut self, files: Vec<PathBuf>) {
        let with_image: HashSet<_> = self.images.iter().map(|image| text_path(image)).collect();
        for path in files {
            if path == text_path(&path)
                && !with_image.contains(&path)
                && matches!(case_file::load(&path), Ok(Some(Ok(_))))
            {
                let result = CaseReport {
                    outcome: CaseOutcome::Failed,
                    details: vec![tr!("cli-regress-image-missing")],
                };
                self.broken.push((path, result));
            }
        }
    }
}

fn is_image_file(path: &Path) -> io::Result<bool> {
    let mut signature = Vec::new();
    File::open(path)?
        .take(SIGNATURE_BYTES)
        .read_to_end(&mut signature)?;
    Ok(Picture::is_image(&signature))
}

/// Returns what the reader finds in `image` now, or an error message.
fn read_image(loader: &Loader, image: &Path) -> Result<Case, String> {
    let items: Vec<Item> = loader.items(Source::file(image)).collect();
    if let Some(failed) = items.iter().find(|item| item.status() == Status::Error) {
        return Err(failed.message().unwrap_or_default());
    }
    let mut diagnostics = items.iter().flat_map(|item| &item.diagnostics);
    if let Some(error) = diagnostics.find(|diagnostic| diagnostic.is_error()) {
        return Err(error.to_string());
    }
    Ok(Case::new(
        items.iter().map(|item| (item.status(), item.answer())),
    ))
}

/// Compares `actual` with the case file of `image`, and rewrites that file if it differs and
/// `may_update` is set.
fn compare(image: &Path, actual: &Case, may_update: bool) -> Result<CaseReport, String> {
    let file = text_path(image);
    let path = printable(&file);
    let path = path.as_str();
    let expected = case_file::load(&file)
        .map_err(|error| tr!("cli-regress-read-failed", path, reason = os_message(&error)))?;
    let details = match expected {
        Some(Ok(expected)) => expected.differences(actual),
        // Never overwrite a file that is not ours, or that a newer version wrote.
        Some(Err(error)) if error.is_foreign() || !may_update => {
            return Err(tr!(
                "cli-about-input",
                input = path,
                message = error.to_string()
            ));
        }
        Some(Err(_)) => vec![tr!("cli-regress-case-repaired", path)],
        None if may_update => vec![tr!("cli-regress-case-created", path)],
        None => vec![tr!("cli-regress-case-missing", path)],
    };
    let outcome = if details.is_empty() {
        CaseOutcome::Passed
    } else if may_update {
        case_file::update(&file, actual).map_err(|error| {
            tr!(
                "cli-regress-write-failed",
                path,
                reason = os_message(&error)
            )
        })?;
        CaseOutcome::Updated
    } else {
        CaseOutcome::Failed
    };
    Ok(CaseReport { outcome, details })
}

fn summarise(outcomes: &[CaseOutcome]) -> String {
    let count = |wanted| {
        outcomes
            .iter()
            .filter(|&&outcome| outcome == wanted)
            .count()
    };
    tr!(
        "cli-regress-summary",
        total = outcomes.len(),
        passed = count(CaseOutcome::Passed),
        failed = count(CaseOutcome::Failed),
        updated = count(CaseOutcome::Updated),
        errors = count(CaseOutcome::Error),
    )
}
