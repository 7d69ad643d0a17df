//! The files that `--save-case` and `--debug-dir` write for each image.

use std::fs;
use std::path::{Path, PathBuf};

use super::diagnostic::{DebugFile, Diagnostic, NoImage};
use super::name::InputName;
use crate::files::atomic;
use crate::reader::{DebugImage, Finding, Picture};
use crate::regress::{self, Case, to_png};

/// The folders to write to. Nothing is written by default.
#[derive(Clone, Debug, Default)]
pub(crate) struct DebugOutput {
    /// For test cases: each image, with a text file of what was read from it.
    pub case_folder: Option<PathBuf>,
    /// For an image of each stage of the reader.
    pub stage_folder: Option<PathBuf>,
}

impl DebugOutput {
    pub fn is_enabled(&self) -> bool {
        self.case_folder.is_some() || self.stage_folder.is_some()
    }

    /// Returns a warning for each folder that was requested, to say why nothing is saved in it.
    pub fn not_saved(&self, reason: &NoImage) -> Vec<Diagnostic> {
        [
            (DebugFile::Case, &self.case_folder),
            (DebugFile::Stages, &self.stage_folder),
        ]
        .into_iter()
        .filter_map(|(kind, folder)| {
            Some(Diagnostic::NotSaved {
                kind,
                folder: folder.clone()?,
                reason: reason.clone(),
            })
        })
        .collect()
    }
}

/// Saves a test case, and reports where it went or why that failed. If the image came from a file,
/// `encoded` has the file's bytes, which are saved unchanged.
pub(super) fn save_case(
    folder: &Path,
    input: &InputName,
    picture: &Picture,
    encoded: Option<&[u8]>,
    findings: &[Finding],
) -> Diagnostic {
    let case = Case::from_findings(findings);
    let saved = match encoded {
        Some(bytes) => regress::save_encoded_case(folder, input.stem(), bytes, &case),
        None => regress::save_case(folder, input.stem(), picture, &case),
    };
    match saved {
        Ok(path) => Diagnostic::CaseSaved { path },
        Err(error) => Diagnostic::SaveFailed {
            kind: DebugFile::Case,
            folder: folder.to_owned(),
            error,
        },
    }
}

/// Writes `folder/INPUT-STAGE.png` for each stage.
pub(super) fn save_stages(
    folder: &Path,
    input: &InputName,
    stages: &[DebugImage],
) -> Result<(), Diagnostic> {
    let save = |(stage, image): &DebugImage| {
        let mut name = input.stem().to_owned();
        name.push(format!("-{stage}.png"));
        atomic::replace(&folder.join(name), &to_png(image)?)
    };
    fs::create_dir_all(folder)
        .and_then(|()| stages.iter().try_for_each(save))
        .map_err(|error| Diagnostic::SaveFailed {
            kind: DebugFile::Stages,
            folder: folder.to_owned(),
            error,
        })
}
