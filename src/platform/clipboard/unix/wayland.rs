//! Reads the Wayland clipboard through the data-control protocol.

use std::io::Read;
use std::os::fd::AsFd;
use std::time::Instant;

use wl_clipboard_rs::paste::Seat;
use wl_clipboard_rs::watch::{ClipboardEvent, ClipboardType, Watcher};

use super::formats;
use super::timeout::{next_deadline, wait_for_data};
use crate::platform::clipboard::limits::MAX_BYTES;
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// The size of each read, which matches the capacity of a Linux pipe.
const CHUNK_BYTES: usize = 64 << 10;

/// A stream of clipboard states: first the current one, then one for each change.
pub(super) struct WaylandClipboard(Watcher);

impl WaylandClipboard {
    /// Returns `None` if there is no compositor, or if it lacks data control. GNOME lacks it, but
    /// shares its clipboard with X11.
    pub fn connect() -> Option<Self> {
        std::env::var_os("WAYLAND_DISPLAY")?;
        let watcher = Watcher::new(ClipboardType::Regular, Seat::Unspecified);
        watcher.ok().map(Self)
    }

    pub fn wait_for_change(&mut self) -> Result<(), ClipboardError> {
        self.0
            .next_event()
            .map_err(|_| ClipboardError::DisplayServer)?;
        Ok(())
    }

    pub fn read_next(&mut self, secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
        let event = self.0.next_event();
        match event.map_err(|_| ClipboardError::DisplayServer)? {
            Some(ClipboardEvent::Changed {
                mime_types,
                mut offer,
                ..
            }) => formats::fetch_best(&mime_types, secrets, |format| {
                let pipe = offer.receive(format);
                read_pipe(pipe.map_err(|_| ClipboardError::DisplayServer)?)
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
        match pipe.read(&mut chunk).map_err(ClipboardError::system)? {
            0 => return Ok(bytes),
            length if bytes.len() + length > MAX_BYTES => return Err(ClipboardError::TooLarge),
            length => bytes.extend_from_slice(&chunk[..length]),
        }
    }
}
