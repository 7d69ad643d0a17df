//! The clipboard on X11 and Wayland.
//!
//! arboard writes Wayland's. Both are read directly, because there arboard asks only for PNG, loses large
//! pictures on a busy machine, sets no limit on size, and waits up to 24 s, or for ever.

mod backend;
mod daemon;
mod formats;
mod timeout;
mod wayland;
mod x11;
mod x11_owner;

pub(crate) use backend::{ChangeListener, read};
pub(crate) use daemon::run_daemon_if_requested;
pub(super) use daemon::{write, write_text};
