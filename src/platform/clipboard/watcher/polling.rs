//! Watches the clipboard on macOS, which sends no notifications, by polling its change count.

use std::thread;
use std::time::{Duration, Instant};

use objc2::rc::autoreleasepool;
use objc2_app_kit::NSPasteboard;

use super::content::{Clip, Secrets};
use super::error::ClipboardError;
use super::system::read;

/// Short enough to feel instant. Reading the change count is cheap.
const POLL_INTERVAL: Duration = Duration::from_millis(100);

/// Yields the clipboard's current content, then each new copy. Secrets are ignored.
pub(crate) struct ClipboardWatcher {
    last_change_count: Option<isize>,
}

impl ClipboardWatcher {
    pub fn listen() -> Result<Self, ClipboardError> {
        Ok(Self {
            last_change_count: None,
        })
    }

    /// Waits for the next copy, and returns an empty list after `timeout`. On macOS the result is
    /// never `None`.
    pub fn next(&mut self, timeout: Duration) -> Option<Vec<Clip>> {
        let started = Instant::now();
        while self.last_change_count == Some(change_count()) {
            if started.elapsed() >= timeout {
                return Some(Vec::new());
            }
            thread::sleep(POLL_INTERVAL);
        }
        // The count rises when the owner clears the pasteboard, a moment before it writes.
        thread::sleep(POLL_INTERVAL);
        self.last_change_count = Some(change_count());
        Some(read(Secrets::Ignore).unwrap_or_default())
    }
}

fn change_count() -> isize {
    autoreleasepool(|_| NSPasteboard::generalPasteboard().changeCount())
}
