//! Waiting for another program, but not for ever.

use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::time::{Duration, Instant};

use crate::platform::clipboard::clip::{ClipboardError, PATIENCE};

/// An owner may be slow, but one that trickles for this long counts as silent.
const MAX_TRANSFER_TIME: Duration = Duration::from_secs(30);

/// Sleeps until `source` has something to read, or has been closed.
pub(super) fn wait_for_data(source: &impl AsFd, deadline: Instant) -> Result<(), ClipboardError> {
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
pub(super) fn next_deadline(started: Instant) -> Instant {
    (Instant::now() + PATIENCE).min(started + MAX_TRANSFER_TIME)
}
