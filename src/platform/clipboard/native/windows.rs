//! The clipboard calls that arboard lacks on Windows.

use std::sync::mpsc;
use std::thread;

use clipboard_win::formats::{CF_BITMAP, CF_DIB};
use clipboard_win::{Monitor, raw};
use image::RgbaImage;

use super::retry::{check_size, retry_while_busy};
use crate::platform::clipboard::encode::to_png;
use crate::platform::clipboard::limits::OWNER_TIMEOUT;
use crate::platform::clipboard::{Clip, ClipboardError};

/// Password managers mark a secret with one of these, or by setting [`HISTORY_FLAG_FORMAT`] to
/// zero.
const SECRET_FORMATS: [&str; 2] = [
    "ExcludeClipboardContentFromMonitorProcessing",
    "Clipboard Viewer Ignore",
];
const HISTORY_FLAG_FORMAT: &str = "CanIncludeInClipboardHistory";
/// Identifies cells copied from Excel, which renders their image on demand and can take seconds.
const EXCEL_FORMAT: &str = "Biff8";

/// Receives a notification whenever something is copied.
pub(crate) struct ChangeListener(Monitor);

impl ChangeListener {
    pub fn listen() -> Result<Self, ClipboardError> {
        Monitor::new().map(Self).map_err(ClipboardError::system)
    }

    /// Blocks until the next change.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        self.0.recv().map(drop).map_err(ClipboardError::system)
    }
}

pub(super) fn is_empty() -> bool {
    raw::count_formats().is_none_or(|count| count == 0)
}

/// Runs `read` on a thread, with a timeout. An owner may render its content on demand, and Windows
/// has no timeout for that.
pub(super) fn run_read(
    read: impl FnOnce() -> Result<Vec<Clip>, ClipboardError> + Send + 'static,
) -> Result<Vec<Clip>, ClipboardError> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(read()));
    receiver
        .recv_timeout(OWNER_TIMEOUT)
        .map_err(|_| ClipboardError::Timeout)?
}

pub(super) fn is_secret() -> Result<bool, ClipboardError> {
    let is_marked = SECRET_FORMATS
        .into_iter()
        .any(|name| offered_format(name).is_some());
    Ok(
        is_marked
            || read_format(HISTORY_FLAG_FORMAT)?.is_some_and(|flag| flag.starts_with(&[0; 4])),
    )
}

pub(super) fn read_image(
    clipboard: &mut arboard::Clipboard,
) -> Result<Option<Clip>, ClipboardError> {
    if offered_format(EXCEL_FORMAT).is_some() {
        // Skip the image of Excel's cells, because the clipboard also has them as text.
        return Ok(None);
    }
    // arboard would either miss these formats or decode them without a size limit.
    for name in ["PNG", "image/png", "JFIF", "GIF"] {
        if let Some(file) = read_format(name)? {
            return Ok(Some(Clip::Bytes(file)));
        }
    }
    if !raw::is_format_avail(CF_BITMAP) {
        return Ok(None);
    }
    // Check the size before arboard decodes the bitmap.
    drop(open_checking_size(CF_DIB)?);
    if let Ok(image) = retry_while_busy(|| clipboard.get_image())
        && let Some(pixels) =
            RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into())
    {
        return Ok(Some(Clip::Bytes(to_png(&pixels.into())?)));
    }
    // arboard rejects several valid bitmap headers. Windows converts them all, but drops the alpha.
    let _lock = open_checking_size(CF_DIB)?;
    let mut file = Vec::new();
    raw::get_bitmap(&mut file).map_err(ClipboardError::system)?;
    Ok(Some(Clip::Bytes(file)))
}

/// The ID of the format `name`, if it is on offer. This does not make the owner render anything.
fn offered_format(name: &str) -> Option<u32> {
    raw::register_format(name)
        .map(u32::from)
        .filter(|&format| raw::is_format_avail(format))
}

fn read_format(name: &str) -> Result<Option<Vec<u8>>, ClipboardError> {
    let Some(format) = offered_format(name) else {
        return Ok(None);
    };
    let _lock = open_checking_size(format)?;
    let mut bytes = Vec::new();
    Ok(raw::get_vec(format, &mut bytes)
        .is_ok_and(|length| length > 0)
        .then_some(bytes))
}

/// Locks the clipboard until the result is dropped. Fails if the content in `format` is too large.
fn open_checking_size(format: u32) -> Result<clipboard_win::Clipboard, ClipboardError> {
    let attempt = || clipboard_win::Clipboard::new().map_err(|_| arboard::Error::ClipboardOccupied);
    let lock = retry_while_busy(attempt).map_err(|_| ClipboardError::Timeout)?;
    check_size(raw::size(format).map_or(0, usize::from))?;
    Ok(lock)
}
