//! The clipboard on X11 and Wayland.
//!
//! To read, `backend` picks `wayland` or `x11`, and `formats` decides what to ask the owner for.
//! arboard is not used for this, because here it requests only PNG, drops large images on a busy
//! machine, has no size limit, and waits 24 s on X11, or forever on Wayland, for a hung owner.
//!
//! To write, `daemon` starts a background process, which serves the content through arboard on
//! Wayland and through `x11_owner` on X11.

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
