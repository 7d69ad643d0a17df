//! Keeping a picture and its reading as a new case.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbImage};

use super::{Case, text_path};
use crate::files::atomic;
use crate::reader::Picture;

/// The longest name that is kept, in bytes. File systems allow 255, with number and extension.
const MAX_NAME_BYTES: usize = 200;

/// Saves `picture` as a PNG with its `case`, under a free name that starts with `name`.
///
/// Returns the picture's path.
pub(crate) fn save_case(
    folder: &Path,
    name: &OsStr,
    picture: &Picture,
    case: &Case,
) -> io::Result<PathBuf> {
    save_encoded_case(folder, name, &to_png(picture.pixels())?, case)
}

/// As [`save_case`], for the bytes of a picture file, which are kept as they are.
pub(crate) fn save_encoded_case(
    folder: &Path,
    name: &OsStr,
    picture: &[u8],
    case: &Case,
) -> io::Result<PathBuf> {
    let format = image::guess_format(picture).map_err(io::Error::other)?;
    fs::create_dir_all(folder)?;
    // Pictures that differ only in their extension would share a text.
    let stem_of = |entry: fs::DirEntry| entry.path().file_stem().map(OsStr::to_ascii_lowercase);
    let taken: HashSet<OsString> = fs::read_dir(folder)?
        .flatten()
        .filter_map(stem_of)
        .collect();
    let name = name.to_string_lossy();
    // A hidden file would be passed over.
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
        let path = folder.join(format!("{stem}.{}", format.extensions_str()[0]));
        if !taken.contains(OsStr::new(&stem.to_ascii_lowercase())) {
            match atomic::create_all(&[(&path, picture), (&text_path(&path), text.as_bytes())]) {
                // Another thread or process took the name just now.
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                result => return result.map(|()| path),
            }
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
