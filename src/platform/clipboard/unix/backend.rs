//! Uses the Wayland clipboard if the compositor gives access to it, and the X11 one otherwise.

use super::{wayland, x11};
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// Reads the clipboard. On success the list is never empty.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    match wayland::WaylandClipboard::connect() {
        Some(mut clipboard) => clipboard.read_next(secrets),
        None => x11::X11Clipboard::connect()?.read(secrets),
    }
}

/// Receives a notification whenever something is copied.
pub(crate) struct ChangeListener(Backend);

enum Backend {
    Wayland(Box<wayland::WaylandClipboard>),
    X11(Box<x11::X11Clipboard>),
}

impl ChangeListener {
    pub fn listen() -> Result<Self, ClipboardError> {
        Ok(Self(match wayland::WaylandClipboard::connect() {
            Some(mut clipboard) => {
                // Skip the first event, which only reports the current content.
                clipboard.wait_for_change()?;
                Backend::Wayland(Box::new(clipboard))
            }
            None => Backend::X11(Box::new(x11::X11Clipboard::connect()?)),
        }))
    }

    /// Blocks until the next change. Fails only when the desktop session has ended.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        match &mut self.0 {
            Backend::Wayland(clipboard) => clipboard.wait_for_change(),
            Backend::X11(clipboard) => clipboard.wait_for_change(),
        }
    }
}
