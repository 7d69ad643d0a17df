//! The clipboard on Windows and macOS: arboard, and the platform's own calls where it falls short.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod own_calls;
mod retry;

use arboard::{Clipboard, Error};
use image::DynamicImage;

#[cfg(windows)]
pub(crate) use own_calls::Changes;
use retry::{when_free, within_limit};

use super::content::{Clip, Secrets, gather};
use super::encode::to_arboard;
use super::error::ClipboardError;

/// What the clipboard holds now, in at least one form.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    own_calls::patiently(move || read_forms(secrets))
}

fn read_forms(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    if secrets == Secrets::PassOver && own_calls::is_secret()? {
        return Err(ClipboardError::NothingUsable);
    }
    let mut clipboard = Clipboard::new().map_err(ClipboardError::failed)?;
    let forms = gather(
        [files, own_calls::picture, text]
            .into_iter()
            .map(|fetch| fetch(&mut clipboard)),
    )?;
    match forms[..] {
        [] if own_calls::is_empty() => Err(ClipboardError::Empty),
        [] => Err(ClipboardError::NothingUsable),
        _ => Ok(forms),
    }
}

fn files(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match when_free(|| clipboard.get().file_list()) {
        Err(Error::ClipboardOccupied) => Err(ClipboardError::Silent),
        listed => Ok(listed
            .ok()
            .filter(|files| !files.is_empty())
            .map(Clip::Files)),
    }
}

fn text(clipboard: &mut Clipboard) -> Result<Option<Clip>, ClipboardError> {
    match when_free(|| clipboard.get_text()) {
        Ok(text) if text.is_empty() => Err(ClipboardError::Empty),
        Ok(text) => within_limit(text.len()).map(|()| Some(Clip::Bytes(text.into()))),
        Err(_) => Ok(None),
    }
}

pub(super) fn write(picture: DynamicImage) -> Result<(), ClipboardError> {
    when_free(|| Clipboard::new()?.set_image(to_arboard(&picture))).map_err(ClipboardError::failed)
}

pub(super) fn write_text(text: String) -> Result<(), ClipboardError> {
    when_free(|| Clipboard::new()?.set_text(&text)).map_err(ClipboardError::failed)
}

/// Here the system keeps what was copied, so no process has to stay and serve it.
pub(crate) fn serve_if_asked() {}
