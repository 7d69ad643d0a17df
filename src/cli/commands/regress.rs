//! `snapdoku regress`: saved cases, read again.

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
use crate::english::counted;
use crate::files::{cause, printable, walk_files};
use crate::input::{Item, Problem, SIGNATURE_BYTES, Source};
use crate::reader::Picture;
use crate::regress::{Case, case_file, text_path};
use crate::solve::Status;

#[derive(Args)]
pub(in crate::cli) struct RegressArgs {
    /// The folder of cases
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,

    /// Record what is read now, where a case is missing or differs
    #[arg(long)]
    update: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CaseOutcome {
    Passed,
    Failed,
    Updated,
    Error,
}

impl CaseOutcome {
    fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Updated => "updated",
            Self::Error => "error",
        }
    }

    fn exit(self) -> ExitStatus {
        match self {
            Self::Passed | Self::Updated => ExitStatus::Success,
            Self::Failed => ExitStatus::Failure,
            Self::Error => ExitStatus::Error,
        }
    }
}

/// What became of a case, with the differences or the reason.
type Checked = (CaseOutcome, Vec<String>);

pub(super) fn run(args: &RegressArgs, options: &CommonOptions) -> Result<ExitStatus, FatalError> {
    options.reject_image_options("regress")?;
    let (pictures, faults) = survey(&args.folder)?;
    let loader = options.loader()?;
    let mut printer = Printer::for_inputs(options.format(), pictures.len() + faults.len());
    let mut outcomes = Vec::new();
    let mut tell = |path: &Path, (outcome, details): Checked| {
        outcomes.push(outcome);
        printer.print(&describe(path, outcome, &details, options.format()));
        printer.set_progress(outcomes.len());
        printer.flush()
    };
    let mut texts_seen = HashSet::new();
    let read = |path| (path, reading(loader.items(Source::file(path)).collect()));
    parallel::map(
        pictures.iter().map(PathBuf::as_path),
        read,
        |(path, reading)| {
            // Of two pictures that share a text, the second must agree with the first.
            let may_update = texts_seen.insert(text_path(path)) && args.update;
            let checked = reading.and_then(|reading| check(path, &reading, may_update));
            // The verdict is owed even if nobody reads on.
            tell(
                path,
                checked.unwrap_or_else(|reason| (CaseOutcome::Error, vec![reason])),
            )
            .map(ControlFlow::Continue)
        },
    )?;
    for (path, checked) in faults {
        tell(&path, checked)?;
    }
    match options.format() {
        OutputFormat::Grid => printer.print(&(summary(&outcomes) + "\n")),
        OutputFormat::Line | OutputFormat::Json => printer.note(&summary(&outcomes))?,
    }
    printer.flush()?;
    Ok(outcomes
        .iter()
        .map(|outcome| outcome.exit())
        .max()
        .unwrap_or_default())
}

type Faults = Vec<(PathBuf, Checked)>;

/// The pictures under `folder`, and what else is wrong there.
fn survey(folder: &Path) -> Result<(Vec<PathBuf>, Faults), FatalError> {
    if !folder.is_dir() {
        let folder = printable(folder);
        return Err(FatalError::new(format!(
            "{folder} is not a folder; name the one that holds the cases"
        )));
    }
    let (mut pictures, mut others, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for found in walk_files(folder) {
        let sniffed = found.and_then(|path| match signature_of(&path) {
            Ok(start) => Ok((Picture::is_picture(&start), path)),
            Err(error) => Err((path, error)),
        });
        match sniffed {
            Ok((true, path)) => pictures.push(path),
            Ok((false, path)) => others.push(path),
            Err((path, error)) => {
                let reason = Problem::unreadable(&error).message;
                faults.push((path, (CaseOutcome::Error, vec![reason])));
            }
        }
    }
    // A case whose picture is lost would otherwise pass unseen.
    let claimed: HashSet<PathBuf> = pictures.iter().map(|picture| text_path(picture)).collect();
    others.retain(|path| *path == text_path(path) && !claimed.contains(path));
    for path in others
        .into_iter()
        .filter(|path| matches!(case_file::load(path), Ok(Some(Ok(_)))))
    {
        let reason = "its picture is missing or damaged; restore it, or delete this file";
        faults.push((path, (CaseOutcome::Failed, vec![reason.to_owned()])));
    }
    if pictures.is_empty() && faults.is_empty() {
        let folder = printable(folder);
        return Err(FatalError::new(format!(
            "{folder} has no pictures; add some with --save-case"
        )));
    }
    Ok((pictures, faults))
}

fn signature_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)?
        .take(SIGNATURE_BYTES)
        .read_to_end(&mut start)?;
    Ok(start)
}

/// The case that one picture's items make, or why it could not be read.
fn reading(items: Vec<Item>) -> Result<Case, String> {
    let mut asides = items.iter().flat_map(|item| &item.asides);
    let failed = items.iter().find(|item| item.status() == Status::Error);
    match failed
        .and_then(Item::message)
        .or(asides.find_map(|aside| aside.clone().err()))
    {
        Some(reason) => Err(reason),
        None => Ok(Case::new(
            items.iter().map(|item| (item.status(), item.answer())),
        )),
    }
}

fn check(picture: &Path, reading: &Case, may_update: bool) -> Result<Checked, String> {
    let path = text_path(picture);
    let name = printable(&path);
    let loaded =
        case_file::load(&path).map_err(|error| format!("cannot read {name}: {}", cause(&error)))?;
    let differences = match loaded {
        Some(Ok(case)) => case.differences(reading),
        Some(Err(error)) if error.is_foreign() || !may_update => {
            return Err(format!("{name}: {error}"));
        }
        Some(Err(_)) => vec![format!("{name} was damaged")],
        None if may_update => vec![format!("{name} is new")],
        None => vec![format!(
            "{name} is missing; check the reading, then record it with --update"
        )],
    };
    if differences.is_empty() {
        return Ok((CaseOutcome::Passed, differences));
    }
    if !may_update {
        return Ok((CaseOutcome::Failed, differences));
    }
    case_file::update(&path, reading).map_err(|error| {
        format!(
            "cannot write {name}, which stays as it was: {}",
            cause(&error)
        )
    })?;
    Ok((CaseOutcome::Updated, differences))
}

fn describe(path: &Path, outcome: CaseOutcome, details: &[String], format: OutputFormat) -> String {
    #[derive(Serialize)]
    struct CaseRecord<'a> {
        input: &'a str,
        result: &'a str,
        details: &'a [String],
    }
    let result = outcome.name();
    match format {
        OutputFormat::Json => json_line(&CaseRecord {
            input: &path.to_string_lossy(),
            result,
            details,
        }),
        OutputFormat::Line => format!("{result} {}\n", printable(path)),
        OutputFormat::Grid if outcome == CaseOutcome::Passed => String::new(),
        OutputFormat::Grid => format!(
            "{}: {result}\n  {}\n",
            printable(path),
            details.join("\n  ")
        ),
    }
}

fn summary(outcomes: &[CaseOutcome]) -> String {
    let tally = |wanted| {
        outcomes
            .iter()
            .filter(|&&outcome| outcome == wanted)
            .count()
    };
    let cases = counted(outcomes.len(), "case");
    let mut summary = format!(
        "{cases}: {} passed, {} failed",
        tally(CaseOutcome::Passed),
        tally(CaseOutcome::Failed)
    );
    if let updated @ 1.. = tally(CaseOutcome::Updated) {
        summary += &format!(", {updated} updated");
    }
    if let errors @ 1.. = tally(CaseOutcome::Error) {
        summary += &format!(", {}", counted(errors, "error"));
    }
    summary
}
