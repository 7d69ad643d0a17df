//! The result of reading the clipboard.

use std::path::PathBuf;

use super::error::ClipboardError;

/// One representation of the clipboard's content.
///
/// A read returns up to three, in the order files, image, text. Files come first because file
/// managers also offer a file's icon as an image.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Files(Vec<PathBuf>),
    /// An encoded image, such as a PNG, or text.
    Bytes(Vec<u8>),
}

/// How to treat content that a password manager has marked as secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrets {
    /// Read it, because the user explicitly asked for the clipboard.
    Read,
    /// Never fetch it, and report [`ClipboardError::NothingUsable`].
    Ignore,
}

/// Collects `results` up to the first error, which is returned only if nothing was collected.
pub(super) fn collect_until_error(
    results: impl IntoIterator<Item = Result<Option<Clip>, ClipboardError>>,
) -> Result<Vec<Clip>, ClipboardError> {
    let mut clips = Vec::new();
    for result in results {
        match result {
            Ok(clip) => clips.extend(clip),
            Err(error) if clips.is_empty() => return Err(error),
            Err(_) => break,
        }
    }
    Ok(clips)
}
