//! Waiting for another program, but not for ever.

use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::retry_on_intr;

use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::limits::OWNER_TIMEOUT;

/// An owner may be slow, but one that trickles for this long counts as silent.
const MAX_TRANSFER_TIME: Duration = Duration::from_secs(30);

/// Sleeps until `source` has something to read, or has been closed.
pub(super) fn wait_for_data(source: &impl AsFd, deadline: Instant) -> Result<(), ClipboardError> {
    let ready = retry_on_intr(|| {
        let left = deadline.saturating_duration_since(Instant::now());
        // Past the deadline even data that is there comes too late, or a trickle would never end.
        match Timespec::try_from(left) {
            Ok(timeout) if !left.is_zero() => {
                poll(&mut [PollFd::new(source, PollFlags::IN)], Some(&timeout))
            }
            _ => Ok(0),
        }
    });
    match ready.map_err(ClipboardError::failed)? {
        0 => Err(ClipboardError::Timeout),
        _ => Ok(()),
    }
}

/// When to give up on the next piece of a transfer that began at `started`.
pub(super) fn next_deadline(started: Instant) -> Instant {
    (Instant::now() + OWNER_TIMEOUT).min(started + MAX_TRANSFER_TIME)
}
