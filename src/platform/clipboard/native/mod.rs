//! The clipboard on Windows and macOS.
//!
//! arboard reads files and text, and does all the writing. `os` adds what it lacks: images in more
//! formats, size limits, and the detection of secrets.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod os;
mod retry;

use arboard::{Clipboard, Error};
use image::DynamicImage;

#[cfg(windows)]
pub(crate) use os::ChangeListener;
use retry::{check_size, retry_while_busy};

use super::content::{Clip, Secrets, collect_until_error};
use super::encode::to_arboard;
use super::error::ClipboardError;

/// Reads the clipboard. On success the list is never empty.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    os::run_read(move || read_clips(secrets))
}

fn read_clips(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    if secrets == Secrets::Ignore && os::is_secret()? {
        return Err(ClipboardError::NothingUsable);
    }
    let mut clipboard = Clipboard::new().map_err(ClipboardError::system)?;
    let clips = collect_until_error(
        [read_files, os::read_image, read_text]
            .into_iter()
            .map(|fetch| fetch(&mut clipboard)),
    )?;
    match clips[..] {
        [] if os::is_empty() => Err(ClipboardError::Empty),
        [] => Err(ClipboardError::NothingUsable),
        _ => Ok(clips),
    }
}

fn read_files(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match retry_while_busy(|| clipboard.get().file_list()) {
        Err(Error::ClipboardOccupied) => Err(ClipboardError::Timeout),
        result => Ok(result
            .ok()
            .filter(|files| !files.is_empty())
            .map(Clip::Files)),
    }
}

fn read_text(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match retry_while_busy(|| clipboard.get_text()) {
        Ok(text) if text.is_empty() => Err(ClipboardError::Empty),
        Ok(text) => check_size(text.len()).map(|()| Some(Clip::Bytes(text.into()))),
        Err(_) => Ok(None),
    }
}

pub(super) fn write(image: DynamicImage) -> Result<(), ClipboardError> {
    retry_while_busy(|| Clipboard::new()?.set_image(to_arboard(&image)))
        .map_err(ClipboardError::system)
}

pub(super) fn write_text(text: String) -> Result<(), ClipboardError> {
    retry_while_busy(|| Clipboard::new()?.set_text(&text)).map_err(ClipboardError::system)
}

/// Windows and macOS store the clipboard's content themselves, so they need no daemon.
pub(crate) fn run_daemon_if_requested() {}
