//! The clipboard of a Wayland compositor that has a data-control protocol.

use std::io::Read;
use std::os::fd::AsFd;
use std::time::Instant;

use wl_clipboard_rs::paste::Seat;
use wl_clipboard_rs::watch::{ClipboardEvent, ClipboardType, Watcher};

use super::formats;
use super::timeout::{next_deadline, wait_for_data};
use crate::platform::clipboard::limits::MAX_BYTES;
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// The size of a pipe's buffer, in bytes.
const CHUNK_BYTES: usize = 64 << 10;

/// The states of the clipboard: the present one first, then one for each change.
pub(super) struct WaylandClipboard(Watcher);

impl WaylandClipboard {
    /// There is none without a compositor, and none on GNOME, whose clipboard X11 reaches.
    pub fn connect() -> Option<Self> {
        std::env::var_os("WAYLAND_DISPLAY")?;
        let watcher = Watcher::new(ClipboardType::Regular, Seat::Unspecified);
        watcher.ok().map(Self)
    }

    pub fn wait_for_change(&mut self) -> Result<(), ClipboardError> {
        self.0.next_event().map_err(ClipboardError::failed)?;
        Ok(())
    }

    pub fn read_next(&mut self, secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
        match self.0.next_event().map_err(ClipboardError::failed)? {
            Some(ClipboardEvent::Changed {
                mime_types,
                mut offer,
                ..
            }) => formats::fetch_best(&mime_types, secrets, |format| {
                read_pipe(offer.receive(format).map_err(ClipboardError::failed)?)
            }),
            Some(ClipboardEvent::Cleared { .. }) | None => Err(ClipboardError::Empty),
        }
    }
}

fn read_pipe(mut pipe: impl Read + AsFd) -> Result<Vec<u8>, ClipboardError> {
    let started = Instant::now();
    let mut bytes = Vec::new();
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        wait_for_data(&pipe, next_deadline(started))?;
        match pipe.read(&mut chunk).map_err(ClipboardError::failed)? {
            0 => return Ok(bytes),
            length if bytes.len() + length > MAX_BYTES => return Err(ClipboardError::TooLarge),
            length => bytes.extend_from_slice(&chunk[..length]),
        }
    }
}
