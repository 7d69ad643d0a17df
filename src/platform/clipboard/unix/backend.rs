//! Choosing between Wayland and X11.

use super::{wayland, x11};
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// What the clipboard holds now, in at least one form.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    match wayland::WaylandClipboard::connect() {
        Some(mut clipboard) => clipboard.read_next(secrets),
        None => x11::X11Clipboard::connect()?.read(secrets),
    }
}

/// Notice of each time that something is copied.
pub(crate) struct ChangeListener(Backend);

enum Backend {
    Wayland(Box<wayland::WaylandClipboard>),
    X11(Box<x11::X11Clipboard>),
}

impl ChangeListener {
    pub fn listen() -> Result<Self, ClipboardError> {
        Ok(Self(match wayland::WaylandClipboard::connect() {
            Some(mut clipboard) => {
                clipboard.wait_for_change()?; // The first notice is of the present state.
                Backend::Wayland(Box::new(clipboard))
            }
            None => Backend::X11(Box::new(x11::X11Clipboard::connect()?)),
        }))
    }

    /// Sleeps until the next change. It fails only when the desktop has gone.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        match &mut self.0 {
            Backend::Wayland(clipboard) => clipboard.wait_for_change(),
            Backend::X11(clipboard) => clipboard.wait_for_change(),
        }
    }
}
