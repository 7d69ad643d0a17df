//! What arboard lacks on Windows.

use clipboard_win::formats::{CF_BITMAP, CF_DIB};
use clipboard_win::{Monitor, raw};

use super::take::{Taken, pixels, when_free, within_limit};
use crate::platform::clipboard::{Clip, ClipboardError};

/// Notice of each time that something is copied.
pub(crate) struct Changes(Monitor);

impl Changes {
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

pub(super) fn picture(clipboard: &mut arboard::Clipboard) -> Result<Option<Taken>, ClipboardError> {
    let as_file = |bytes| Taken::Ready(Clip::Bytes(bytes));
    // arboard would decode these with no limit on their pixels, or not see them.
    for name in ["PNG", "image/png", "JFIF", "GIF"] {
        if let Some(format) = raw::register_format(name)
            && raw::is_format_avail(format.get())
        {
            let _open = open_within_limit(format.get())?;
            let mut bytes = Vec::new();
            if raw::get_vec(format.get(), &mut bytes).is_ok_and(|length| length > 0) {
                return Ok(Some(as_file(bytes)));
            }
        }
    }
    if !raw::is_format_avail(CF_BITMAP) {
        return Ok(None);
    }
    drop(open_within_limit(CF_DIB)?);
    if let Some(pixels) = pixels(clipboard) {
        return Ok(Some(pixels));
    }
    // arboard refuses several valid headers. Windows converts any of them, but drops the alpha.
    let _open = open_within_limit(CF_DIB)?;
    let mut bytes = Vec::new();
    raw::get_bitmap(&mut bytes).map_err(ClipboardError::failed)?;
    Ok(Some(as_file(bytes)))
}

/// Opens the clipboard until the result is dropped, unless its content in `format` is too large.
fn open_within_limit(format: u32) -> Result<clipboard_win::Clipboard, ClipboardError> {
    let attempt = || clipboard_win::Clipboard::new().map_err(|_| arboard::Error::ClipboardOccupied);
    let open = when_free(attempt).map_err(|_| ClipboardError::Silent)?;
    within_limit(raw::size(format).map_or(0, usize::from))?;
    Ok(open)
}
