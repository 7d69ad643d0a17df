//! Choosing between Wayland and X11.

use super::{wayland, x11};
use crate::platform::clipboard::{Clip, ClipboardError, Secrets};

/// What the clipboard holds now, in at least one form.
pub(crate) fn read(secrets: Secrets) -> Result<Vec<Clip>, ClipboardError> {
    match wayland::Selection::connect() {
        Some(mut selection) => selection.read_next(secrets),
        None => x11::Selection::connect()?.read(secrets),
    }
}

/// Notice of each time that something is copied.
pub(crate) struct Changes(Server);

enum Server {
    Wayland(Box<wayland::Selection>),
    X11(Box<x11::Selection>),
}

impl Changes {
    pub fn listen() -> Result<Self, ClipboardError> {
        Ok(Self(match wayland::Selection::connect() {
            Some(mut selection) => {
                selection.wait_for_change()?; // The first notice is of the present state.
                Server::Wayland(Box::new(selection))
            }
            None => Server::X11(Box::new(x11::Selection::connect()?)),
        }))
    }

    /// Sleeps until the next change. It fails only when the desktop has gone.
    pub fn wait(&mut self) -> Result<(), ClipboardError> {
        match &mut self.0 {
            Server::Wayland(selection) => selection.wait_for_change(),
            Server::X11(selection) => selection.wait_for_change(),
        }
    }
}
