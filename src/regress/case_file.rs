//! A case's text on disk.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::{Case, CaseError, comments};
use crate::files::atomic;

/// How much of a case's text is read, in bytes. A page of twenty puzzles needs a hundredth.
const MAX_BYTES: u64 = 1 << 20;

/// The case at `path`, or nothing if there is no such file.
pub(crate) fn load(path: &Path) -> io::Result<Option<Result<Case, CaseError>>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_file() => Ok(Some(Err(CaseError::NotACase))),
        _ => {
            let text = read(path)?;
            // An empty file holds nothing that could be lost.
            Ok((!text.is_empty()).then(|| String::from_utf8_lossy(&text).parse()))
        }
    }
}

/// Writes `case` at `path`, with the comments of the case that is there, if one is.
pub(crate) fn update(path: &Path, case: &Case) -> io::Result<()> {
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        // The comments in the part that is not read would be lost.
        Ok(metadata) if metadata.len() > MAX_BYTES => {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        _ => read(path)?,
    };
    atomic::replace(path, &comments::carried_over(&old, &case.to_string()))
}

/// A text with a byte-order mark comes as UTF-8, and any other as it is.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into(),
        None => bytes,
    })
}
