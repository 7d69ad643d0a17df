//! Each thing that is copied, fetched by a thread so that none is replaced while a picture is read.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::system::{Changes, read};
use super::{Clip, ClipboardError, Secrets};

/// How many copies may wait while an earlier one is being read.
const MAX_WAITING: usize = 16;

/// What the clipboard holds now, and then each thing that is copied, apart from secrets.
pub(crate) struct Copies(Receiver<Vec<Clip>>);

impl Copies {
    pub fn listen() -> Result<Self, ClipboardError> {
        let (started, start) = mpsc::channel();
        let (sender, copies) = mpsc::sync_channel(MAX_WAITING);
        thread::spawn(move || {
            let mut changes = match Changes::listen() {
                Ok(changes) => changes,
                Err(error) => return drop(started.send(error)),
            };
            drop(started);
            loop {
                let is_unheard =
                    read(Secrets::PassOver).is_ok_and(|forms| sender.send(forms).is_err());
                if is_unheard || changes.wait().is_err() {
                    break;
                }
            }
        });
        start.recv().map_or(Ok(Self(copies)), Err)
    }

    /// The forms of the next copy, or none after `patience`. There is no next once the desktop has gone.
    pub fn next(&mut self, patience: Duration) -> Option<Vec<Clip>> {
        match self.0.recv_timeout(patience) {
            Err(RecvTimeoutError::Timeout) => Some(Vec::new()),
            received => received.ok(),
        }
    }
}
