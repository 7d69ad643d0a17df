//! Limits on the time and size of a clipboard read.

use std::time::Duration;

/// How long the owner may send nothing before it counts as hung rather than slow.
pub(super) const OWNER_TIMEOUT: Duration = Duration::from_millis(2500);
/// The largest content that is accepted, in MiB. An uncompressed 8K screenshot takes 127 MiB.
pub(crate) const MAX_MEBIBYTES: usize = 256;
pub(super) const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
