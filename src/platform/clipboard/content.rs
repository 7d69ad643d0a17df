//! What the clipboard gives.

use std::path::PathBuf;

use super::error::ClipboardError;

/// One form of what the clipboard offers. Copied files come first, because file managers offer
/// their icons as pictures too; then comes a picture, then text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Clip {
    Files(Vec<PathBuf>),
    /// A picture as a file would hold it, or text.
    Bytes(Vec<u8>),
}

/// What to do about content that a password manager has marked as secret.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Secrets {
    /// The user has asked for this very content.
    Read,
    /// It counts as nothing usable, and is never fetched.
    Ignore,
}

/// The forms that were fetched before any error. The error counts only if there are none.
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
