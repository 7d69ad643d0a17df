//! The clipboard on X11 and Wayland.
//!
//! arboard writes it. It is read directly, because there arboard asks only for PNG, loses large
//! pictures on a busy machine, sets no limit on size, and waits up to 24 s, or for ever.

mod keeper;
mod offer;
mod wayland;
mod x11;

use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

pub(crate) use keeper::serve_if_asked;
pub(super) use keeper::write;

use super::{ClipboardError, Content, PATIENCE};

/// An owner may be slow, but one that trickles for this long counts as silent.
const MAX_TRANSFER_TIME: Duration = Duration::from_secs(30);

/// What the clipboard holds now.
pub(crate) fn read() -> Result<Content, ClipboardError> {
    match wayland::Selection::connect() {
        Some(mut selection) => selection.read_next(),
        None => x11::Selection::connect()?.read(),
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

/// Sleeps until `source` has something to read, or has been closed.
fn wait_for_data(source: &impl AsFd, deadline: Instant) -> Result<(), ClipboardError> {
    let mut request = libc::pollfd {
        fd: source.as_fd().as_raw_fd(),
        events: libc::POLLIN,
        revents: 0,
    };
    loop {
        let timeout = deadline.saturating_duration_since(Instant::now());
        if timeout.is_zero() {
            return Err(ClipboardError::Silent);
        }
        // SAFETY: the one `pollfd` outlives the call. A pipe has no other timed wait.
        match unsafe { libc::poll(&mut request, 1, timeout.as_millis() as libc::c_int) } {
            0 => return Err(ClipboardError::Silent),
            1.. => return Ok(()),
            _ => match io::Error::last_os_error() {
                error if error.kind() == io::ErrorKind::Interrupted => {}
                error => return Err(ClipboardError::failed(error)),
            },
        }
    }
}

/// When to give up on the next piece of a transfer that began at `started`.
fn next_deadline(started: Instant) -> Instant {
    (Instant::now() + PATIENCE).min(started + MAX_TRANSFER_TIME)
}
