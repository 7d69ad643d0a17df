//! Atomic writes: however the program stops, a file is either complete or unchanged.
//!
//! The contents go to a temporary file, which is then renamed. Ctrl+C is deferred until then, so
//! the temporary file is not left behind.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fs, iter};

use tempfile::NamedTempFile;

use crate::platform::{interrupt, is_sync_unsupported};

/// The longest chain of symbolic links to follow. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Creates or overwrites `path`. Follows symbolic links, and refuses to replace a read-only file.
pub(crate) fn replace(path: &Path, contents: &[u8]) -> io::Result<()> {
    let (target, permissions) = match fs::metadata(path) {
        // Renaming over a device or a pipe would remove it.
        Ok(old) if !old.is_file() => return fs::write(path, contents),
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(old) => (fs::canonicalize(path)?, Some(old.permissions())),
        // If the links form a loop, `error` says so.
        Err(error) => (resolve_links(path).ok_or(error)?, None),
    };
    interrupt::defer_during(|| {
        let temporary = write_temporary(&target, contents)?;
        if let Some(permissions) = permissions {
            temporary.as_file().set_permissions(permissions)?;
        }
        temporary.persist(target)?;
        Ok(())
    })
}

/// Creates all of `files` or none. Fails with [`io::ErrorKind::AlreadyExists`] if one exists.
pub(crate) fn create_all(files: &[(&Path, &[u8])]) -> io::Result<()> {
    interrupt::defer_during(|| {
        for (index, &(path, contents)) in files.iter().enumerate() {
            let created = write_temporary(path, contents)
                .and_then(|temporary| Ok(temporary.persist_noclobber(path)?));
            if let Err(error) = created {
                for (path, _) in &files[..index] {
                    // The original error matters more than a failure to clean up.
                    let _ = fs::remove_file(path);
                }
                return Err(error);
            }
        }
        Ok(())
    })
}

/// Follows the symbolic links from `path`, or returns `None` if they form a loop. Unlike
/// [`fs::canonicalize`], it does not need the target to exist.
fn resolve_links(path: &Path) -> Option<PathBuf> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    iter::successors(Some(path.to_owned()), follow)
        .take(MAX_LINKS)
        .find(|target| !target.is_symlink())
}

/// Writes `contents` to a hidden file in the same folder as `path`, and syncs it to disk.
fn write_temporary(path: &Path, contents: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().unwrap_or(Path::new("."));
    // We create the file ourselves, because tempfile would make it readable by its owner only.
    let mut temporary = tempfile::Builder::new()
        .prefix(".snapdoku-")
        .make_in(folder, |path| fs::File::create_new(path))?;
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
    fn only_replace_overwrites_and_no_temporary_file_remains() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        create_all(&[(&path, b"first")]).unwrap();
        let error =
            create_all(&[(&folder.path().join("other"), b""), (&path, b"second")]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::AlreadyExists);
        assert_eq!(fs::read(&path).unwrap(), b"first");
        replace(&path, b"third").unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"third");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[cfg(unix)]
    #[test]
    fn replace_keeps_a_link_even_if_it_dangles() {
        let folder = tempfile::tempdir().unwrap();
        let [file, link, cycle] = ["file", "link", "cycle"].map(|name| folder.path().join(name));
        std::os::unix::fs::symlink("file", &link).unwrap();
        for contents in [b"old", b"new"] {
            replace(&link, contents).unwrap();
            assert!(link.is_symlink());
            assert_eq!(fs::read(&file).unwrap(), contents);
        }
        std::os::unix::fs::symlink("cycle", &cycle).unwrap();
        assert!(replace(&cycle, b"").is_err() && cycle.is_symlink());
    }
}
