//! The binary on real desktops: Xvfb with and without Openbox, sway and Weston.
//!
//! A test whose programs are missing says that it was skipped, or fails if
//! `SNAPDOKU_REQUIRE_DESKTOP` is set.

#![cfg(target_os = "linux")]

mod clipboard;
mod limits;
mod mouse;
mod rig;
mod screen;
mod stress;
mod watch;
mod wayland;
mod window;
