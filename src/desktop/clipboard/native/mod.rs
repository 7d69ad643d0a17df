//! The clipboard on Windows and macOS: arboard, and the platform's own calls where it falls short.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod system;

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use arboard::{Clipboard, Error};
use image::{DynamicImage, RgbaImage};

pub(crate) use system::Changes;

use super::{ClipboardError, Content, MAX_BYTES, PATIENCE, to_arboard, to_png};

/// The pause between attempts on a clipboard that another program has open.
const RETRY_PAUSE: Duration = Duration::from_millis(20);

/// What the clipboard holds now.
pub(crate) fn read() -> Result<Content, ClipboardError> {
    // An owner may draw its content only when asked, and no call has a timeout for that.
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read_best()));
    let answer = receiver.recv_timeout(PATIENCE);
    match answer.map_err(|_| ClipboardError::Silent)?? {
        Taken::Ready(content) => Ok(content),
        Taken::Pixels(pixels) => to_png(&pixels.into()).map(Content::Bytes),
    }
}

/// Content as it leaves the clipboard.
enum Taken {
    Ready(Content),
    Pixels(RgbaImage),
}

fn read_best() -> Result<Taken, ClipboardError> {
    let mut clipboard = Clipboard::new().map_err(ClipboardError::failed)?;
    match when_free(|| clipboard.get().file_list()) {
        Ok(files) if !files.is_empty() => return Ok(Taken::Ready(Content::Files(files))),
        Err(Error::ClipboardOccupied) => return Err(ClipboardError::Silent),
        _ => {}
    }
    if let Some(picture) = system::picture(&mut clipboard)? {
        return Ok(picture);
    }
    match when_free(|| clipboard.get_text()) {
        Ok(text) if text.is_empty() => Err(ClipboardError::Empty),
        Ok(text) => within_limit(text.len()).map(|()| Taken::Ready(Content::Bytes(text.into()))),
        Err(_) if system::is_empty() => Err(ClipboardError::Empty),
        Err(_) => Err(ClipboardError::NothingUsable),
    }
}

fn pixels(clipboard: &mut Clipboard) -> Option<Taken> {
    let image = when_free(|| clipboard.get_image()).ok()?;
    RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into())
        .map(Taken::Pixels)
}

fn within_limit(bytes: usize) -> Result<(), ClipboardError> {
    if bytes > MAX_BYTES {
        return Err(ClipboardError::TooLarge);
    }
    Ok(())
}

/// arboard waits only 25 ms for a busy clipboard, and clipboard histories hold it for longer.
fn when_free<T>(mut attempt: impl FnMut() -> Result<T, Error>) -> Result<T, Error> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(Error::ClipboardOccupied) if started.elapsed() < PATIENCE => {
                thread::sleep(RETRY_PAUSE);
            }
            outcome => return outcome,
        }
    }
}

pub(super) fn write(picture: DynamicImage) -> Result<(), ClipboardError> {
    when_free(|| Clipboard::new()?.set_image(to_arboard(&picture))).map_err(ClipboardError::failed)
}

/// Here the system keeps what was copied, so no process has to stay and serve it.
pub(crate) fn serve_if_asked() {}
