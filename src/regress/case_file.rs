//! Loads and updates the text file of a case.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;

use super::case::Case;
use super::comments;
use super::error::CaseError;
use crate::files::atomic;

/// How much of a file is read, in bytes. A page of twenty puzzles needs about 1% of it.
const MAX_BYTES: u64 = 1 << 20;

/// Parses the case at `path`. Returns `None` if the file is missing or empty.
pub(crate) fn load(path: &Path) -> io::Result<Option<Result<Case, CaseError>>> {
    match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Ok(metadata) if !metadata.is_file() => Ok(Some(Err(CaseError::NotACase))),
        _ => {
            let bytes = read(path)?;
            Ok((!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).parse()))
        }
    }
}

/// Writes `case` to `path` atomically, and keeps the comments of the file that it replaces.
pub(crate) fn update(path: &Path, case: &Case) -> io::Result<()> {
    let old = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        // Refuse a file that is too large to read in full, since some of its comments would be
        // lost.
        Ok(metadata) if metadata.len() > MAX_BYTES => {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        _ => read(path)?,
    };
    atomic::replace(path, &comments::merge(&old, &case.to_string()))
}

/// Reads the file, and converts it to UTF-8 if it has a byte-order mark.
///
/// Other files need no decoding: only comments can have non-ASCII text, and they are copied as
/// bytes.
fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
    Ok(match Encoding::for_bom(&bytes) {
        Some((encoding, _)) => encoding.decode(&bytes).0.into_owned().into(),
        None => bytes,
    })
}
