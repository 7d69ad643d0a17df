//! Waits for data from another process, with a deadline.

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::limits::OWNER_TIMEOUT;

/// The limit on a whole transfer. It stops an owner that sends just enough to avoid
/// [`OWNER_TIMEOUT`].
const MAX_TRANSFER_TIME: Duration = Duration::from_secs(30);

/// Blocks until `source` is readable or closed.
pub(super) fn wait_for_data(source: &impl AsFd, deadline: Instant) -> Result<(), ClipboardError> {
    let ready = retry_on_intr(|| {
        let remaining = deadline.saturating_duration_since(Instant::now());
        // After the deadline, time out even if data is waiting. Otherwise a trickle would never
        // end.
        match Timespec::try_from(remaining) {
            Ok(timeout) if !remaining.is_zero() => {
                poll(&mut [PollFd::new(source, PollFlags::IN)], Some(&timeout))
            }
            _ => Ok(0),
        }
    });
    match ready.map_err(ClipboardError::system)? {
        0 => Err(ClipboardError::Timeout),
        _ => Ok(()),
    }
}

/// The deadline for the next chunk of a transfer that began at `started`.
pub(super) fn next_deadline(started: Instant) -> Instant {
    (Instant::now() + OWNER_TIMEOUT).min(started + MAX_TRANSFER_TIME)
}
