//! Saves an image and its reading as a new case.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage};

use super::case::{Case, text_path};
use crate::files::atomic;
use crate::reader::Picture;

/// Longer names are truncated to this many bytes, which leaves room for a number and an extension
/// within the 255 that file systems allow.
const MAX_NAME_BYTES: usize = 200;

/// Saves `image` as a PNG, and `case` beside it, under an unused name that starts with `name`.
///
/// Returns the path of the image.
pub(crate) fn save_case(
    folder: &Path,
    name: &OsStr,
    image: &Picture,
    case: &Case,
) -> io::Result<PathBuf> {
    save_encoded_case(folder, name, &to_png(image.pixels())?, case)
}

/// Like [`save_case`], but takes the bytes of an image file and saves them unchanged.
pub(crate) fn save_encoded_case(
    folder: &Path,
    name: &OsStr,
    image: &[u8],
    case: &Case,
) -> io::Result<PathBuf> {
    let format = image::guess_format(image).map_err(io::Error::other)?;
    fs::create_dir_all(folder)?;
    // Compare stems, because images that differ only in their extension would share a text file.
    let taken: HashSet<OsString> = fs::read_dir(folder)?
        .flatten()
        .filter_map(|entry| entry.path().file_stem().map(OsStr::to_ascii_lowercase))
        .collect();
    let name = name.to_string_lossy();
    // `regress` ignores hidden files.
    let name = name[..name.floor_char_boundary(MAX_NAME_BYTES)].trim_start_matches('.');
    let text = case.to_string();
    let mut number = 0;
    loop {
        number += 1;
        let stem = if number == 1 && !name.is_empty() {
            name.to_owned()
        } else {
            format!("{name}-{number}")
        };
        if taken.contains(OsStr::new(&stem.to_ascii_lowercase())) {
            continue;
        }
        let path = folder.join(format!("{stem}.{}", format.extensions_str()[0]));
        match atomic::create_all(&[(&path, image), (&text_path(&path), text.as_bytes())]) {
            // Another thread or process has just taken the name.
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            result => return result.map(|()| path),
        }
    }
}

pub(crate) fn to_png(image: &RgbImage) -> io::Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    image
        .write_to(&mut png, ImageFormat::Png)
        .map_err(io::Error::other)?;
    Ok(png.into_inner())
}
