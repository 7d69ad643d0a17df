//! How much is taken from the clipboard, and for how long.

use std::time::Duration;

/// How long the clipboard's owner may stay silent before it is given up on.
pub(super) const OWNER_TIMEOUT: Duration = Duration::from_millis(2500);
/// The most that is taken from the clipboard, in MiB. An 8K screenshot as a bare bitmap is 127.
pub(crate) const MAX_MEBIBYTES: usize = 256;
pub(super) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
