//! Watches the clipboard from a background thread, which fetches each copy as soon as it is made.
//! A copy is therefore not lost if the user replaces it while the main thread is reading an image.

use std::sync::mpsc::{self, Receiver, RecvError, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::system::{ChangeListener, read};
use super::{Clip, ClipboardError, Secrets};

/// The number of copies that can wait for the main thread before the background thread blocks.
const MAX_QUEUED: usize = 16;

/// Yields the clipboard's current content, then each new copy. Secrets are ignored.
pub(crate) struct ClipboardWatcher(Receiver<Vec<Clip>>);

impl ClipboardWatcher {
    pub fn listen() -> Result<Self, ClipboardError> {
        let (error_sender, startup_error) = mpsc::channel();
        let (sender, copies) = mpsc::sync_channel(MAX_QUEUED);
        thread::spawn(move || {
            let mut changes = match ChangeListener::listen() {
                Ok(changes) => changes,
                Err(error) => {
                    let _ = error_sender.send(error);
                    return;
                }
            };
            // Closing the channel without a message reports success.
            drop(error_sender);
            loop {
                let receiver_closed =
                    read(Secrets::Ignore).is_ok_and(|clips| sender.send(clips).is_err());
                if receiver_closed || changes.wait().is_err() {
                    break;
                }
            }
        });
        match startup_error.recv() {
            Ok(error) => Err(error),
            Err(RecvError) => Ok(Self(copies)),
        }
    }

    /// Waits for the next copy. Returns an empty list after `timeout`, and `None` once the desktop
    /// session has ended.
    pub fn next(&mut self, timeout: Duration) -> Option<Vec<Clip>> {
        match self.0.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            received => received.ok(),
        }
    }
}
