//! Each thing that is copied on macOS.

use std::thread;
use std::time::{Duration, Instant};

use objc2::rc::autoreleasepool;
use objc2_app_kit::NSPasteboard;

use super::content::{Clip, Secrets};
use super::error::ClipboardError;
use super::system::read;

/// macOS sends no notice of a change, but its count of them is cheap to look at this often.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// What the clipboard holds now, and then each thing that is copied, apart from secrets.
pub(crate) struct Copies {
    seen: Option<isize>,
}

impl Copies {
    pub fn listen() -> Result<Self, ClipboardError> {
        Ok(Self { seen: None })
    }

    /// The forms of the next copy, or none after `timeout`.
    pub fn next(&mut self, timeout: Duration) -> Option<Vec<Clip>> {
        let started = Instant::now();
        while self.seen == Some(change_count()) {
            if started.elapsed() >= timeout {
                return Some(Vec::new());
            }
            thread::sleep(POLL_INTERVAL);
        }
        // The count rises when the owner clears the pasteboard, a moment before it writes.
        thread::sleep(POLL_INTERVAL);
        self.seen = Some(change_count());
        Some(read(Secrets::Ignore).unwrap_or_default())
    }
}

fn change_count() -> isize {
    autoreleasepool(|_| NSPasteboard::generalPasteboard().changeCount())
}
