//! Support code for the desktop tests.
//!
//! A [`Desktop`] is a private display server. On it a test runs snapdoku as a [`Process`], and
//! drives its [`Window`]. [`ClipboardOwner`], [`GameWindow`] and [`FakePortal`] stand in for the
//! other programs on a desktop, and [`puzzle`] provides the inputs.

mod desktop;
mod game;
mod owner;
mod portal;
mod process;
pub mod puzzle;
mod window;

use std::io::Write;
use std::time::{Duration, Instant};
use std::{env, io, thread};

pub use desktop::Desktop;
pub use game::GameWindow;
pub use owner::{Behaviour, ClipboardOwner};
pub use portal::FakePortal;
pub use process::{Outcome, Process, snapdoku};
pub use window::{Window, blue_cells};

/// Long enough for a very busy machine. Only a failing test waits this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// Polls `attempt` until it returns `Some`. Panics after [`TIMEOUT`], naming `what` it waited for.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(started.elapsed() < TIMEOUT, "timed out waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

/// Whether all `programs` are installed. If one is not, reports that the test is skipped.
fn check_installed(programs: &[&str]) -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let is_missing = |name: &&&str| !env::split_paths(&path).any(|dir| dir.join(name).is_file());
    let Some(missing) = programs.iter().find(is_missing) else {
        return true;
    };
    let is_required = env::var_os("SNAPDOKU_REQUIRE_DESKTOP").is_some();
    assert!(!is_required, "{missing} is not installed");
    // The test harness would capture `eprintln!`, and hide it because the test passes.
    let test = thread::current().name().unwrap_or_default().to_owned();
    let note = format!("skipped {test}: {missing} is not installed\n");
    io::stderr().write_all(note.as_bytes()).unwrap();
    false
}
