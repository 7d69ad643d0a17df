//! Writing a file so that it is either whole or as it was, whatever stops the program.
//!
//! Ctrl+C waits for the write, so that it leaves no draft behind either.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use tempfile::NamedTempFile;

use crate::platform::{interrupt, is_sync_unsupported};

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Writes `path`, in place of any file there. A link is followed, and a read-only file is kept.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let Ok(old) = fs::metadata(path) else {
        let target = resolve_links(path)?;
        return interrupt::deferred(|| {
            Ok(write_temporary(&target, contents)?
                .persist(&target)
                .map(drop)?)
        });
    };
    if !old.is_file() {
        // Renaming over a device or a pipe would remove it.
        return fs::write(path, contents);
    }
    if old.permissions().readonly() {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let target = fs::canonicalize(path)?;
    interrupt::deferred(|| {
        let temporary = write_temporary(&target, contents)?;
        temporary.as_file().set_permissions(old.permissions())?;
        Ok(temporary.persist(target).map(drop)?)
    })
}

/// Where the links from `path` lead, though nothing is there yet.
fn resolve_links(path: &Path) -> io::Result<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let mut chain = iter::successors(Some(path.to_owned()), follow).take(MAX_LINKS);
    chain
        .find(|step| !step.is_symlink())
        .ok_or_else(|| io::Error::other("its links go round in a circle"))
}

/// Writes all of `files` or none. If one is there, that is [`io::ErrorKind::AlreadyExists`].
pub(crate) fn create_all(files: &[(&Path, &[u8])]) -> io::Result<()> {
    interrupt::deferred(|| {
        for (index, &(path, contents)) in files.iter().enumerate() {
            let created = write_temporary(path, contents)
                .and_then(|temporary| Ok(temporary.persist_noclobber(path)?));
            if let Err(error) = created {
                for (path, _) in &files[..index] {
                    // The first error is the one to report.
                    let _ = fs::remove_file(path);
                }
                return Err(error);
            }
        }
        Ok(())
    })
}

/// A hidden file beside `path`, with `contents` safely on disk.
fn write_temporary(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // Opened here because tempfile's own files are private to their owner.
    let mut temporary = tempfile::Builder::new()
        .prefix(".snapdoku-")
        .make_in(folder, |temporary| fs::File::create_new(temporary))?;
    temporary.as_file_mut().write_all(contents)?;
    match temporary.as_file().sync_all() {
        Err(error) if !is_sync_unsupported(&error) => Err(error),
        _ => Ok(temporary),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_replace_overwrites_and_neither_leaves_a_draft() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        create_all(&[(&path, b"first")]).unwrap();
        let refusal =
            create_all(&[(&folder.path().join("other"), b""), (&path, b"second")]).unwrap_err();
        assert_eq!(refusal.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        replace(&path, b"third").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"third");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_stays_a_link_even_if_it_dangles() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link, circle] = ["file", "link", "circle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("file", &link).unwrap();
        for contents in [b"old", b"new"] {
            replace(&link, contents).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read(&file).unwrap(), contents);
        }
        std::os::unix::fs::symlink("circle", &circle).unwrap();
        assert!(replace(&circle, b"").is_err() && circle.is_symlink());
    }
}
