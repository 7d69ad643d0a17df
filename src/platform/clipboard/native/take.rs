//! Taking content from a clipboard that may be busy, or hold too much.

use std::thread;
use std::time::{Duration, Instant};

use arboard::{Clipboard, Error};
use image::RgbaImage;

use crate::platform::clipboard::clip::{Clip, ClipboardError, MAX_BYTES, PATIENCE};

/// The pause between attempts on a clipboard that another program has open.
const RETRY_PAUSE: Duration = Duration::from_millis(20);

/// Content as it leaves the clipboard.
pub(super) enum Taken {
    Ready(Clip),
    Pixels(RgbaImage),
}

pub(super) fn pixels(clipboard: &mut Clipboard) -> Option<Taken> {
    let image = when_free(|| clipboard.get_image()).ok()?;
    RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into())
        .map(Taken::Pixels)
}

pub(super) fn within_limit(bytes: usize) -> Result<(), ClipboardError> {
    if bytes > MAX_BYTES {
        return Err(ClipboardError::TooLarge);
    }
    Ok(())
}

/// arboard waits only 25 ms for a busy clipboard, and clipboard histories hold it for longer.
pub(super) fn when_free<T>(mut attempt: impl FnMut() -> Result<T, Error>) -> Result<T, Error> {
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
