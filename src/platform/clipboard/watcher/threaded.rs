//! Each thing that is copied, fetched by a thread so that none is replaced while a picture is read.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::system::{ChangeListener, read};
use super::{Clip, ClipboardError, Secrets};

/// How many copies may wait while an earlier one is being read.
const MAX_QUEUED: usize = 16;

/// What the clipboard holds now, and then each thing that is copied, apart from secrets.
pub(crate) struct Copies(Receiver<Vec<Clip>>);

impl Copies {
    pub fn listen() -> Result<Self, ClipboardError> {
        let (started, start) = mpsc::channel();
        let (sender, copies) = mpsc::sync_channel(MAX_QUEUED);
        thread::spawn(move || {
            let mut changes = match ChangeListener::listen() {
                Ok(changes) => changes,
                Err(error) => return drop(started.send(error)),
            };
            drop(started);
            loop {
                let receiver_closed =
                    read(Secrets::Ignore).is_ok_and(|clips| sender.send(clips).is_err());
                if receiver_closed || changes.wait().is_err() {
                    break;
                }
            }
        });
        start.recv().map_or(Ok(Self(copies)), Err)
    }

    /// The forms of the next copy, or none after `timeout`. There is no next once the desktop has gone.
    pub fn next(&mut self, timeout: Duration) -> Option<Vec<Clip>> {
        match self.0.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            received => received.ok(),
        }
    }
}
