//! Guards against a clipboard that is locked by another program, or holds too much.

use std::thread;
use std::time::{Duration, Instant};

use arboard::Error;

use crate::platform::clipboard::ClipboardError;
use crate::platform::clipboard::limits::{MAX_BYTES, OWNER_TIMEOUT};

/// The pause between attempts on a clipboard that another program has open.
const RETRY_INTERVAL: Duration = Duration::from_millis(20);

pub(super) fn check_size(bytes: usize) -> Result<(), ClipboardError> {
    if bytes > MAX_BYTES {
        return Err(ClipboardError::TooLarge);
    }
    Ok(())
}

/// Retries `attempt` while the clipboard is locked. arboard waits only 25 ms, and clipboard
/// managers hold the lock for longer than that.
pub(super) fn retry_while_busy<T>(
    mut attempt: impl FnMut() -> Result<T, Error>,
) -> Result<T, Error> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(Error::ClipboardOccupied) if started.elapsed() < OWNER_TIMEOUT => {
                thread::sleep(RETRY_INTERVAL);
            }
            result => return result,
        }
    }
}
