//! The clipboard on Windows and macOS: arboard, and the platform's own calls where it falls short.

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

/// What the clipboard holds now, in at least one form.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    os::run_read(move || read_clips(secrets))
}

fn read_clips(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    if secrets == Secrets::Ignore && os::is_secret()? {
        return Err(ClipboardError::NothingUsable);
    }
    let mut clipboard = Clipboard::new().map_err(ClipboardError::failed)?;
    let clips = collect_until_error(
        [files, os::read_image, text]
            .into_iter()
            .map(|fetch| fetch(&mut clipboard)),
    )?;
    match clips[..] {
        [] if os::is_empty() => Err(ClipboardError::Empty),
        [] => Err(ClipboardError::NothingUsable),
        _ => Ok(clips),
    }
}

fn files(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match retry_while_busy(|| clipboard.get().file_list()) {
        Err(Error::ClipboardOccupied) => Err(ClipboardError::Timeout),
        listed => Ok(listed
            .ok()
            .filter(|files| !files.is_empty())
            .map(Clip::Files)),
    }
}

fn text(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match retry_while_busy(|| clipboard.get_text()) {
        Ok(text) if text.is_empty() => Err(ClipboardError::Empty),
        Ok(text) => check_size(text.len()).map(|()| Some(Clip::Bytes(text.into()))),
        Err(_) => Ok(None),
    }
}

pub(super) fn write(image: DynamicImage) -> Result<(), ClipboardError> {
    retry_while_busy(|| Clipboard::new()?.set_image(to_arboard(&image)))
        .map_err(ClipboardError::failed)
}

pub(super) fn write_text(text: String) -> Result<(), ClipboardError> {
    retry_while_busy(|| Clipboard::new()?.set_text(&text)).map_err(ClipboardError::failed)
}

/// Here the system keeps what was copied, so no process has to stay and serve it.
pub(crate) fn run_daemon_if_requested() {}
