//! The clipboard on Windows and macOS: arboard, and the platform's own calls where it falls short.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;
mod take;

use std::sync::mpsc;
use std::thread;

use arboard::{Clipboard, Error};
use image::DynamicImage;

pub(crate) use system::Changes;
use take::{Taken, when_free, within_limit};

use super::clip::{Clip, ClipboardError, PATIENCE};
use super::picture::{to_arboard, to_png};

/// What the clipboard holds now.
pub(crate) fn read() -> Result<Clip, ClipboardError> {
    // An owner may draw its content only when asked, and no call has a timeout for that.
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_best()));
    let answer = receiver.recv_timeout(PATIENCE);
    match answer.map_err(|_| ClipboardError::Silent)?? {
        Taken::Ready(content) => Ok(content),
        Taken::Pixels(pixels) => to_png(&pixels.into()).map(Clip::Bytes),
    }
}

fn read_best() -> Result<Taken, ClipboardError> {
    let mut clipboard = Clipboard::new().map_err(ClipboardError::failed)?;
    match when_free(|| clipboard.get().file_list()) {
        Ok(files) if !files.is_empty() => return Ok(Taken::Ready(Clip::Files(files))),
        Err(Error::ClipboardOccupied) => return Err(ClipboardError::Silent),
        _ => {}
    }
    if let Some(picture) = system::picture(&mut clipboard)? {
        return Ok(picture);
    }
    match when_free(|| clipboard.get_text()) {
        Ok(text) if text.is_empty() => Err(ClipboardError::Empty),
        Ok(text) => within_limit(text.len()).map(|()| Taken::Ready(Clip::Bytes(text.into()))),
        Err(_) if system::is_empty() => Err(ClipboardError::Empty),
        Err(_) => Err(ClipboardError::NothingUsable),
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
