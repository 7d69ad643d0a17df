//! The clipboard on X11 and Wayland.
//!
//! arboard writes Wayland's. Both are read directly, because there arboard asks only for PNG, loses large
//! pictures on a busy machine, sets no limit on size, and waits up to 24 s, or for ever.

mod keeper;
mod offer;
mod server;
mod wait;
mod wayland;
mod x11;
mod x11_owner;

pub(crate) use keeper::serve_if_asked;
pub(super) use keeper::{write, write_text};
pub(crate) use server::{Changes, read};
