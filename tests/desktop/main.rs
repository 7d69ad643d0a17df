//! Runs the program on real display servers: Xvfb (with and without Openbox), sway and Weston.
//!
//! Each test starts its own server, so the tests run in parallel and never touch your desktop. If a
//! program that a test needs is not installed, the test is skipped with a notice. Set
//! `SNAPDOKU_REQUIRE_DESKTOP` to make it fail instead.

#![cfg(target_os = "linux")]

mod clipboard;
mod limits;
mod mouse;
mod screen;
mod stress;
mod support;
mod watch;
mod wayland;
mod window;
