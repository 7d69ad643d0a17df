//! Decides whether to print in colour.

use std::io;
use std::sync::OnceLock;

use anstream::{AutoStream, ColorChoice};

/// Whether standard output supports colour. Honours `NO_COLOR` and `CLICOLOR_FORCE`.
pub(in crate::cli) fn use_colour() -> bool {
    static USE_COLOUR: OnceLock<bool> = OnceLock::new();
    *USE_COLOUR.get_or_init(|| AutoStream::choice(&io::stdout()) != ColorChoice::Never)
}
