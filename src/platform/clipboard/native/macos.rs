//! What arboard lacks on macOS.

use std::io::Cursor;
use std::thread;
use std::time::Duration;

use image::{ImageFormat, ImageReader};
use objc2::rc::autoreleasepool;
use objc2_app_kit::NSPasteboard;
use objc2_foundation::NSString;

use super::take::{Taken, pixels, within_limit};
use crate::platform::clipboard::{Clip, ClipboardError};

/// macOS sends no notice of a change, but its count of them is cheap to look at this often.
const POLL_PAUSE: Duration = Duration::from_millis(100);
/// The bytes of one opaque pixel.
const RGB_BYTES: usize = 3;

/// Notice of each time that something is copied.
pub(crate) struct Changes {
    seen: isize,
}

impl Changes {
    pub fn listen() -> Result<Self, ClipboardError> {
        let seen = change_count();
        Ok(Self { seen })
    }

    /// Sleeps until the next change.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        while change_count() == self.seen {
            thread::sleep(POLL_PAUSE);
        }
        // The count rises when the owner clears the pasteboard, a moment before it writes.
        thread::sleep(POLL_PAUSE);
        self.seen = change_count();
        Ok(())
    }
}

fn change_count() -> isize {
    autoreleasepool(|_| NSPasteboard::generalPasteboard().changeCount())
}

pub(super) fn is_empty() -> bool {
    autoreleasepool(|_| {
        let types = NSPasteboard::generalPasteboard().types();
        types.is_none_or(|types| types.is_empty())
    })
}

pub(super) fn picture(clipboard: &mut arboard::Clipboard) -> Result<Option<Taken>, ClipboardError> {
    // arboard asks only for TIFF, and decodes it with no limit on its pixels.
    for format in ["public.png", "public.jpeg"] {
        if let Some(bytes) = data(format)? {
            return Ok(Some(Taken::Ready(Clip::Bytes(bytes))));
        }
    }
    let Some(tiff) = data("public.tiff")? else {
        return Ok(None);
    };
    let (width, height) = ImageReader::with_format(Cursor::new(tiff), ImageFormat::Tiff)
        .into_dimensions()
        .map_err(ClipboardError::failed)?;
    within_limit((width as usize * height as usize).saturating_mul(RGB_BYTES))?;
    Ok(pixels(clipboard))
}

fn data(format: &str) -> Result<Option<Vec<u8>>, ClipboardError> {
    autoreleasepool(|_| {
        let data = NSPasteboard::generalPasteboard().dataForType(&NSString::from_str(format));
        data.map(|data| within_limit(data.len()).map(|()| data.to_vec()))
            .transpose()
    })
}
