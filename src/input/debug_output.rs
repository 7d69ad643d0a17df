//! What `--save-case` and `--debug-dir` write while a picture is read.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::name::Input;
use crate::files::{atomic, cause, printable};
use crate::reader::Picture;
use crate::reader::{Finding, Stage};
use crate::regress::{self, Case, to_png};

/// Why a text leaves no side files.
pub(super) const IS_TEXT: &str = "it is text, and not a picture";

/// The folders in which each picture that is read leaves something.
#[derive(Clone, Debug, Default)]
pub(crate) struct SideFiles {
    pub cases: Option<PathBuf>,
    pub stages: Option<PathBuf>,
}

impl SideFiles {
    pub fn is_enabled(&self) -> bool {
        self.cases.is_some() || self.stages.is_some()
    }

    /// A sentence for each kind that was asked for, to say that there is none and `why`.
    pub fn excuses(&self, why: impl Display) -> Vec<String> {
        let kinds = [
            (&self.cases, "no case was"),
            (&self.stages, "no stages were"),
        ];
        let excuse = |(folder, nothing): (&Option<PathBuf>, &str)| {
            let folder = printable(folder.as_ref()?);
            Some(format!("{nothing} saved in {folder}, because {why}"))
        };
        kinds.into_iter().filter_map(excuse).collect()
    }

    /// As [`Self::excuses`], for an `input` from which no picture came.
    pub(super) fn asides_without_picture(
        &self,
        input: &Input,
        why: &str,
    ) -> Vec<Result<String, String>> {
        let excuses = self.excuses(why).into_iter();
        excuses
            .map(|excuse| Ok(format!("{input}: {excuse}")))
            .collect()
    }
}

/// Keeps a picture, as its original `file` if it had one. Either result is a sentence for the user.
pub(super) fn save_case(
    folder: &Path,
    input: &Input,
    picture: &Picture,
    file: Option<&[u8]>,
    findings: &[Finding],
) -> Result<String, String> {
    let case = Case::of_findings(findings);
    let saved = match file {
        Some(file) => regress::save_encoded_case(folder, input.stem(), file, &case),
        None => regress::save_case(folder, input.stem(), picture, &case),
    };
    match saved {
        Ok(path) => Ok(format!("saved the case as {}", printable(&path))),
        Err(error) => Err(cannot_write("the case", folder, &error)),
    }
}

/// Writes `folder/INPUT-STAGE.png` for each stage.
pub(super) fn save_stages(folder: &Path, input: &Input, stages: &[Stage]) -> Result<(), String> {
    let save = |(stage, image): &Stage| {
        let mut name = input.stem().to_owned();
        name.push(format!("-{stage}.png"));
        atomic::replace(&folder.join(name), &to_png(image)?)
    };
    fs::create_dir_all(folder)
        .and_then(|()| stages.iter().try_for_each(save))
        .map_err(|error| cannot_write("the stages", folder, &error))
}

fn cannot_write(what: &str, folder: &Path, error: &io::Error) -> String {
    format!(
        "cannot save {what} in {} ({}); name another folder",
        printable(folder),
        cause(error)
    )
}
