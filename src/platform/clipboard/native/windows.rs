//! What arboard lacks on Windows.

use std::sync::mpsc;
use std::thread;

use clipboard_win::formats::{CF_BITMAP, CF_DIB};
use clipboard_win::{Monitor, raw};
use image::RgbaImage;

use super::retry::{check_size, retry_while_busy};
use crate::platform::clipboard::encode::to_png;
use crate::platform::clipboard::limits::OWNER_TIMEOUT;
use crate::platform::clipboard::{Clip, ClipboardError};

/// Password managers offer one of these beside a secret, or [`HISTORY_FLAG_FORMAT`] with a zero.
const SECRET_FORMATS: [&str; 2] = [
    "ExcludeClipboardContentFromMonitorProcessing",
    "Clipboard Viewer Ignore",
];
const HISTORY_FLAG_FORMAT: &str = "CanIncludeInClipboardHistory";
/// Excel's own format. Excel draws a picture only when asked, which takes seconds for many cells.
const EXCEL_FORMAT: &str = "Biff8";

/// Notice of each time that something is copied.
pub(crate) struct ChangeListener(Monitor);

impl ChangeListener {
    pub fn listen() -> Result<Self, ClipboardError> {
        Monitor::new().map(Self).map_err(ClipboardError::failed)
    }

    /// Sleeps until the next change.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        self.0.recv().map(drop).map_err(ClipboardError::failed)
    }
}

pub(super) fn is_empty() -> bool {
    raw::count_formats().is_none_or(|count| count == 0)
}

/// An owner may draw its content only when asked, and no call has a timeout for that.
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
        .any(|name| offered(name).is_some());
    Ok(is_marked || data(HISTORY_FLAG_FORMAT)?.is_some_and(|flag| flag.starts_with(&[0; 4])))
}

pub(super) fn read_image(
    clipboard: &mut arboard::Clipboard,
) -> Result<Option<Clip>, ClipboardError> {
    if offered(EXCEL_FORMAT).is_some() {
        return Ok(None); // Their text says as much.
    }
    // arboard would decode these with no limit on their pixels, or not see them.
    for name in ["PNG", "image/png", "JFIF", "GIF"] {
        if let Some(file) = data(name)? {
            return Ok(Some(Clip::Bytes(file)));
        }
    }
    if !raw::is_format_avail(CF_BITMAP) {
        return Ok(None);
    }
    drop(open_checking_size(CF_DIB)?);
    if let Ok(image) = retry_while_busy(|| clipboard.get_image())
        && let Some(pixels) =
            RgbaImage::from_raw(image.width as u32, image.height as u32, image.bytes.into())
    {
        return Ok(Some(Clip::Bytes(to_png(&pixels.into())?)));
    }
    // arboard refuses several valid headers. Windows converts any of them, but drops the alpha.
    let _open = open_checking_size(CF_DIB)?;
    let mut file = Vec::new();
    raw::get_bitmap(&mut file).map_err(ClipboardError::failed)?;
    Ok(Some(Clip::Bytes(file)))
}

/// The number of the format `name`, if the clipboard has it. This makes no owner draw anything.
fn offered(name: &str) -> Option<u32> {
    raw::register_format(name)
        .map(u32::from)
        .filter(|&format| raw::is_format_avail(format))
}

fn data(name: &str) -> Result<Option<Vec<u8>>, ClipboardError> {
    let Some(format) = offered(name) else {
        return Ok(None);
    };
    let (_open, mut bytes) = (open_checking_size(format)?, Vec::new());
    Ok(raw::get_vec(format, &mut bytes)
        .is_ok_and(|length| length > 0)
        .then_some(bytes))
}

/// Opens the clipboard until the result is dropped, unless its content in `format` is too large.
fn open_checking_size(format: u32) -> Result<clipboard_win::Clipboard, ClipboardError> {
    let attempt = || clipboard_win::Clipboard::new().map_err(|_| arboard::Error::ClipboardOccupied);
    let open = retry_while_busy(attempt).map_err(|_| ClipboardError::Timeout)?;
    check_size(raw::size(format).map_or(0, usize::from))?;
    Ok(open)
}
