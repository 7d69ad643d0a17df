//! Lists the files in a folder, recursively.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// Yields the files in `folder` and its subfolders, sorted by name, and each path that cannot be
/// read. Hidden files and symbolic links that form a loop are skipped.
pub(crate) fn walk_files(
    folder: &Path,
) -> impl Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> {
    WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                // A loop is the only error that has no I/O error behind it.
                Some(Err((path, error.into_io_error()?)))
            }
        })
}
