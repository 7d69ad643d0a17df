//! The files of a folder.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The files in `folder` and below, by name, without hidden ones. A link back up is passed over.
pub(crate) fn walk_files(
    folder: &Path,
) -> impl Iterator<Item = Result<PathBuf, (PathBuf, io::Error)>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    walk.into_iter()
        .filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        })
        .filter_map(move |entry| match entry {
            Ok(entry) => entry.file_type().is_file().then(|| Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).to_owned();
                Some(Err((path, error.into_io_error()?)))
            }
        })
}
