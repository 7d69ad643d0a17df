//! Whether to print in colour.

use std::io;
use std::sync::OnceLock;

use anstream::{AutoStream, ColorChoice};

/// Whether standard output shows colour. It follows `NO_COLOR` and `CLICOLOR_FORCE`.
pub(in crate::cli) fn use_colour() -> bool {
    static COLOURED: OnceLock<bool> = OnceLock::new();
    *COLOURED.get_or_init(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never)
}
